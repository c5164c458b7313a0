import type { Judgement } from "../engine/judgement.js";
import type { Result } from "../engine/result.js";
import type { Refusal } from "./refusal.js";
import type { Host, Invitation } from "./seating.js";
import type { MatchTable, OfferKind, Table } from "./table.js";

export type Actor =
  | { readonly kind: "member"; readonly id: string; readonly isModerator?: boolean }
  | { readonly kind: "bot" }
  /** A clock, or a feature that acts on nobody's word. */
  | { readonly kind: "system" };

export const SYSTEM: Actor = { kind: "system" };

/** The table that an action was meant for and, if it matters, the step that was on show. */
export interface TableVersion {
  readonly id: string;
  readonly step?: number | undefined;
}

/** What may happen where there is any table, or none. */
export type PlaceAction =
  | {
      readonly kind: "start";
      readonly host: Host;
      readonly invitation: Invitation;
      /** An idle match gives way. */
      readonly replaces?: boolean;
    }
  /** Sets down a table that a feature has made. A live one gives way only if `at` names it. */
  | { readonly kind: "open"; readonly table: Table }
  /** Empties the place. A player who leaves a match against another person resigns it. */
  | { readonly kind: "clear" }
  /** Empties the place of a table that has been opened in another, where it goes on. */
  | { readonly kind: "move-out" }
  /** Changes nothing, but has the bot move if it should. */
  | { readonly kind: "resume" }
  /** Whatever the table's clock has due. */
  | { readonly kind: "alarm" };

export type ChallengeAction =
  { readonly kind: "accept"; readonly idleMinutes: number } | { readonly kind: "decline" | "withdraw" };

export type MatchAction =
  /** `weakened`: the bot had no search to go by. */
  | { readonly kind: "move"; readonly text: string; readonly weakened?: boolean }
  /** `assist` notes that a hint was given, and `finish` takes a win that nothing can stop. */
  | { readonly kind: "undo" | "assist" | "resign" | "finish" | "claim" }
  /** The bot answers a draw by `judgement`, which is of the position on the board. */
  | { readonly kind: "offer"; readonly offer: OfferKind; readonly judgement?: Judgement | undefined }
  | { readonly kind: "answer"; readonly offer: OfferKind; readonly agrees: boolean };

export type ClockAction =
  /** The first stops a clock. The second starts it again, with the whole time of its wait. */
  | { readonly kind: "pause-clock" | "start-clock" }
  /** Leaves time to come back after an outage. */
  | { readonly kind: "rewind-clock" }
  /** A clock is `due`, and its player could see the board and be heard. */
  | { readonly kind: "time-up" };

export type ActionBody = PlaceAction | ChallengeAction | MatchAction | ClockAction;

/** Everything that can happen to a place, as plain data. */
export type Action = ActionBody & {
  readonly by: Actor;
  readonly at?: TableVersion | undefined;
  /** When the member acted, if that was before the action arrived. */
  readonly madeAt?: number | undefined;
  /** When the position in which they acted came on show, if that is known. */
  readonly shownAt?: number | undefined;
};

/** What an action makes of a place. `ended` is a match that it ends, which may be `table` itself. */
export interface Transition {
  readonly table: Table | undefined;
  readonly ended?: MatchTable | undefined;
}

export type Decided<Value = Transition> = Result<Value, Refusal>;
