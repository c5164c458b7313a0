import { DAY } from "../../src/base/time.js";
import { membersOf } from "../../src/engine/match.js";
import { formatPosition } from "../../src/engine/notation.js";
import { dailyBoard } from "../../src/games/trap-the-cat/daily.js";
import { trapTheCat } from "../../src/games/trap-the-cat/index.js";
import { scoreOf } from "../../src/games/trap-the-cat/score.js";
import { type Host, type Moment, seatPlayers } from "../../src/tables/seating.js";
import { isLive, type MatchTable, type Table } from "../../src/tables/table.js";
import type { DailyResult } from "./records.js";

export const DAILY = "daily";

/** `day` counts UTC days from 1970-01-01. Only a member's first attempt of the day is `counted`. */
export interface Attempt {
  readonly day: number;
  readonly counted: boolean;
}

export function dayOf(time: number): number {
  return Math.floor(time / DAY);
}

export function endOf(day: number): number {
  return (day + 1) * DAY;
}

export function attemptAt(table: Table | undefined): Attempt | undefined {
  return table?.occasion?.feature === DAILY ? (table.occasion.data as Attempt) : undefined;
}

export function liveAttemptAt(table: Table | undefined): Attempt | undefined {
  return table && isLive(table) ? attemptAt(table) : undefined;
}

/** Midnight ends practice, but an attempt that counts has the next day too. */
export function isResumed({ day, counted }: Attempt, today: number): boolean {
  return day >= (counted ? today - 1 : today);
}

/** The day is the seed, so that the cat answers the same blocks in the same way for everyone. */
export function seatAttempt(
  { place, memberId, language }: Omit<Host, "idleMinutes">,
  attempt: Attempt,
  { id, now }: Moment,
): MatchTable {
  const { day, counted } = attempt;
  const base = {
    ...place,
    id,
    setup: { game: trapTheCat, options: {}, position: formatPosition(dailyBoard(day)) },
    terms: { pace: "normal", rated: false, tallied: false, help: !counted, binding: counted },
    clock: { since: now, allowed: DAY, forfeits: false },
    occasion: { feature: DAILY, data: attempt },
    language,
  } as const;
  const seats = [
    { kind: "member", id: memberId },
    { kind: "bot", level: "master" },
  ] as const;
  return { ...seatPlayers(base, seats, day), winnable: true };
}

/** Nothing unless the table is a counted attempt that is decided. */
export function resultAt(table: Table | undefined): (DailyResult & { readonly day: number }) | undefined {
  const attempt = attemptAt(table);
  if (table?.kind !== "match" || !attempt?.counted || (isLive(table) && !isWon(table))) return undefined;
  const [memberId] = membersOf(table.match);
  return memberId === undefined ? undefined : { day: attempt.day, memberId, ...outcomeOf(table) };
}

/** A cat that is walled in is caught, whether the member then ends the match, resigns or walks away. */
function isWon({ setup: { game }, match }: MatchTable): boolean {
  return [match.outcome, game.foregoneWin?.(match.position)].some((outcome) => outcome?.winner === "trapper");
}

export function outcomeOf(table: MatchTable): Omit<DailyResult, "memberId"> {
  const { match } = table;
  const opening = trapTheCat.parsePosition(match.opening);
  if (!opening.ok) throw new RangeError(`The opening cannot be read: ${opening.reason}.`);
  const won = isWon(table);
  const resigned = !won && match.outcome?.reason === "resignation";
  return { won, blocks: scoreOf(opening.value, match.moves), resigned };
}
