import { within } from "../base/within.js";
import type { Move } from "../engine/game.js";
import { accept, refuse } from "../engine/result.js";
import type { Mover } from "../search/mover.js";
import { withMove } from "./moves.js";
import { botOwesMove } from "./players.js";
import type { MatchTable } from "./table.js";
import type { Tables } from "./tables.js";

/** How many milliseconds a member's move waits for the bot's, to share one write with it. */
const PROMPT = 15;

/** Makes the bot's moves. Past a moment it thinks outside the channel's queue, so `/reset` never waits for it. */
export class Opponent {
  private readonly thinking = new Map<string, Promise<MatchTable | undefined>>();
  /** Searches that began before their table was stored, until `reply` takes them over. */
  private readonly headStarts = new WeakMap<MatchTable, Promise<Move | undefined>>();

  constructor(
    private readonly tables: Tables,
    private readonly mover: Mover,
  ) {}

  isThinking(tableId: string): boolean {
    return this.thinking.has(tableId);
  }

  /** For a table that is about to be stored: the same, with the bot's move too if that comes at once. */
  async withPromptReply(table: MatchTable, now: number): Promise<MatchTable> {
    const search = this.mover.choose(table);
    const move = (await within(PROMPT, search))?.value;
    if (move !== undefined) return withMove(table, move, now);
    this.headStarts.set(table, search);
    return table;
  }

  /** The table after the bot's move, or nothing if the match moved on or the move could not be stored. */
  reply(table: MatchTable): Promise<MatchTable | undefined> {
    const reply =
      this.thinking.get(table.id) ?? this.think(table).finally(() => this.thinking.delete(table.id));
    this.thinking.set(table.id, reply);
    return reply;
  }

  private async think(table: MatchTable): Promise<MatchTable | undefined> {
    const search = this.headStarts.get(table) ?? this.mover.choose(table);
    this.headStarts.delete(table);
    const move = await search;
    if (move === undefined) return undefined;
    const played = await this.tables.act(table, (current, now) =>
      current && botOwesMove(current) && current.id === table.id && current.step === table.step
        ? accept(withMove(current, move, now))
        : refuse({ reason: "stale" }),
    );
    return played.ok ? played.value.after : undefined;
  }
}
