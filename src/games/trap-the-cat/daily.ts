import { seededRandom, shuffled } from "../../engine/random.js";
import { present } from "../../engine/result.js";
import { DAILY_BOARDS } from "./bank/daily-boards.js";
import { DAILY_PARS } from "./bank/daily-pars.js";
import { entriesOf, flipped, type Puzzle, readCells, readPuzzle } from "./bank/format.js";
import { type Field, freeCells } from "./field.js";
import { PAD } from "./pad-shape.js";
import type { TrapPosition } from "./position.js";
import { openingWith, STANDARD_SIZE } from "./setup.js";

/** Monday 21 December 2026. The bank holds whole weeks from this day on. */
export const FIRST_DAY = 20_808;
export const WEEK = 7;
/** Added to a board that has already been played both ways up. */
const EXTRA_BLOCKS = 3;

interface Bank {
  readonly entries: readonly string[];
  /** For each day of a cycle. */
  readonly blocked: readonly Uint8Array[];
}

let bank: Bank | undefined;

/** A cycle is every stored board, and then every one upside down. */
function openBank(): Bank {
  if (bank) return bank;
  const entries = entriesOf(DAILY_BOARDS);
  const upright = entries.map((entry) => readCells(entry.slice(0, entry.indexOf(":"))));
  const cycle = [...upright, ...upright.map((cells) => flipped(cells, STANDARD_SIZE))];
  bank = { entries, blocked: cycle.map((cells) => Uint8Array.from(cells)) };
  return bank;
}

export function daysInCycle(): number {
  return openBank().blocked.length;
}

function daysIntoBank(day: number): number {
  if (!Number.isSafeInteger(day)) {
    throw new RangeError(`day must be a whole number of days since 1970-01-01, not ${day}.`);
  }
  return day - FIRST_DAY;
}

function remainder(value: number, divisor: number): number {
  return ((value % divisor) + divisor) % divisor;
}

function placeInCycle(day: number): number {
  return remainder(daysIntoBank(day), daysInCycle());
}

function puzzleAt(place: number): Puzzle {
  const { entries } = openBank();
  const puzzle = readPuzzle(present(entries[place % entries.length], "a daily board"));
  if (place < entries.length) return puzzle;
  const bottomLeft = puzzle.pad + (PAD - 1) * STANDARD_SIZE;
  return {
    blocked: flipped(puzzle.blocked, STANDARD_SIZE),
    spare: flipped(puzzle.spare, STANDARD_SIZE),
    pad: present(flipped([bottomLeft], STANDARD_SIZE)[0], "a pad"),
  };
}

/** From 1 on Monday to 7 on Sunday. `day` counts UTC days since 1970-01-01. */
export function dailyDifficulty(day: number): number {
  return remainder(daysIntoBank(day), WEEK) + 1;
}

/** The day's board, which the trapper is proven to win. After the first cycle, each return of a board adds blocks. */
export function dailyBoard(day: number): TrapPosition {
  const { blocked, spare } = puzzleAt(placeInCycle(day));
  const extras = daysIntoBank(day) < daysInCycle() ? 0 : EXTRA_BLOCKS;
  return openingWith(STANDARD_SIZE, [...blocked, ...shuffled(spare, seededRandom(day)).slice(0, extras)]);
}

/** The score of `master` as the trapper, on the day of the first cycle that has this board. It can be beaten. */
export function dailyPar(day: number): number {
  return Number(present(entriesOf(DAILY_PARS)[placeInCycle(day)], "a par"));
}

/** The pad that the bank holds for this board, if it is some day's. */
export function dailyPadFor(field: Field): number | undefined {
  const { grid, free, cat } = field;
  if (grid.size !== STANDARD_SIZE || cat !== free.length >> 1) return undefined;
  const place = openBank().blocked.findIndex((cells) => cells.every((cell) => !free[cell]));
  if (place < 0) return undefined;
  const { blocked, spare, pad } = puzzleAt(place);
  const takenSpares = spare.filter((cell) => !free[cell]).length;
  return freeCells(field).length + blocked.length + takenSpares + 1 === free.length ? pad : undefined;
}
