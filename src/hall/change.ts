import type { Action } from "../tables/action.js";
import type { Refusal } from "../tables/refusal.js";
import type { MatchTable, Place, Table } from "../tables/table.js";

/** What an action did to a place. It is stored by the time that anyone hears of it. */
export interface Change {
  readonly place: Place;
  readonly action: Action;
  readonly before: Table | undefined;
  readonly after: Table | undefined;
  /** A match that ended with it. That is `after` itself, unless the place was cleared or took a new table too. */
  readonly ended?: MatchTable | undefined;
}

/** A feature's reason to keep the bot from moving. */
export interface BotBar {
  readonly reason: `bot-${string}`;
}

/** The rules' refusals, and those of the hall itself. */
export type HallRefusal =
  | Refusal
  | BotBar
  | { readonly reason: "not-saved" | "maybe-saved" | "changed-elsewhere" | "game-failed" | "game-missing" }
  | { readonly reason: "too-many-matches"; readonly limit: number };

export type Trouble = (error: unknown) => void;
