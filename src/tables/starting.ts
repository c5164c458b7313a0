import { isBetweenPeople, sidesOf } from "../engine/match.js";
import { accept, refuse } from "../engine/result.js";
import { gameOf } from "../games/playable.js";
import { acceptChallenge } from "./challenges.js";
import { isIdle, occupiesPlace } from "./clocks.js";
import { resign } from "./endings.js";
import { makeOffer } from "./offers.js";
import type { Verdict } from "./refusal.js";
import { type Host, type Invitation, rematchOf, seatInvitation, seatMatch } from "./seating.js";
import { isLive, type MatchTable, type Table } from "./table.js";

export function start(
  table: Table | undefined,
  host: Host,
  invitation: Invitation,
  now: number,
): Verdict<Table> {
  if (table && occupiesPlace(table, now)) return refuse({ reason: "channel-busy", table });
  return accept(seatInvitation(host, invitation, now));
}

/** Like `start`, but an idle match gives way, with no result. */
export function replace(
  table: Table | undefined,
  host: Host,
  invitation: Invitation,
  now: number,
): Verdict<Table> {
  return start(table && isIdle(table, now) ? undefined : table, host, invitation, now);
}

/** Like `start`, but when both players ask for a rematch, the second accepts the first one's challenge. */
export function playAgain(
  table: Table | undefined,
  host: Host,
  rematch: Invitation,
  now: number,
): Verdict<Table> {
  const { rival, setup } = rematch;
  const isMutual =
    table?.kind === "challenge" &&
    occupiesPlace(table, now) &&
    rival?.kind === "member" &&
    table.challenger === rival.id &&
    table.target === host.memberId &&
    JSON.stringify(table.setup) === JSON.stringify(setup);
  if (isMutual) return acceptChallenge(table, host.memberId, host.idleMinutes, now);
  return start(table, host, rematch, now);
}

/** A fresh board for a live match: at once when nobody else plays or the other has asked too, else an offer. */
export function restart(table: MatchTable, host: Host, now: number): Verdict<MatchTable> {
  const rematch = rematchOf(table, host.memberId);
  if (!rematch.ok) return rematch;
  const [side] = sidesOf(gameOf(table.setup.game), table.match, host.memberId);
  const otherAsked = table.offer?.kind === "restart" && table.offer.by !== side;
  if (isBetweenPeople(table.match) && !otherAsked) return makeOffer(table, host.memberId, "restart");
  return accept(seatMatch({ ...host, language: table.language }, rematch.value, rematch.value.rival, now));
}

/** Clears the place. A player who leaves a live match against another person resigns it instead. */
export function reset(table: Table | undefined, memberId: string, isModerator: boolean): Verdict {
  if (!table) return refuse({ reason: "no-match" });
  const isPlayer =
    table.kind === "challenge"
      ? [table.challenger, table.target].includes(memberId)
      : sidesOf(gameOf(table.setup.game), table.match, memberId).length > 0;
  if (!isPlayer && !isModerator) return refuse({ reason: "reset-not-allowed" });
  const resigns = isPlayer && table.kind === "match" && isLive(table) && isBetweenPeople(table.match);
  return resigns ? resign(table, memberId) : accept(undefined);
}
