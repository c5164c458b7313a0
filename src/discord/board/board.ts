import type { Change } from "../../hall/change.js";
import { isLive, isPrivate, stepOf, type Table } from "../../tables/table.js";
import type { Address } from "./addresses.js";

/** What a member is pinged for: their turn, an offer that they must answer, or the refusal of their own. */
export type Ping = "turn" | "offer" | "refusal";

/** A table, and its message as it is. */
export interface Board {
  /** The latest state that has been handed in. */
  readonly table: Table;
  /** The table was taken away with no result, so it is never shown again. */
  readonly isClosed?: boolean;
  readonly address: Address;
  /** The `versionOf` the table on show. It is unknown after a restart. */
  readonly version?: string | undefined;
  /** When the position first came on show. Absent until it has. */
  readonly shownAt?: number | undefined;
  /** The pings that this position needs no more. */
  readonly pinged: readonly Ping[];
  /**
   * `denied`: Discord keeps Gato out of the channel, as it does once the bot is removed. `needless`: a member has been
   * answered there since, as happens where a server has added Gato's commands without the bot.
   */
  readonly access?: "denied" | "needless" | undefined;
}

/** Differs between two states of a table whenever their messages must. The mark of a hint can wait for the next move. */
export function versionOf(table: Table): string {
  if (table.kind === "challenge") return "";
  const { step, offer, clock } = table;
  const warning = clock.rung === "warning" || clock.rung === "overdue" ? clock.rung : "";
  return [step, isLive(table), offer?.kind, offer?.by, clock.paused, clock.since, warning].join();
}

/** For a table that has had no message yet. */
export function newBoard(table: Table): Board {
  const isPublic = !isPrivate(table);
  return { table, address: { channelId: table.key, mayEdit: isPublic, mayPost: isPublic }, pinged: [] };
}

export function hasMessage({ messageId, webhook }: Address): boolean {
  return messageId !== undefined || webhook !== undefined;
}

export function withoutMessage(board: Board): Board {
  return { ...board, address: { ...board.address, messageId: undefined, webhook: undefined } };
}

function withTable(board: Board, table: Table): Board {
  if (table.key !== board.table.key) return newBoard(table);
  const isSamePosition = stepOf(table) === stepOf(board.table);
  return isSamePosition ? { ...board, table } : { ...board, table, shownAt: undefined, pinged: [] };
}

/** Takes in a table that a feature has read, unless a change has overtaken it since. */
export function withNewer(board: Board, table: Table): Board {
  const known = board.table;
  const ahead = stepOf(table) - stepOf(known) || table.clock.since - known.clock.since;
  // A finished match changes only in the store, by a void or an erasure.
  return !isLive(table) || (isLive(known) && ahead > 0) ? withTable(board, table) : board;
}

/** The live table that a change took off its place, if it did. One that moves to another place lives on. */
export function tableThatLeft({ action, before, after }: Change): Table | undefined {
  return before && isLive(before) && before.id !== after?.id && action.kind !== "move-out"
    ? before
    : undefined;
}

export type BoardOf = (table: Table) => Board;

/** The boards that a change touches, before anything has been sent. */
export function boardsAfter(change: Change, boardOf: BoardOf): Board[] {
  const { action, after, ended } = change;
  const left = tableThatLeft(change);
  const boards: Board[] = [];
  if (left) boards.push(ended ? withTable(boardOf(left), ended) : { ...boardOf(left), isClosed: true });
  if (!after) return boards;
  const known = boardOf(after);
  // A feature may open a table again under an id that it has used.
  const board = known.isClosed ? newBoard(after) : withTable(known, after);
  // Whoever was pinged before an outage may have given up waiting.
  const followsOutage = action.kind === "rewind-clock" || action.kind === "pause-clock";
  return [...boards, followsOutage ? { ...board, pinged: [] } : board];
}
