import type { Cell } from "../../../engine/cells.js";
import { cellAt, type Field, gridOf } from "../field.js";
import { DIRECTIONS, neighbour, stepsBetween } from "../hex.js";
import { CellSet, SET_BITS } from "./cell-set.js";

const WIDEST = 11;
export const HEADINGS = DIRECTIONS.length;

/**
 * Rows start alternately 12 and 11 bits apart. That cancels the half-cell stagger, so a step in one direction
 * is the same shift from every cell, and 11×11 fits in 126 bits. A shift wraps around only from an edge
 * cell, and the cat never steps on from there. Smaller boards use the top left corner.
 */
export function bitOf({ row, column }: Cell): number {
  return row * WIDEST + ((row + 1) >> 1) + column;
}

const ORIGIN = { row: 1, column: 1 };
const SHIFTS = Int32Array.from(
  DIRECTIONS,
  (direction) => bitOf(neighbour(ORIGIN, direction)) - bitOf(ORIGIN),
);

/** A heading is an index into `DIRECTIONS`. */
export function shiftOf(heading: number): number {
  return SHIFTS[heading] as number;
}

export function leftOf(heading: number): number {
  return heading === 0 ? HEADINGS - 1 : heading - 1;
}

export function rightOf(heading: number): number {
  return heading === HEADINGS - 1 ? 0 : heading + 1;
}

const surroundings = Array.from({ length: SET_BITS }, () => new CellSet());
const distances = new Uint8Array(SET_BITS * SET_BITS);
for (const cell of gridOf(WIDEST).cells) {
  for (const other of gridOf(WIDEST).cells) {
    const steps = stepsBetween(cell, other);
    distances[bitOf(cell) * SET_BITS + bitOf(other)] = steps;
    if (steps <= 1) surroundings[bitOf(cell)]?.add(bitOf(other));
  }
}

/** The cell and its neighbours. */
export function around(bit: number): CellSet {
  return surroundings[bit] as CellSet;
}

export function distanceBetween(bit: number, other: number): number {
  return distances[bit * SET_BITS + other] as number;
}

export function bitAt(field: Field, index: number): number {
  return bitOf(cellAt(field, index));
}

export function freeSetOf(field: Field): CellSet {
  const set = new CellSet();
  for (let index = 0; index < field.free.length; index++) if (field.free[index]) set.add(bitAt(field, index));
  return set;
}

export function edgeSetOf(field: Field): CellSet {
  const set = new CellSet();
  for (const index of field.grid.edge) set.add(bitAt(field, index));
  return set;
}
