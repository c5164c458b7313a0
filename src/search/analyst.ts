import { LRUCache } from "lru-cache";
import type { Judgement } from "../engine/judgement.js";
import { positionsOf } from "../engine/match.js";
import { accept, type Result } from "../engine/result.js";
import { gameOf } from "../games/playable.js";
import type { MatchTable } from "../tables/table.js";
import type { PoolFault, SearchPool } from "./pool.js";

/** Earlier positions are harder, so after this many failures the rest are only guessed at. */
const FAILED_PROOFS_PER_REVIEW = 4;
const KEPT_JUDGEMENTS = 50_000;

type Review = Result<readonly Judgement[], PoolFault>;

/** Judges positions for hints, draw offers and reviews. */
export class Analyst {
  private readonly reviewing = new Map<string, Promise<Review>>();
  private readonly reviews = new LRUCache<string, readonly Judgement[]>({
    maxSize: KEPT_JUDGEMENTS,
    sizeCalculation: (judgements) => judgements.length,
  });

  constructor(private readonly pool: SearchPool) {}

  judge({ id, setup: { game }, match }: MatchTable): Promise<Result<Judgement, PoolFault>> {
    const maxNodes = gameOf(game).bot.solveNodes;
    return this.pool.forMatch(id, (run) => run({ kind: "judge", game, position: match.position, maxNodes }));
  }

  /** A judgement of the opening and of the position after each move. Both players share one search. */
  review(table: MatchTable): Promise<Review> {
    const known = this.reviews.get(table.id);
    if (known) return Promise.resolve(accept(known));
    const review =
      this.reviewing.get(table.id) ?? this.judgeAll(table).finally(() => this.reviewing.delete(table.id));
    this.reviewing.set(table.id, review);
    return review;
  }

  private judgeAll({ id, setup, match }: MatchTable): Promise<Review> {
    const game = gameOf(setup.game);
    return this.pool.forMatch(id, async (run) => {
      const judgements: Judgement[] = [];
      let failures = 0;
      for (const position of positionsOf(game, match).reverse()) {
        const maxNodes = failures < FAILED_PROOFS_PER_REVIEW ? game.bot.solveNodes : 0;
        const judged = await run({ kind: "judge", game: setup.game, position, maxNodes });
        if (!judged.ok) return judged;
        if (!judged.value.proven) failures++;
        judgements.unshift(judged.value);
      }
      this.reviews.set(id, judgements);
      return accept(judgements);
    });
  }
}
