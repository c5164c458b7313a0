import { DAY, HOUR, MINUTE, SECOND } from "../base/time.js";
import { isBetweenPeople, seatOf } from "../engine/match.js";
import { isLive, type MatchTable, type Pace, type Table, type TurnClock } from "./table.js";

export const ABANDONED_DAYS = 7;
/** What a server may set as its idle time: up to three days, well short of a match being abandoned. */
export const IDLE_MINUTES = { least: 1, most: 4320 };

const CHALLENGE_STANDS: Record<Pace, number> = { fast: 5 * MINUTE, normal: 15 * MINUTE, slow: DAY };
/** How long a member may be silent before they are called. Two people who are both tapping are quicker. */
const NUDGE_AFTER: Record<Pace, number> = { fast: 10 * SECOND, normal: MINUTE, slow: 25 * SECOND };
const WARNING_BEFORE = 4 * HOUR;
/** A move that was made in time can take this long to arrive. */
const IN_TRANSIT = 3 * SECOND;
const FIRST_MOVES = 2;

export function challengeClock(pace: Pace, now: number): TurnClock {
  return { since: now, allowed: CHALLENGE_STANDS[pace], forfeits: false };
}

export function matchClock(pace: Pace, idleMinutes: number, now: number): TurnClock {
  const allowed = { fast: 30 * SECOND, normal: idleMinutes * MINUTE, slow: DAY }[pace];
  return { since: now, allowed, forfeits: pace === "fast" };
}

/** The clock for the next wait. */
export function stepped({ allowed, firstMove, forfeits }: TurnClock, now: number): TurnClock {
  return { since: now, allowed, forfeits, ...(firstMove === undefined ? {} : { firstMove }) };
}

/** Takes time in which nobody could play off the table's clock. */
export function shifted<Any extends Table>(table: Any, milliseconds: number, now: number): Any {
  return { ...table, clock: { ...table.clock, since: Math.min(now, table.clock.since + milliseconds) } };
}

function isOnFirstMove(table: Table): boolean {
  return table.kind === "match" && table.match.moves.length < FIRST_MOVES;
}

export function deadlineOf(table: Table): number {
  const { since, allowed, firstMove = allowed } = table.clock;
  return since + (isOnFirstMove(table) ? firstMove : allowed);
}

/** Whether the player to move has anything to lose by waiting. */
export function isTimed({ setup, match, clock }: MatchTable): boolean {
  const isPersonsTurn = seatOf(setup.game, match, match.position.turn).kind === "member";
  return !match.outcome && !clock.paused && isPersonsTurn && (clock.forfeits || isBetweenPeople(match));
}

/** Anyone may replace an idle match. */
export function isIdle(table: Table, now: number): boolean {
  return table.kind === "match" && isLive(table) && !table.terms.binding && now >= deadlineOf(table);
}

/** The player to move has kept another person waiting, who may now claim the win. */
export function isClaimable(table: MatchTable, now: number): boolean {
  return isTimed(table) && !table.clock.forfeits && now >= deadlineOf(table);
}

export interface Alarm {
  /** At `expiry` a challenge lapses, or a match counts as abandoned. */
  readonly kind: NonNullable<TurnClock["rung"]> | "forfeit" | "expiry";
  readonly at: number;
}

function matchAlarms(table: MatchTable): Alarm[] {
  const { clock, terms, match } = table;
  const expiry: Alarm = { kind: "expiry", at: clock.since + ABANDONED_DAYS * DAY };
  if (!isTimed(table)) return [expiry];
  const deadline = deadlineOf(table);
  const calls: Alarm[] = [];
  // Under a fast clock a call would move the board from under a thumb, so only a latecomer gets one.
  if (terms.pace !== "fast" || isOnFirstMove(table)) {
    calls.push({ kind: "nudge", at: clock.since + NUDGE_AFTER[terms.pace] });
  }
  if (terms.pace === "slow") calls.push({ kind: "warning", at: deadline - WARNING_BEFORE });
  const inTime = isBetweenPeople(match) ? calls.filter(({ at }) => at > clock.since && at < deadline) : [];
  if (clock.forfeits) return [...inTime, { kind: "forfeit", at: deadline + IN_TRANSIT }];
  return [...inTime, { kind: "overdue", at: deadline }, expiry];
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
