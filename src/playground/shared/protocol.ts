import type { Command } from "./commands.js";
import type { Message } from "./messages.js";

/** What passes between the page and its server. */

export const LONGEST_TEXT = 2000;

export interface Person {
  readonly id: string;
  readonly name: string;
  readonly locale: string;
  readonly role: "member" | "moderator" | "extra" | "bot";
}

export interface RoleSummary {
  readonly id: string;
  readonly name: string;
  /** Members' ids. */
  readonly holders: readonly string[];
}

export interface Place {
  readonly id: string;
  readonly name: string;
  readonly kind: "channel" | "thread" | "private";
  /** The heading that it is listed under. */
  readonly group: string;
  readonly isArchived?: boolean;
  /** The latest message there that notified the member. */
  readonly latestPingId?: string;
}

/** Who a tab is, and where it looks. The server replaces an id that it does not know. */
export interface Viewpoint {
  readonly memberId: string;
  readonly channelId: string;
}

/** All that a tab shows. The server sends it whole after every change. */
export interface Snapshot extends Viewpoint {
  readonly people: readonly Person[];
  readonly roles: readonly RoleSummary[];
  readonly places: readonly Place[];
  readonly commands: readonly Command[];
  readonly messages: readonly Message[];
  readonly isBotReady: boolean;
  readonly areExtrasActive: boolean;
}

export type Values = Record<string, string | number | boolean | { id: string }>;

export type Action =
  | { kind: "say"; text: string }
  | { kind: "command" | "autocomplete"; name: string; values: Values }
  | { kind: "control"; messageId: string; customId: string; values?: string[] }
  | { kind: "dismiss"; messageId: string }
  | { kind: "thread" | "delete-thread" }
  | { kind: "extras"; areActive: boolean }
  | { kind: "language"; locale: string };

export interface ActionResult {
  readonly problem?: string;
  readonly choices?: readonly { name: string; value: string | number }[];
  /** The thread that the action made. */
  readonly channelId?: string;
}
