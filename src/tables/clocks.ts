import { DAY, HOUR, MINUTE, SECOND } from "../base/time.js";
import { hasMoved, isBetweenPeople, seatOf } from "../engine/match.js";
import { isLive, type MatchTable, type Pace, type Table, type TurnClock } from "./table.js";

export const ABANDONED_DAYS = 7;
/** What a server may set as its idle time: up to three days, well short of a match being abandoned. */
export const IDLE_MINUTES = { least: 1, most: 4320 };

interface PaceTimes {
  /** For one move or, with `increment`, for all of them. Without it the server's idle time counts. */
  readonly allowed?: number;
  readonly increment?: number;
  /** The players stay at the board, and running out of time loses with no claim needed. */
  readonly isQuick: boolean;
  readonly challengeStands: number;
  /** How long a member may be silent before they are pinged. Two people who are both tapping are quicker. */
  readonly nudgeAfter: number;
}

const QUICK = { isQuick: true, challengeStands: 5 * MINUTE, nudgeAfter: 10 * SECOND };
const TIMES: Record<Pace, PaceTimes> = {
  blitz: { ...QUICK, allowed: 5 * MINUTE, increment: 3 * SECOND },
  rapid: { ...QUICK, allowed: 15 * MINUTE, increment: 10 * SECOND },
  fast: { ...QUICK, allowed: 30 * SECOND },
  normal: { isQuick: false, challengeStands: 15 * MINUTE, nudgeAfter: MINUTE },
  slow: { isQuick: false, allowed: DAY, challengeStands: DAY, nudgeAfter: 25 * SECOND },
};
const WARNING_BEFORE = 4 * HOUR;
/** A move that was made in time can take this long to arrive. */
const IN_TRANSIT = 3 * SECOND;
/** A board that comes on show later than this has its player's time run from then. Less is within `IN_TRANSIT`. */
const LATE_BOARD = SECOND;
/** Nobody sits out an outage with a finger on the board, so afterwards they get this long to come back. */
const TO_COME_BACK = 30 * SECOND;

export function isQuick(pace: Pace): boolean {
  return TIMES[pace].isQuick;
}

export function challengeClock(pace: Pace, now: number): TurnClock {
  return { since: now, allowed: TIMES[pace].challengeStands, forfeits: false };
}

export function matchClock(pace: Pace, idleMinutes: number, now: number): TurnClock {
  const { allowed = idleMinutes * MINUTE, increment, isQuick } = TIMES[pace];
  return { since: now, allowed, forfeits: isQuick, ...(increment === undefined ? {} : { increment }) };
}

/** A running clock on which a new wait begins at `now`. The banks stay as they are. */
export function waitingFrom({ paused, rung, ...clock }: TurnClock, now: number): TurnClock {
  return { ...clock, since: now };
}

/** The same time limits for another game. */
export function refilled({ banks, ...clock }: TurnClock, now: number): TurnClock {
  return waitingFrom(clock, now);
}

/** When a player acted, and when the board that they acted on came on show. */
export interface Timing {
  readonly now: number;
  readonly madeAt?: number | undefined;
  readonly shownAt?: number | undefined;
}

/** How long the player to move has thought. The time that Gato and Discord took, either way, is not theirs. */
function timeTaken({ clock }: MatchTable, { now, madeAt = now, shownAt = clock.since }: Timing): number {
  return clock.paused ? 0 : Math.max(0, madeAt - Math.max(clock.since, shownAt));
}

/** What each side had left when this wait began, in the order of the game's sides. */
export function banksOf({ clock }: MatchTable): readonly [number, number] | undefined {
  return clock.increment === undefined ? undefined : (clock.banks ?? [clock.allowed, clock.allowed]);
}

function isOnFirstMove(table: Table): boolean {
  return table.kind === "match" && !hasMoved(table.match, table.match.position.turn);
}

function moverIndex({ setup, match }: MatchTable): 0 | 1 {
  return match.position.turn === setup.game.sides[0] ? 0 : 1;
}

/** The clock once the present wait has ended: by a move, which earns the increment, or by a takeback. */
export function afterWait(table: MatchTable, timing: Timing, isMove: boolean): TurnClock {
  const { increment = 0, firstMove } = table.clock;
  const [next, banks] = [waitingFrom(table.clock, timing.now), banksOf(table)];
  if (!banks) return next;
  const mover = moverIndex(table);
  const taken = firstMove !== undefined && isOnFirstMove(table) ? 0 : timeTaken(table, timing);
  const left = Math.max(0, banks[mover] - taken) + (isMove ? increment : 0);
  return { ...next, banks: mover === 0 ? [left, banks[1]] : [banks[0], left] };
}

