import { LRUCache } from "lru-cache";
import type { Move } from "../engine/game.js";
import { botLevelIn } from "../engine/match.js";
import { formatPosition } from "../engine/notation.js";
import { deriveSeed, pick, seededRandom } from "../engine/random.js";
import { accept, present, type Result } from "../engine/result.js";
import { gameOf } from "../games/playable.js";
import type { MatchTable } from "../tables/table.js";
import type { Job } from "./jobs.js";
import type { PoolFault, SearchPool } from "./pool.js";

/** Room for every position of tic-tac-toe. */
const KEPT_POSITIONS = 10_000;

type MoveJob = Job & { readonly kind: "move" };

/** Finds the bot's moves. */
export class Mover {
  /** What workers have answered, since the trip to one is the slowest single part of a small game's turn. */
  private readonly bestMoves = new LRUCache<string, Move[]>({ max: KEPT_POSITIONS });

  constructor(private readonly pool: SearchPool) {}

  /** A quick move when no worker can be had, and nothing when the search is cancelled. */
  async choose({ id, setup: { game }, match }: MatchTable): Promise<Move | undefined> {
    const { bot } = gameOf(game);
    const level = present(botLevelIn(match), "the bot's seat");
    const seed = deriveSeed(match.seed, match.moves.length);
    const job: MoveJob = { kind: "move", game, position: match.position, level, seed };
    // A hint that is still being worked out is about an older position.
    this.pool.cancel(id);
    const searched = await (level === "master" && bot.bestMoves
      ? this.drawBestMove(id, job)
      : this.pool.forMatch(id, (run) => run(job)));
    if (searched.ok) return searched.value;
    return searched.reason === "search-cancelled"
      ? undefined
      : bot.quickMove(match.position, seededRandom(seed));
  }

  private async drawBestMove(
    matchId: string,
    { game, position, seed }: MoveJob,
  ): Promise<Result<Move, PoolFault>> {
    const key = `${game} ${formatPosition(position)}`;
    const known = this.bestMoves.get(key);
    const found = known
      ? accept(known)
      : await this.pool.forMatch(matchId, (run) => run({ kind: "best-moves", game, position }));
    if (!found.ok) return found;
    this.bestMoves.set(key, found.value);
    return accept(pick(found.value, seededRandom(seed)));
  }
}
