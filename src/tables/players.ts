import { isBetweenPeople, memberIn, type Seat, seatOf, sidesOf } from "../engine/match.js";
import { accept, type Result, refuse } from "../engine/result.js";
import { gameOf } from "../games/playable.js";
import { isClaimable } from "./clocks.js";
import type { Refusal, Verdict } from "./refusal.js";
import { isLive, type MatchTable, type Table } from "./table.js";

export function liveMatch(table: Table | undefined): Verdict<MatchTable> {
  if (!table) return refuse({ reason: "no-match" });
  if (table.kind === "challenge") return refuse({ reason: "challenge-waiting" });
  return isLive(table) ? accept(table) : refuse({ reason: "match-over" });
}

export function seatToMove({ setup, match }: MatchTable): Seat {
  return seatOf(gameOf(setup.game), match, match.position.turn);
}

export function botOwesMove(table: Table): table is MatchTable {
  return table.kind === "match" && isLive(table) && seatToMove(table).kind === "bot";
}

/** Whether the step from one table to the next is a member's move that the bot must answer. */
export function handsTurnToBot(before: Table | undefined, after: Table): after is MatchTable {
  return before?.id === after.id && !botOwesMove(before) && botOwesMove(after);
}

/** The member's side; for someone who plays both, the one to move. */
export function sideOfPlayer({ setup, match }: MatchTable, memberId: string): Result<string, Refusal> {
  const [side, second] = sidesOf(gameOf(setup.game), match, memberId);
  if (side === undefined) return refuse({ reason: "bystander" });
  return accept(second === undefined ? side : match.position.turn);
}

export function onOwnTurn(table: MatchTable, memberId: string, now: number): Verdict<MatchTable> {
  const side = sideOfPlayer(table, memberId);
  if (!side.ok) return side;
  if (side.value === table.match.position.turn) return accept(table);
  const mover = memberIn(seatToMove(table));
  if (mover === undefined) return refuse({ reason: "bot-thinking" });
  return refuse({
    reason: "not-your-turn",
    memberId: mover,
    claimable: isClaimable(table, now) ? table : undefined,
  });
}

/** Why hints and undo are off at this table, if they are. */
export function helpBan(table: MatchTable): Refusal | undefined {
  if (isBetweenPeople(table.match)) return { reason: "no-help-between-people" };
  return table.daily?.counted ? { reason: "no-help-in-daily" } : undefined;
}
