import type { Match } from "../engine/match.js";
import type { GameId } from "../games/index.js";
import type { Language } from "../locales/language.js";

/** What was asked for at `/start`, which is also what a fresh board repeats. */
export interface Setup {
  readonly game: GameId;
  readonly options: object;
  /** Position text to start from, instead of a deal. */
  readonly position?: string | undefined;
}

/** Where a table stands. */
export interface Place {
  /** The channel's id, or `daily:<member id>` for a member's private puzzle. */
  readonly key: string;
  readonly guildId?: string | undefined;
}

export interface TableBase extends Place {
  /** Short and random. Buttons carry it, and a finished match is stored under it. */
  readonly id: string;
  readonly setup: Setup;
  /** Of whoever started it. The server's setting, if it has one, comes first. */
  readonly language: Language;
  /** When the wait for the next move or answer began, less any time that the bot was down. */
  readonly waitingSince: number;
  /** The message that shows it, once known. */
  readonly messageId?: string | undefined;
}

export interface Challenge extends TableBase {
  readonly kind: "challenge";
  readonly challenger: string;
  /** Absent when anyone may accept. */
  readonly target?: string | undefined;
  /** The challenger's side, if they chose one. */
  readonly side?: string | undefined;
}

export interface RatingChange {
  readonly memberId: string;
  readonly before: number;
  readonly after: number;
}

/** A match as it is played in a channel. It is finished once `match.outcome` is set. */
export interface MatchTable extends TableBase {
  readonly kind: "match";
  readonly match: Match;
  /** Counts moves and undos. It never goes back, so a button that carries another step is stale. */
  readonly step: number;
  /** The usual game from its usual start: only that is rated, or counts as beating a level. */
  readonly standard: boolean;
  /** The opening is proven winnable for the person facing the bot. */
  readonly winnable: boolean;
  readonly sidesByLot: boolean;
  /** A hint or an undo was used. */
  readonly assisted: boolean;
  readonly idleMinutes: number;
  /** The player to move has had their one reminder. */
  readonly reminded: boolean;
  /** Waits for the answer of the side other than `by`. */
  readonly offer?: { readonly kind: "draw" | "restart"; readonly by: string } | undefined;
  /** `day` counts UTC days from 1970-01-01. Only a member's first attempt of the day is `counted`. */
  readonly daily?: { readonly day: number; readonly counted: boolean } | undefined;
  /** Filled in by the store when a rated match ends. */
  readonly ratingChanges?: readonly RatingChange[] | undefined;
}

export type Table = Challenge | MatchTable;

export function isLive(table: Table): boolean {
  return table.kind === "challenge" || table.match.outcome === undefined;
}

export function dailyKey(memberId: string): string {
  return `daily:${memberId}`;
}

export function isDailyKey(key: string): boolean {
  return key.startsWith("daily:");
}
