import type { Outcome } from "../engine/game.js";
import { type Decision, otherSide, sidesOf } from "../engine/match.js";
import { accept, refuse } from "../engine/result.js";
import { gameOf } from "../games/playable.js";
import { isClaimable } from "./clocks.js";
import { sideOfPlayer } from "./players.js";
import type { Verdict } from "./refusal.js";
import type { MatchTable } from "./table.js";

function ended(table: MatchTable, outcome: Outcome): Verdict<MatchTable> {
  return accept({ ...table, offer: undefined, match: { ...table.match, outcome } });
}

export function decided(table: MatchTable, winner: string | null, reason: Decision): Verdict<MatchTable> {
  return ended(table, { winner, reason });
}

export function resign(table: MatchTable, memberId: string): Verdict<MatchTable> {
  const side = sideOfPlayer(table, memberId);
  if (!side.ok) return side;
  return decided(table, otherSide(gameOf(table.setup.game), side.value), "resignation");
}

export function claimWin(table: MatchTable, memberId: string, now: number): Verdict<MatchTable> {
  const side = sideOfPlayer(table, memberId);
  if (!side.ok) return side;
  if (!isClaimable(table, now)) return refuse({ reason: "not-idle" });
  if (side.value === table.match.position.turn) return refuse({ reason: "not-the-winner" });
  return decided(table, side.value, "timeout");
}

export function takeForegoneWin(table: MatchTable, memberId: string): Verdict<MatchTable> {
  const game = gameOf(table.setup.game);
  const sides = sidesOf(game, table.match, memberId);
  if (sides.length === 0) return refuse({ reason: "bystander" });
  const outcome = game.foregoneWin?.(table.match.position);
  return outcome?.winner && sides.includes(outcome.winner)
    ? ended(table, outcome)
    : refuse({ reason: "not-the-winner" });
}
