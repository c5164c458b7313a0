import type { Match } from "../engine/match.js";
import type { PlayableGame } from "../kit/view.js";

/** What was asked for at `/start`, which is also what a fresh board repeats. */
export interface Setup {
  /** Stored as its id. */
  readonly game: PlayableGame;
  readonly options: object;
  /** Position text to start from, instead of a deal. */
  readonly position?: string | undefined;
}

/** Where a table stands. */
export interface Place {
  /** The channel's id, or the key of a member's private place. */
  readonly key: string;
  readonly guildId?: string | undefined;
}

export const PACES = ["blitz", "rapid", "fast", "normal", "slow"] as const;
export type Pace = (typeof PACES)[number];

/** What is at stake, and what the players may do. */
export interface Terms {
  readonly pace: Pace;
  /** Its result changes ratings, unless it had hardly begun. */
  readonly rated: boolean;
  /** Its result counts among a member's wins, draws and losses. */
  readonly tallied: boolean;
  /** Hints and undo, or between people, asking to take a move back. */
  readonly help: boolean;
  /** It is played to a result: nobody restarts, replaces or clears it. Whoever opened it may. */
  readonly binding: boolean;
}

/** The wait for the next move or answer. Times are in milliseconds. */
export interface TurnClock {
  /** When the wait began, less any time in which nobody could play. */
  readonly since: number;
  /** How long a move may take, or a challenge stands. With `increment`, what each side's bank holds at first. */
  readonly allowed: number;
  /** What a move adds to its side's bank. Without it there are no banks. */
  readonly increment?: number | undefined;
  /** What the game's two sides had left at `since`. Absent until a move has been made. */
  readonly banks?: readonly [number, number] | undefined;
  /** The time for each side's first move, which is not taken from a bank. */
  readonly firstMove?: number | undefined;
  /** Running out of time loses the match, with no claim needed. */
  readonly forfeits: boolean;
  /** It waits for `start-clock`, or for a move. */
  readonly paused?: boolean | undefined;
  /** The latest alarm of this wait. A clock is `due` when it runs out, and `overdue` once `time-up` has confirmed it. */
  readonly rung?: "nudge" | "warning" | "due" | "overdue" | undefined;
}

/** What a feature opened the table for. The core carries it, and never looks inside `data`. */
export interface Occasion {
  readonly feature: string;
  /** Plain JSON. It holds no member's id, since erasing a member does not look inside it. */
  readonly data: unknown;
}

export interface TableBase extends Place {
  /** At most 24 letters, digits, `-` and `_`. Buttons carry it, and a finished match is stored under it. */
  readonly id: string;
  readonly setup: Setup;
  readonly terms: Terms;
  readonly clock: TurnClock;
  readonly occasion?: Occasion | undefined;
  /** A host bot's own name for it, which comes back in every event. */
  readonly tag?: string | undefined;
  /** Of whoever started it. The server's setting, if it has one, comes first. */
  readonly language: string;
}

export interface Challenge extends TableBase {
  readonly kind: "challenge";
  readonly challenger: string;
  /** Absent when anyone may accept. */
  readonly target?: string | undefined;
  /** The challenger's side, if it is settled. */
  readonly side?: string | undefined;
}

/** Why a rating moved unusually little or far. */
export const RATING_REASONS = ["frequent", "new-opponent", "expected", "first", "early", "upset"] as const;
export type RatingReason = (typeof RATING_REASONS)[number];

export interface RatingChange {
  readonly memberId: string;
  readonly before: number;
  readonly after: number;
  /** The new rating rests on few opponents. */
  readonly provisional?: boolean | undefined;
  readonly opponentsNeeded?: number | undefined;
  readonly reason?: RatingReason | undefined;
}

export const OFFER_KINDS = ["draw", "restart", "takeback"] as const;
export type OfferKind = (typeof OFFER_KINDS)[number];

/** A match as it is played in a channel. It is finished once `match.outcome` is set. */
export interface MatchTable extends TableBase {
  readonly kind: "match";
  readonly match: Match;
  /** Counts moves and undos. It never goes back, so a button that carries another step is stale. */
  readonly step: number;
  /** The usual game from its usual start, or an even variant: only that can be rated, or counts as beating a level. */
  readonly standard: boolean;
  /** The opening is proven winnable for the person facing the bot. */
  readonly winnable: boolean;
  readonly sidesByLot: boolean;
  /** Its sides are those of the match before, swapped. */
  readonly alternates?: boolean | undefined;
  /** A hint or an undo was used. */
  readonly assisted: boolean;
  /** The bot had to make a move without searching, so it did not play at its level. */
  readonly weakened?: boolean | undefined;
  /** Waits for the answer of the side other than `by`. */
  readonly offer?: { readonly kind: OfferKind; readonly by: string } | undefined;
  /** Filled in by the store when a rated match ends. */
  readonly ratingChanges?: readonly RatingChange[] | undefined;
  /** A moderator has voided it. */
  readonly voided?: boolean | undefined;
}

export type Table = Challenge | MatchTable;

export function isLive(table: Table): boolean {
  return table.kind === "challenge" || table.match.outcome === undefined;
}

export function stepOf(table: Table): number {
  return table.kind === "match" ? table.step : 0;
}

/** Until each side has moved, a match has hardly begun, and its result changes no rating. */
const MOVES_TO_BEGIN = 2;

export function changesRatings({ terms, match, alternates }: MatchTable): boolean {
  // A pair's second game counts from its start. Otherwise one could take the better side, and then resign at no cost.
  return terms.rated && (match.moves.length >= MOVES_TO_BEGIN || alternates === true);
}

/** Stored keys begin so. */
const PRIVATE = "daily:";

/** Each member has one place that only they see, and that follows them from channel to channel. */
export function privateKeyOf(memberId: string): string {
  return PRIVATE + memberId;
}

export function isPrivate({ key }: Place): boolean {
  return key.startsWith(PRIVATE);
}
