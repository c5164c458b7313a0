import type { Cell } from "../../../engine/cells.js";
import { cellAt, type Field } from "../field.js";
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

/** The cell at a bit, or for the bit between two rows, one just off the board. */
function cellOf(bit: number): Cell {
  const pair = Math.floor(bit / (2 * WIDEST + 1));
  const row = 2 * pair + Number(bit >= bitOf({ row: 2 * pair + 1, column: 0 }));
  return { row, column: bit - bitOf({ row, column: 0 }) };
}

/** By bit, each filled in when the cat first stands there. */
const surroundings = new Array<CellSet | undefined>(SET_BITS);
const distances = new Array<Uint8Array | undefined>(SET_BITS);

/** The steps from a cell to each bit, on an empty board. */
export function distancesFrom(bit: number): Uint8Array {
  return distances[bit] ?? measureFrom(bit);
}

function measureFrom(bit: number): Uint8Array {
  const cell = cellOf(bit);
  const steps = Uint8Array.from({ length: SET_BITS }, (_, other) => stepsBetween(cell, cellOf(other)));
  distances[bit] = steps;
  return steps;
}

/** The cell and its neighbours. */
export function around(bit: number): CellSet {
  return surroundings[bit] ?? surround(bit);
}

function surround(bit: number): CellSet {
  const cells = new CellSet().add(bit);
  for (const direction of DIRECTIONS) {
    const { row, column } = neighbour(cellOf(bit), direction);
    if (Math.min(row, column) >= 0 && Math.max(row, column) < WIDEST) cells.add(bitOf({ row, column }));
  }
  surroundings[bit] = cells;
  return cells;
}

export function bitAt(field: Field, index: number): number {
  return bitOf(cellAt(field, index));
}

export function freeSetOf(field: Field): CellSet {
  const set = new CellSet();
  for (let index = 0; index < field.free.length; index++) if (field.free[index]) set.add(bitAt(field, index));
  return set;
}

const edges = new Map<number, CellSet>();

/** Shared, so it must not be changed. */
export function edgeSetOf(field: Field): CellSet {
  const known = edges.get(field.grid.size);
  if (known) return known;
  const set = new CellSet();
  for (const index of field.grid.edge) set.add(bitAt(field, index));
  edges.set(field.grid.size, set);
  return set;
}
