import type { Change } from "../../hall/change.js";
import { isLive, isPrivate, stepOf, type Table } from "../../tables/table.js";
import type { Address } from "./addresses.js";
import { type Board, type BoardOf, hasMessage, type Ping, tableThatLeft, versionOf } from "./board.js";

export interface Call {
  readonly ping: Ping;
  /** It is worth bringing the board down even for someone who wants no ping. */
  readonly isUrgent: boolean;
}

/** One thing to do for a table. What is drawn is its latest state when the step's turn comes. */
export type Step = { readonly table: Table } & (
  | { readonly kind: "edit" }
  /** A new message, sent by the ways that `via` has. */
  | { readonly kind: "post"; readonly via: Address }
  /** Only a new message notifies, so the board is posted again, and the old one deleted. */
  | ({ readonly kind: "call" } & Call)
  /** From now on the table's message is the one at `address`, which is up to date. */
  | { readonly kind: "adopt"; readonly address: Address }
  /** Turns a message into a line that says that its board has moved down, or what `closedBy` did. */
  | { readonly kind: "note"; readonly address: Address; readonly closedBy?: Change }
);

/** Brings a board's message up to date, or posts one where there is none. */
export function planRefresh({ table, isClosed, address, version }: Board, via = address): Step[] {
  if (isClosed || version === versionOf(table)) return [];
  return [hasMessage(address) ? { kind: "edit", table } : { kind: "post", table, via }];
}

/** The ping that a change is worth by itself. */
export function callAfter({ action, before, after }: Change): Call | undefined {
  if (!after || !isLive(after)) return undefined;
  const turn = { ping: "turn", isUrgent: false } as const;
  if (after.kind === "challenge") return action.kind === "start" ? turn : undefined;
  const { rung } = after.clock;
  const isSlow = after.terms.pace === "slow";
  switch (action.kind) {
    case "alarm":
    case "time-up":
      if (rung === "warning" || rung === "overdue") return { ...turn, isUrgent: true };
      return rung === "nudge" ? turn : undefined;
    case "start-clock":
    case "rewind-clock":
      return turn;
    // In slow play nobody watches the board, and neither of these begins a new turn.
    case "offer":
      return isSlow && after.offer ? { ping: "offer", isUrgent: false } : undefined;
    case "answer": {
      const asker = before?.kind === "match" ? before.offer?.by : undefined;
      const keepsAskerWaiting = isSlow && !action.agrees && asker === after.match.position.turn;
      return keepsAskerWaiting ? { ping: "refusal", isUrgent: false } : undefined;
    }
    default:
      return undefined;
  }
}

/** Shows whatever of a change is not on show yet. After an answer that has shown it all, that is nothing. */
export function plan(change: Change, boardOf: BoardOf): Step[] {
  const { action, after, ended } = change;
  const gone = tableThatLeft(change);
  const left = gone && boardOf(gone);
  const steps = left ? planRefresh(left) : [];
  if (left?.isClosed && hasMessage(left.address))
    steps.push({ kind: "note", table: left.table, address: left.address, closedBy: change });
  if (!after) return steps;

  const board = boardOf(after);
  const { table, address, isClosed, pinged } = board;
  const call = callAfter(change);
  const isStillDue = !isClosed && isLive(table) && stepOf(table) === stepOf(after) && hasMessage(address);
  if (call && isStillDue && (call.isUrgent || (!pinged.includes(call.ping) && !address.privateIn)))
    return [...steps, { kind: "call", table, ...call }];
  // Where Gato has only tokens, the next game of a series can be posted only with that of the game before.
  const via = left && ended && action.kind !== "start" ? left.address : address;
  return [...steps, ...planRefresh(board, via)];
}

/** What the answer to a member's action shows. Without a `table` it is a note. */
export interface AnswerPlan {
  readonly table: Table | undefined;
  /** A press has turned this challenge, or restarted match, into `table`, which takes over its message. */
  readonly replaces: Table | undefined;
}

export function planAnswer(change: Change, isPress: boolean): AnswerPlan {
  const { action, after, ended } = change;
  const table = action.kind === "start" ? after : (ended ?? after);
  return { table, replaces: isPress && !ended ? tableThatLeft(change) : undefined };
}

/** Ids grow with time, so the greater one stands lower in the channel. */
function isAbove({ messageId: one }: Address, { messageId: other }: Address): boolean {
  return one !== undefined && other !== undefined && BigInt(one) < BigInt(other);
}

/**
 * An answer has shown the board at `sent`. Of that message and the one that the board had, the lower stays.
 * With `keepsOld` the old one is left as it is, as when a finished match is shown again.
 */
export function planAfterAnswer(
  { table, address: old }: Board,
  sent: Address,
  { isPress, keepsOld }: { readonly isPress: boolean; readonly keepsOld: boolean },
): Step[] {
  const hasPublicBoard = old.messageId !== undefined && old.privateIn === undefined && !isPrivate(table);
  // A copy that only one member sees must not take the board from the other.
  if (hasPublicBoard && sent.privateIn !== undefined) return [];
  if (hasPublicBoard && isAbove(sent, old)) {
    return [
      { kind: "note", table, address: sent },
      { kind: "edit", table },
    ];
  }
  const isSameMessage = isPress && (old.messageId ?? sent.messageId) === sent.messageId;
  const adopt: Step = { kind: "adopt", table, address: sent };
  return hasMessage(old) && !isSameMessage && !keepsOld
    ? [adopt, { kind: "note", table, address: old }]
    : [adopt];
}
