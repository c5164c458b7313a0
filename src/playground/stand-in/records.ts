import type { RouteName } from "./faults.js";

/** Something that a well-behaved bot never does. */
export interface Violation {
  readonly kind:
    | "invalid-body"
    | "late-answer"
    | "double-answer"
    | "unanswered"
    | "no-allowed-mentions"
    | "unknown-route"
    | "stand-in-failure";
  readonly detail: string;
}

export interface RequestRecord {
  readonly route: RouteName;
  /** 0 for a request left hanging. */
  readonly status: number;
  /** Discord's error code, where the request was refused. */
  readonly code?: number;
}

export interface Ping {
  readonly target: string;
  readonly channelId: string;
  readonly messageId: string;
}

const KEPT_ENTRIES = 2000;

/** Appends, and forgets the older half of a full list, so that a long run stays flat in memory. */
export function remember<Entry>(list: Entry[], entry: Entry): void {
  if (list.push(entry) > KEPT_ENTRIES) list.splice(0, KEPT_ENTRIES / 2);
}
