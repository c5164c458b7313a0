import { type Cell, cellName, EMPTY } from "../../engine/cells.js";
import type { Move, Position } from "../../engine/game.js";
import { opponentOf, type Side } from "../../kit/x-and-o.js";

export const MAX_ROWS = 6;
export const MAX_GAP = 8;
export const MIN_WIDTH = 3;
export const MAX_WIDTH = MAX_GAP + 2;

/** One row of the board: its length, and the columns of its two pieces. X is always left of O. */
export interface Lane {
  readonly width: number;
  readonly x: number;
  readonly o: number;
}

/** A position as numbers, without its history. */
export interface Board {
  readonly lanes: readonly Lane[];
  readonly turn: Side;
}

export interface Slide {
  readonly row: number;
  readonly column: number;
  /** Cells towards the other piece; a retreat is negative. */
  readonly advance: number;
}

export function boardOf({ rows, turn }: Position<Side>): Board {
  return {
    lanes: rows.map((row) => ({ width: row.length, x: row.indexOf("x"), o: row.indexOf("o") })),
    turn,
  };
}

export function rowText({ width, x, o }: Lane): string {
  return `${EMPTY.repeat(x)}x${EMPTY.repeat(o - x - 1)}o${EMPTY.repeat(width - o - 1)}`;
}

export function gapOf({ x, o }: Lane): number {
  return o - x - 1;
}

/** The empty cells between a piece and its own end of the row. */
export function roomBehind({ width, x, o }: Lane, side: Side): number {
  return side === "x" ? x : width - 1 - o;
}

export function isStuck({ lanes, turn }: Board): boolean {
  return lanes.every((lane) => gapOf(lane) === 0 && roomBehind(lane, turn) === 0);
}

/** In reading order. */
export function slidesOf({ lanes, turn }: Board): Slide[] {
  const slides: Slide[] = [];
  lanes.forEach((lane, row) => {
    const [first, last] = turn === "x" ? [0, lane.o - 1] : [lane.x + 1, lane.width - 1];
    for (let column = first; column <= last; column++) {
      const advance = turn === "x" ? column - lane.x : lane.o - column;
      if (advance !== 0) slides.push({ row, column, advance });
    }
  });
  return slides;
}

export function moveOf(slide: Slide): Move {
  return cellName(slide);
}

export function boardAfter({ lanes, turn }: Board, { row, column }: Cell): Board {
  const moved = ({ width, x, o }: Lane): Lane =>
    turn === "x" ? { width, x: column, o } : { width, x, o: column };
  return { lanes: lanes.map((lane, index) => (index === row ? moved(lane) : lane)), turn: opponentOf(turn) };
}

/** Two decimal digits a row, then a bit for the side to move: at most 13 digits, so it is exact. */
export function keyOf({ lanes, turn }: Board): number {
  let pieces = 0;
  for (const { x, o } of lanes) pieces = (pieces * MAX_WIDTH + x) * MAX_WIDTH + o;
  return pieces * 2 + (turn === "x" ? 0 : 1);
}

/** The inverse of `keyOf`. A key leaves out the rows' widths, so they come from a board of the same match. */
export function lanesOfKey(key: number, like: Board): Lane[] {
  return like.lanes.map(({ width }, row) => {
    const digits = Math.floor(key / 2 / MAX_WIDTH ** (2 * (like.lanes.length - 1 - row)));
    return { width, x: Math.floor(digits / MAX_WIDTH) % MAX_WIDTH, o: digits % MAX_WIDTH };
  });
}
