import type { Judgement } from "../engine/judgement.js";
import { botLevelIn, membersOf } from "../engine/match.js";
import { deriveSeed, seededRandom } from "../engine/random.js";
import { present, type Result } from "../engine/result.js";
import type { Action } from "../tables/action.js";
import { isLive, type MatchTable, type Table } from "../tables/table.js";
import type { Search, SearchFault } from "./search.js";

interface Thought {
  readonly id: string;
  readonly step: number;
  readonly cancel: AbortController;
  botAction?: Promise<Action | undefined>;
}

/** The searches about each place's position. They end when the match moves on. */
export class Thinking {
  private readonly thoughts = new Map<string, Thought>();

  constructor(private readonly search: Search) {}

  judge(table: MatchTable, memberId: string): Promise<Result<Judgement, SearchFault>> {
    const { game } = table.setup;
    const job = {
      kind: "judge",
      game: game.id,
      position: table.match.position,
      maxNodes: game.bot.solveNodes,
    } as const;
    const current = this.thoughts.get(table.key);
    // The table may have been read just before it moved on, and must not end the search for the bot's reply.
    const isOutdone = current !== undefined && !isAbout(current, table);
    return this.search.run(job, {
      memberId,
      signal: isOutdone ? undefined : this.about(table).cancel.signal,
    });
  }

  /** What the bot does at this table, or nothing if the match moved on. Asking twice searches once. */
  botAction(table: MatchTable): Promise<Action | undefined> {
    const thought = this.about(table);
    thought.botAction ??= this.choose(table, thought.cancel.signal);
    return thought.botAction;
  }

  /** Ends whatever is not about `table`, which the place now holds. */
  keepTo(key: string, table: Table | undefined): void {
    const thought = this.thoughts.get(key);
    if (!thought || (table?.kind === "match" && isLive(table) && isAbout(thought, table))) return;
    // Without a reason, each would build an exception with its stack.
    thought.cancel.abort("moved on");
    this.thoughts.delete(key);
  }

  stop(): void {
    for (const key of this.thoughts.keys()) this.keepTo(key, undefined);
  }

  private about(table: MatchTable): Thought {
    this.keepTo(table.key, table);
    const thought = this.thoughts.get(table.key) ?? {
      id: table.id,
      step: table.step,
      cancel: new AbortController(),
    };
    this.thoughts.set(table.key, thought);
    return thought;
  }

  private async choose(
    { id, step, setup: { game }, match }: MatchTable,
    signal: AbortSignal,
  ): Promise<Action | undefined> {
    const level = present(botLevelIn(match), "the bot's seat");
    const seed = deriveSeed(match.seed, match.moves.length);
    const job = { kind: "move", game: game.id, position: match.position, level, seed } as const;
    const found = await this.search.run(job, { memberId: membersOf(match)[0] ?? id, signal });
    const made = { by: { kind: "bot" }, at: { id, step } } as const;
    if (found.ok) return { ...made, kind: "move", text: found.value };
    if (found.reason === "search-cancelled") return undefined;
    if (found.reason === "game-failed") return { ...made, kind: "clear" };
    try {
      return {
        ...made,
        kind: "move",
        text: game.bot.quickMove(match.position, seededRandom(seed)),
        weakened: true,
      };
    } catch {
      return { ...made, kind: "clear" };
    }
  }
}

function isAbout({ id, step }: Thought, table: MatchTable): boolean {
  return id === table.id && step === table.step;
}
