import type { Fault } from "../engine/result.js";
import type { PlayableGame } from "../kit/view.js";
import type { MatchTable, Table } from "./table.js";

/** Why an action changed nothing. Each reason has its own sentence. */
export type Refusal =
  | {
      readonly reason:
        | "no-match"
        | "match-over"
        | "challenge-waiting"
        | "bystander"
        | "bot-thinking"
        | "stale"
        | "challenge-closed"
        | "own-challenge"
        | "open-challenge"
        | "not-challenger"
        | "position-over"
        | "opponent-erased"
        | "reset-not-allowed"
        | "binding"
        | "rated-restart"
        | "no-offer"
        | "own-offer"
        | "offer-waiting"
        | "no-draws"
        | "draw-declined"
        | "out-of-time"
        | "not-idle"
        | "not-the-winner"
        | "nothing-to-undo"
        | "no-help-between-people"
        | "no-help-here";
    }
  | {
      readonly reason: "not-your-turn";
      readonly memberId: string;
      readonly claimable?: MatchTable | undefined;
    }
  | { readonly reason: "not-your-challenge"; readonly memberId: string }
  | { readonly reason: "channel-busy"; readonly table: Table }
  | { readonly reason: "position-with-option"; readonly option: string }
  | { readonly reason: "bad-input"; readonly game: PlayableGame; readonly fault: Fault };
