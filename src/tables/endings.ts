import type { Outcome } from "../engine/game.js";
import { type Decision, otherSide, outcomeOnTime } from "../engine/match.js";
import { accept, refuse } from "../engine/result.js";
import type { Decided } from "./action.js";
import { isClaimable } from "./clocks.js";
import { changesRatings, type MatchTable } from "./table.js";

function ended(table: MatchTable, outcome: Outcome): MatchTable {
  return { ...table, offer: undefined, match: { ...table.match, outcome } };
}

export function lostBy(table: MatchTable, side: string, reason: Decision): MatchTable {
  return ended(table, { winner: otherSide(table.setup.game, side), reason });
}

export function drawnByAgreement(table: MatchTable): MatchTable {
  return ended(table, { winner: null, reason: "agreement" });
}

export function timedOut(table: MatchTable): MatchTable {
  return ended(table, outcomeOnTime(table.setup.game, table.match.position));
}

/** For a match that is taken off its place as idle. Walking away from a rated one loses it; any other has no result. */
export function walkover(table: MatchTable): MatchTable | undefined {
  return changesRatings(table) && isClaimable(table) ? timedOut(table) : undefined;
}

export function claimWin(table: MatchTable, side: string): Decided<MatchTable> {
  if (!isClaimable(table)) return refuse({ reason: "not-idle" });
  return side === table.match.position.turn ? refuse({ reason: "not-the-winner" }) : accept(timedOut(table));
}

export function takeForegoneWin(table: MatchTable, sides: readonly string[]): Decided<MatchTable> {
  const outcome = table.setup.game.foregoneWin?.(table.match.position);
  return outcome?.winner && sides.includes(outcome.winner)
    ? accept(ended(table, outcome))
    : refuse({ reason: "not-the-winner" });
}