/** Takes time in which nobody could play off the table's clock. */
export function shifted<Any extends Table>(table: Any, milliseconds: number, now: number): Any {
  return { ...table, clock: { ...table.clock, since: Math.min(now, table.clock.since + milliseconds) } };
}

function lengthOfWait(table: Table): number {
  const { allowed, firstMove } = table.clock;
  if (firstMove !== undefined && isOnFirstMove(table)) return firstMove;
  return table.kind === "match" ? (banksOf(table)?.[moverIndex(table)] ?? allowed) : allowed;
}

export function deadlineOf(table: Table): number {
  return table.clock.since + lengthOfWait(table);
}

function dueAt(table: MatchTable, since: number): number {
  return since + lengthOfWait(table) + (table.clock.forfeits ? IN_TRANSIT : 0);
}

/** The clock after an outage. It gives back no more than the present wait has used. */
export function rewound(table: MatchTable, now: number): TurnClock {
  const since = now - Math.max(0, lengthOfWait(table) - TO_COME_BACK);
  return waitingFrom(table.clock, Math.max(table.clock.since, since));
}

/** The clock of a wait that is due, if its player has time left after all: their board came late, or time was lost. */
export function extended(table: MatchTable, { now, shownAt = 0 }: Timing): TurnClock | undefined {
  const since = Math.max(table.clock.since, shownAt);
  const wasLate = since - table.clock.since > LATE_BOARD && now < dueAt(table, since);
  return wasLate || now < deadlineOf(table) ? waitingFrom(table.clock, Math.min(since, now)) : undefined;
}

/** Whether the player to move has anything to lose by waiting. */
export function isTimed({ setup, match, clock }: MatchTable): boolean {
  const isPersonsTurn = seatOf(setup.game, match, match.position.turn).kind === "member";
  return !match.outcome && !clock.paused && isPersonsTurn && (clock.forfeits || isBetweenPeople(match));
}

/** The player to move acted only after their time had run out, under a clock that forfeits. */
export function isTooLate(table: MatchTable, timing: Timing): boolean {
  return isTimed(table) && table.clock.forfeits && timeTaken(table, timing) > lengthOfWait(table);
}

/** Anyone may replace an idle match. Between people, that is once the player to move is overdue. */
export function isIdle(table: Table, now: number): boolean {
  if (table.kind !== "match" || !isLive(table) || table.terms.binding) return false;
  return isBetweenPeople(table.match) ? isClaimable(table) : now >= deadlineOf(table);
}

/** The player to move has kept another person waiting, who may now claim the win. */
export function isClaimable(table: MatchTable): boolean {
  return isTimed(table) && table.clock.rung === "overdue";
}

export interface Alarm {
  /** At `expiry` a challenge lapses, or a match counts as abandoned. */
  readonly kind: "nudge" | "warning" | "due" | "expiry";
  readonly at: number;
}

function matchAlarms(table: MatchTable): Alarm[] {
  const { clock, terms, match } = table;
  const expiry: Alarm = { kind: "expiry", at: clock.since + ABANDONED_DAYS * DAY };
  if (!isTimed(table) || clock.rung === "overdue") return [expiry];
  const deadline = deadlineOf(table);
  const calls: Alarm[] = [];
  // A ping posts the board anew. In quick play that would move it from under a thumb, so only a latecomer gets one.
  if (!isQuick(terms.pace) || isOnFirstMove(table)) {
    calls.push({ kind: "nudge", at: clock.since + TIMES[terms.pace].nudgeAfter });
  }
  if (terms.pace === "slow") calls.push({ kind: "warning", at: deadline - WARNING_BEFORE });
  const inTime = isBetweenPeople(match) ? calls.filter(({ at }) => at > clock.since && at < deadline) : [];
  return [...inTime, { kind: "due", at: dueAt(table, clock.since) }];
}

/** Those of this wait that have yet to ring, the earliest first. */
export function alarmsOf(table: Table): Alarm[] {
  if (table.kind === "challenge") return [{ kind: "expiry", at: deadlineOf(table) }];
  if (!isLive(table)) return [];
  const alarms = matchAlarms(table);
  return alarms.slice(alarms.findIndex(({ kind }) => kind === table.clock.rung) + 1);
}

/** A lapsed challenge frees its place at once, even before its alarm has rung. */
export function occupiesPlace(table: Table, now: number): boolean {
  return table.kind === "challenge" ? now < deadlineOf(table) : isLive(table);
}
