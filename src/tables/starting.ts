import { isBetweenPeople } from "../engine/match.js";
import { accept, refuse } from "../engine/result.js";
import type { Action, Actor, Decided } from "./action.js";
import { isIdle, occupiesPlace } from "./clocks.js";
import { lostBy, walkover } from "./endings.js";
import { isAt, sideOfPlayer } from "./players.js";
import { type Host, type Invitation, type Moment, seatChallenge, seatInvitation } from "./seating.js";
import { type Challenge, changesRatings, isLive, type Setup, type Table } from "./table.js";

function isSameSetup(one: Setup, other: Setup): boolean {
  const text = ({ game, options, position }: Setup): string => JSON.stringify([game.id, options, position]);
  return text(one) === text(other);
}

/** When both players ask for a rematch, the second accepts the first one's challenge. */
function isMutual(
  challenge: Challenge,
  host: Host,
  { rival, setup, side, swaps, pace, rated, occasion }: Invitation,
): boolean {
  const isAsked = swaps !== undefined && rival?.kind === "member" && rival.id === challenge.challenger;
  const isSame =
    isSameSetup(challenge.setup, setup) && challenge.terms.pace === pace && challenge.terms.rated === rated;
  const isSameSeries = JSON.stringify(challenge.occasion) === JSON.stringify(occasion);
  return isAsked && isSame && isSameSeries && challenge.side !== side && challenge.target === host.memberId;
}

/**
 * A rated rematch swaps sides only after the place's last match, and only if that changed ratings. Otherwise a lot
 * decides, so that nobody gets the better side by pressing an old board, or by resigning at once.
 */
function inTurn(invitation: Invitation, last: Table | undefined): Invitation {
  const follows = last?.kind === "match" && last.id === invitation.swaps && changesRatings(last);
  const isOutOfTurn = invitation.rated && invitation.swaps !== undefined && !follows;
  return isOutOfTurn ? { ...invitation, side: undefined, swaps: undefined } : invitation;
}

export function start(
  table: Table | undefined,
  { host, invitation, replaces }: Action & { readonly kind: "start" },
  when: Moment,
): Decided {
  const seated = (): Table => seatInvitation(host, inTurn(invitation, table), when);
  if (!table || !occupiesPlace(table, when.now)) return accept({ table: seated() });
  if (table.kind === "challenge" && isMutual(table, host, invitation)) {
    return accept({ table: seatChallenge(table, host.memberId, host.idleMinutes, when) });
  }
  if (replaces && table.kind === "match" && isIdle(table, when.now)) {
    return accept({ table: seated(), ended: walkover(table) });
  }
  return refuse({ reason: "channel-busy", table });
}

export function clear(table: Table | undefined, by: Actor): Decided {
  if (!table) return refuse({ reason: "no-match" });
  if (by.kind !== "member") return accept({ table: undefined });
  if (!isAt(table, by.id) && !by.isModerator) return refuse({ reason: "reset-not-allowed" });
  if (table.kind === "challenge" || !isLive(table)) return accept({ table: undefined });
  if (table.terms.binding) return refuse({ reason: "binding" });
  const side = sideOfPlayer(table, by.id);
  const resigns = side.ok && isBetweenPeople(table.match);
  return accept({ table: undefined, ended: resigns ? lostBy(table, side.value, "resignation") : undefined });
}
