import type { Fault, Result } from "../engine/result.js";
import type { GameId } from "../games/index.js";
import type { MatchTable, Table } from "./table.js";

type Plain<Reason extends string> = Reason extends string ? { readonly reason: Reason } : never;

/** Why an action changed nothing. Each reason has its own private sentence in the catalogue. */
export type Refusal =
  | Plain<
      | "no-match"
      | "match-over"
      | "challenge-waiting"
      | "bystander"
      | "bot-thinking"
      | "stale"
      | "stale-daily"
      | "challenge-closed"
      | "own-challenge"
      | "not-challenger"
      | "other-bot"
      | "open-with-opponent"
      | "nobody-here"
      | "position-over"
      | "opponent-erased"
      | "reset-not-allowed"
      | "no-offer"
      | "own-offer"
      | "draw-declined"
      | "not-idle"
      | "not-the-winner"
      | "nothing-to-undo"
      | "no-help-between-people"
      | "no-help-in-daily"
      | "search-full"
      | "search-cancelled"
      | "search-failed"
      | "search-under-way"
      | "nothing-to-review"
      | "unknown-match"
      | "thread-failed"
      | "thread-under-way"
      | "server-only"
      | "needs-manage-server"
      | "overloaded"
      | "too-fast"
      | "not-saved"
      | "changed-elsewhere"
      | "outdated"
      | "failed"
    >
  | {
      readonly reason: "not-your-turn";
      readonly memberId: string;
      readonly claimable?: MatchTable | undefined;
    }
  | { readonly reason: "not-your-challenge"; readonly target: string }
  | { readonly reason: "channel-busy"; readonly table: Table }
  | { readonly reason: "channel-not-allowed"; readonly channels: readonly string[] }
  | { readonly reason: "position-with-option"; readonly game: GameId; readonly option: string }
  | { readonly reason: "too-long" | "too-many-matches" | "too-many-channels"; readonly limit: number }
  | { readonly reason: "bad-input"; readonly game: GameId; readonly fault: Fault };

/** What an action makes of a place: the next table, `undefined` to clear it, or a refusal. */
export type Verdict<Next extends Table | undefined = Table | undefined> = Result<Next, Refusal>;
