import { isBetweenPeople, memberIn, membersOf, type Seat, seatOf, sidesOf } from "../engine/match.js";
import { accept, type Result, refuse } from "../engine/result.js";
import { isClaimable } from "./clocks.js";
import type { Refusal } from "./refusal.js";
import { isLive, type MatchTable, type Table } from "./table.js";

export function liveMatch(table: Table | undefined): Result<MatchTable, Refusal> {
  if (!table) return refuse({ reason: "no-match" });
  if (table.kind === "challenge") return refuse({ reason: "challenge-waiting" });
  return isLive(table) ? accept(table) : refuse({ reason: "match-over" });
}

export function seatToMove({ setup, match }: MatchTable): Seat {
  return seatOf(setup.game, match, match.position.turn);
}

export function awaitsBot(table: MatchTable): boolean {
  return isLive(table) && seatToMove(table).kind === "bot";
}

/** The people at a table: its players, or a challenger and whom they named. */
export function membersAt(table: Table): string[] {
  if (table.kind === "match") return membersOf(table.match);
  return table.target === undefined ? [table.challenger] : [table.challenger, table.target];
}

/** The same as a look in `membersAt`, but quick enough to ask of every table. */
export function isAt(table: Table, memberId: string): boolean {
  if (table.kind === "challenge") return table.challenger === memberId || table.target === memberId;
  return memberIn(table.match.seats[0]) === memberId || memberIn(table.match.seats[1]) === memberId;
}

/** The member whose move or answer is due, if any is. */
export function memberAwaited(table: Table): string | undefined {
  if (table.kind === "challenge") return table.target;
  return isLive(table) ? memberIn(seatToMove(table)) : undefined;
}

/** The member's side; for someone who plays both, the one to move. */
export function sideOfPlayer({ setup, match }: MatchTable, memberId: string): Result<string, Refusal> {
  const [side, second] = sidesOf(setup.game, match, memberId);
  if (side === undefined) return refuse({ reason: "bystander" });
  return accept(second === undefined ? side : match.position.turn);
}

export function turnRefusal(table: MatchTable, side: string): Refusal | undefined {
  if (side === table.match.position.turn) return undefined;
  const mover = memberIn(seatToMove(table));
  if (mover === undefined) return { reason: "bot-thinking" };
  return { reason: "not-your-turn", memberId: mover, claimable: isClaimable(table) ? table : undefined };
}

export function onOwnTurn(table: MatchTable, memberId: string): Result<MatchTable, Refusal> {
  const side = sideOfPlayer(table, memberId);
  if (!side.ok) return side;
  const refusal = turnRefusal(table, side.value);
  return refusal ? refuse(refusal) : accept(table);
}

/** Why hints and undo are off at this table, if they are. */
export function helpBan(table: MatchTable): Refusal | undefined {
  if (isBetweenPeople(table.match)) return { reason: "no-help-between-people" };
  return table.terms.help ? undefined : { reason: "no-help-here" };
}
