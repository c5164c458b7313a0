import { MINUTE } from "../../src/base/time.js";
import { otherSide } from "../../src/engine/match.js";
import { challengeClock, isQuick } from "../../src/tables/clocks.js";
import { type Moment, seatChallenge } from "../../src/tables/seating.js";
import type { Challenge, Table } from "../../src/tables/table.js";

/** After this long, whoever asked may have put their phone down. */
const SURELY_THERE = MINUTE;

export function hasSameTerms(one: Challenge, other: Challenge): boolean {
  const terms = ({ setup, terms, occasion }: Challenge): string =>
    JSON.stringify([setup.game.id, setup.options, setup.position, terms.pace, terms.rated, occasion]);
  return terms(one) === terms(other);
}

/** A tag stands for a deal of the host's, such as a stake, which a member must take by pressing Accept. */
export function canPair(waiting: Challenge, asked: Challenge): boolean {
  if (waiting.challenger === asked.challenger || waiting.tag !== undefined || asked.tag !== undefined)
    return false;
  return hasSameTerms(waiting, asked) && (waiting.side === undefined || waiting.side !== asked.side);
}

/** Who takes a challenge up, and the side that they asked for. */
export interface Taker {
  readonly memberId: string;
  readonly side?: string | undefined;
}

/**
 * What an open challenge becomes in a channel, under its own id. A quick clock must not start on someone who has
 * gone, so after a long wait the taker challenges them back, and it starts when they accept.
 */
export function pairedTable(
  challenge: Challenge,
  { memberId, side }: Taker,
  { key, idleMinutes }: { readonly key: string; readonly idleMinutes: number },
  moment: Moment,
): Table {
  const { id, setup, terms, clock, challenger } = challenge;
  const facing = (taken: string | undefined): string | undefined => taken && otherSide(setup.game, taken);
  if (isQuick(terms.pace) && moment.now - clock.since > SURELY_THERE) {
    const back = { challenger: memberId, target: challenger, side: side ?? facing(challenge.side) };
    return { ...challenge, ...back, key, clock: challengeClock(terms.pace, moment.now) };
  }
  const placed = { ...challenge, key, side: challenge.side ?? facing(side) };
  return seatChallenge(placed, memberId, idleMinutes, { now: moment.now, id, seed: moment.seed });
}

export function memberMayAccept({ challenger, target }: Challenge, memberId: string): boolean {
  return memberId !== challenger && (target ?? memberId) === memberId;
}
