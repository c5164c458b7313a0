import { LRUCache } from "lru-cache";
import type { Judgement } from "../../src/engine/judgement.js";
import { positionsOf } from "../../src/engine/match.js";
import { accept, type Result, refuse } from "../../src/engine/result.js";
import type { Search, SearchFault } from "../../src/hall/search.js";
import type { MatchTable } from "../../src/tables/table.js";

/** Earlier positions are harder, so after this many failures the rest are only guessed at. */
const FAILED_PROOFS_PER_REVIEW = 4;
/** Each has one job under way at a time, so the rest of a member's share of search stays free for hints. */
export const REVIEWS_PER_MEMBER = 2;
const KEPT_JUDGEMENTS = 50_000;

/** Of the opening and of the position after each move. They are filled in from the last to the first. */
export type Judgements = readonly (Judgement | undefined)[];

export interface Analysis {
  /** It fills up until `finished` settles. */
  readonly judgements: Judgements;
  /** With the reason, if it stopped short. */
  readonly finished: Promise<SearchFault | undefined>;
}

export class Analyst {
  /** By match. */
  private readonly running = new Map<string, Analysis & { readonly memberId: string }>();
  /** Unfinished ones too, so that asking again goes on from where the search stopped. */
  private readonly known = new LRUCache<string, (Judgement | undefined)[]>({
    maxSize: KEPT_JUDGEMENTS,
    sizeCalculation: (judgements) => judgements.length,
  });

  constructor(private readonly search: Search) {}

  /** All who review a match share one search, which takes the share of whoever began it. */
  analyse(table: MatchTable, memberId: string): Result<Analysis, SearchFault> {
    const running = this.running.get(table.id);
    if (running) return accept(running);
    const judgements =
      this.known.get(table.id) ?? Array.from({ length: table.match.moves.length + 1 }, () => undefined);
    if (judgements[0]) return accept({ judgements, finished: Promise.resolve(undefined) });

    const own = [...this.running.values()].filter((analysis) => analysis.memberId === memberId);
    if (own.length >= REVIEWS_PER_MEMBER) return refuse({ reason: "search-limit" });
    const finished = this.fill(judgements, table, memberId).finally(() => {
      this.running.delete(table.id);
      this.known.set(table.id, judgements);
    });
    this.running.set(table.id, { judgements, finished, memberId });
    return accept({ judgements, finished });
  }

  private async fill(
    judgements: (Judgement | undefined)[],
    { setup: { game }, match }: MatchTable,
    memberId: string,
  ): Promise<SearchFault | undefined> {
    let failures = 0;
    for (const [index, position] of [...positionsOf(game, match).entries()].reverse()) {
      if (!judgements[index]) {
        const maxNodes = failures < FAILED_PROOFS_PER_REVIEW ? game.bot.solveNodes : 0;
        const judged = await this.search.run(
          { kind: "judge", game: game.id, position, maxNodes },
          { memberId },
        );
        if (!judged.ok) return judged;
        judgements[index] = judged.value;
      }
      if (!judgements[index]?.proven) failures++;
    }
    return undefined;
  }
}
