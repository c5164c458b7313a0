import { LRUCache } from "lru-cache";
import type { Judgement } from "../../src/engine/judgement.js";
import { positionsOf } from "../../src/engine/match.js";
import { accept, type Result } from "../../src/engine/result.js";
import type { Search, SearchFault } from "../../src/hall/search.js";
import type { MatchTable } from "../../src/tables/table.js";

/** Earlier positions are harder, so after this many failures the rest are only guessed at. */
const FAILED_PROOFS_PER_REVIEW = 4;
const KEPT_JUDGEMENTS = 50_000;

type Review = Result<readonly Judgement[], SearchFault>;

export class Analyst {
  private readonly reviewing = new Map<string, Promise<Review>>();
  private readonly reviews = new LRUCache<string, readonly Judgement[]>({
    maxSize: KEPT_JUDGEMENTS,
    sizeCalculation: (judgements) => judgements.length,
  });

  constructor(private readonly search: Search) {}

  /** A judgement of the opening and of the position after each move. Both players share one search. */
  review(table: MatchTable, memberId: string): Promise<Review> {
    const known = this.reviews.get(table.id);
    if (known) return Promise.resolve(accept(known));
    const review =
      this.reviewing.get(table.id) ??
      this.judgeAll(table, memberId).finally(() => this.reviewing.delete(table.id));
    this.reviewing.set(table.id, review);
    return review;
  }

  private async judgeAll({ id, setup: { game }, match }: MatchTable, memberId: string): Promise<Review> {
    const judgements: Judgement[] = [];
    let failures = 0;
    for (const position of positionsOf(game, match).reverse()) {
      const maxNodes = failures < FAILED_PROOFS_PER_REVIEW ? game.bot.solveNodes : 0;
      const judged = await this.search.run(
        { kind: "judge", game: game.id, position, maxNodes },
        { memberId },
      );
      if (!judged.ok) return judged;
      if (!judged.value.proven) failures++;
      judgements.unshift(judged.value);
    }
    this.reviews.set(id, judgements);
    return accept(judgements);
  }
}
