import { DAY, MINUTE } from "../base/time.js";
import { isBetweenPeople } from "../engine/match.js";
import { type Challenge, isLive, type MatchTable, type Table } from "./table.js";

export const CHALLENGE_MINUTES = 5;
export const ABANDONED_DAYS = 7;
/** What a server may set as its idle time: up to three days, well short of a match being abandoned. */
export const IDLE_MINUTES = { least: 1, most: 4320 };

export function lapsesAt(challenge: Challenge): number {
  return challenge.waitingSince + CHALLENGE_MINUTES * MINUTE;
}

/** A lapsed challenge or an abandoned match: it ends with no result. */
export function hasExpired(table: Table, now: number): boolean {
  if (table.kind === "challenge") return now >= lapsesAt(table);
  return isLive(table) && now >= table.waitingSince + ABANDONED_DAYS * DAY;
}

export function occupiesPlace(table: Table, now: number): boolean {
  return isLive(table) && !hasExpired(table, now);
}

/** Anyone may replace an idle match. */
export function isIdle(table: Table, now: number): boolean {
  return table.kind === "match" && isLive(table) && now >= table.waitingSince + table.idleMinutes * MINUTE;
}

/** The player to move has kept another person waiting, who may now claim the win. */
export function isClaimable(table: MatchTable, now: number): boolean {
  return isIdle(table, now) && isBetweenPeople(table.match);
}

export function needsReminder(table: Table, now: number): boolean {
  return table.kind === "match" && !table.reminded && isClaimable(table, now);
}
