import type { Move } from "../engine/game.js";
import { botLevelIn } from "../engine/match.js";
import { deriveSeed, seededRandom } from "../engine/random.js";
import { accept, present, refuse } from "../engine/result.js";
import { gameOf } from "../games/playable.js";
import type { SearchPool } from "../workers/pool.js";
import { withMove } from "./moves.js";
import { botOwesMove } from "./players.js";
import type { MatchTable } from "./table.js";
import type { Tables } from "./tables.js";

/** Makes the bot's moves. It thinks outside the channel's queue, so `/reset` never has to wait for it. */
export class Opponent {
  private readonly thinking = new Map<string, Promise<MatchTable | undefined>>();

  constructor(
    private readonly tables: Tables,
    private readonly pool: SearchPool,
  ) {}

  isThinking(tableId: string): boolean {
    return this.thinking.has(tableId);
  }

  /** The table after the bot's move, or nothing if the match moved on or the move could not be stored. */
  reply(table: MatchTable): Promise<MatchTable | undefined> {
    const reply =
      this.thinking.get(table.id) ?? this.think(table).finally(() => this.thinking.delete(table.id));
    this.thinking.set(table.id, reply);
    return reply;
  }

  private async think(table: MatchTable): Promise<MatchTable | undefined> {
    const move = await this.choose(table);
    if (move === undefined) return undefined;
    const played = await this.tables.act(table, (current, now) =>
      current && botOwesMove(current) && current.id === table.id && current.step === table.step
        ? accept(withMove(current, move, now))
        : refuse({ reason: "stale" }),
    );
    return played.ok ? played.value.after : undefined;
  }

  private async choose({ id, setup: { game }, match }: MatchTable): Promise<Move | undefined> {
    const { position } = match;
    const level = present(botLevelIn(match), "the bot's seat");
    const seed = deriveSeed(match.seed, match.moves.length);
    // A hint that is still being worked out is about an older position.
    this.pool.cancel(id);
    const searched = await this.pool.forMatch(id, (run) =>
      run({ kind: "move", game, position, level, seed }),
    );
    if (searched.ok) return searched.value;
    if (searched.reason === "search-cancelled") return undefined;
    return gameOf(game).bot.quickMove(position, seededRandom(seed));
  }
}
