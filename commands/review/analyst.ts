import { LRUCache } from "lru-cache";
import type { Judgement } from "../../src/engine/judgement.js";
import { type MatchRecord, positionsOf } from "../../src/engine/match.js";
import { accept, type Result, refuse } from "../../src/engine/result.js";
import type { Search, SearchFault } from "../../src/hall/search.js";
import type { PlayableGame } from "../../src/kit/view.js";
import type { MatchTable } from "../../src/tables/table.js";
import type { Judgements } from "./course.js";

/** Of a hint's budget, for each position: a match of 80 moves then takes as long as about 14 hints. */
const GLANCE = 1 / 6;
/** Earlier positions are harder, so after this many failures at the whole budget no more proofs are tried. */
const FAILED_PROOFS_PER_REVIEW = 4;
/** Each has one job under way at a time, so the rest of a member's share of search stays free for hints. */
export const REVIEWS_PER_MEMBER = 2;
const KEPT_JUDGEMENTS = 50_000;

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
    const finished = judgeMatch(this.search, table.setup.game, table.match, memberId, judgements).finally(
      () => {
        this.running.delete(table.id);
        this.known.set(table.id, judgements);
      },
    );
    this.running.set(table.id, { judgements, finished, memberId });
    return accept({ judgements, finished });
  }
}

/** Fills the gaps in `judgements`, from the end, where proofs are easiest. Gives the reason if it stops short. */
export async function judgeMatch(
  search: Search,
  game: PlayableGame,
  match: MatchRecord,
  memberId: string,
  judgements: (Judgement | undefined)[],
): Promise<SearchFault | undefined> {
  let failures = 0;
  for (const [index, position] of [...positionsOf(game, match).entries()].reverse()) {
    const judge = (share: number) =>
      search.run(
        { kind: "judge", game: game.id, position, maxNodes: Math.round(share * game.bot.solveNodes) },
        { memberId, canWait: true },
      );
    if (!judgements[index]) {
      const triesProof = failures < FAILED_PROOFS_PER_REVIEW;
      let judged = await judge(triesProof ? GLANCE : 0);
      if (judged.ok && triesProof && isBareGuess(judged.value)) judged = await judge(1);
      if (!judged.ok) return judged;
      judgements[index] = judged.value;
    }
    if (isBareGuess(judgements[index])) failures++;
  }
  return undefined;
}

/** With no chance to grade a move by, only a proof says much, so one is worth a longer search. */
function isBareGuess({ proven, chance }: Judgement): boolean {
  return !proven && chance === undefined;
}
