import { present } from "../../engine/result.js";
import { DAILY_BOARDS } from "./bank/daily-boards.js";
import { entriesOf, flipped, readCells } from "./bank/format.js";
import type { TrapPosition } from "./position.js";
import { openingWith, STANDARD_SIZE } from "./setup.js";

/** Monday 21 December 2026. The bank holds whole weeks from this day on, and only ever grows at its end. */
export const FIRST_DAY = 20_808;
export const WEEK = 7;

const boards = entriesOf(DAILY_BOARDS);

function daysIntoBank(day: number): number {
  if (!Number.isSafeInteger(day)) {
    throw new RangeError(`day must be a whole number of days since 1970-01-01, not ${day}.`);
  }
  return day - FIRST_DAY;
}

function remainder(value: number, divisor: number): number {
  return ((value % divisor) + divisor) % divisor;
}

/** From 1 on Monday to 7 on Sunday. `day` counts UTC days since 1970-01-01. */
export function dailyDifficulty(day: number): number {
  return remainder(daysIntoBank(day), WEEK) + 1;
}

/** The day's board, which the trapper is proven to win. Past its end the bank starts again, upside down. */
export function dailyBoard(day: number): TrapPosition {
  const index = remainder(daysIntoBank(day), 2 * boards.length);
  const cells = readCells(present(boards[index % boards.length], "a daily board"));
  return openingWith(STANDARD_SIZE, index < boards.length ? cells : flipped(cells, STANDARD_SIZE));
}
