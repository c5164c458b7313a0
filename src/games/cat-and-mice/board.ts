import { type Cell, cellName, cellsHolding, EMPTY, symbolAt } from "../../engine/cells.js";
import { present } from "../../engine/result.js";

export const CAT = "c";
export const MOUSE = "m";
export const OFF_BOARD = "-";

export const EMPTY_BOARD: readonly string[] = "--...--/--...--/......./......./......./--...--/--...--".split(
  "/",
);

/** The 33 points of the cross, in reading order. */
export const POINTS: readonly Cell[] = cellsHolding(EMPTY_BOARD, EMPTY);

/** A point with the lines that leave it. */
export interface Point extends Cell {
  /** Its place in `POINTS`. */
  readonly index: number;
  readonly name: string;
  readonly rays: readonly Ray[];
}

export interface Ray {
  readonly next: Point;
  /** Where a jump over `next` lands, unless the board ends first. */
  readonly beyond: Point | undefined;
}

const DIRECTIONS: readonly Cell[] = [-1, 0, 1]
  .flatMap((row) => [-1, 0, 1].map((column) => ({ row, column })))
  .filter(({ row, column }) => row !== 0 || column !== 0);

function joinPoints(): Point[] {
  const points = POINTS.map((cell, index) => ({ ...cell, index, name: cellName(cell), rays: [] as Ray[] }));
  const at = (row: number, column: number): Point | undefined =>
    points.find((point) => point.row === row && point.column === column);
  for (const { row, column, rays } of points) {
    const hasDiagonals = (row + column) % 2 === 0;
    for (const way of DIRECTIONS) {
      const next = at(row + way.row, column + way.column);
      if (!next || (way.row !== 0 && way.column !== 0 && !hasDiagonals)) continue;
      rays.push({ next, beyond: at(row + 2 * way.row, column + 2 * way.column) });
    }
  }
  return points;
}

/** `POINTS`, in the same order, joined up. */
export const NETWORK: readonly Point[] = joinPoints();

/** Every pair of joined points, once. */
export const LINES: readonly (readonly [Cell, Cell])[] = NETWORK.flatMap(({ index, row, column, rays }) =>
  rays
    .filter(({ next }) => next.index > index)
    .map(({ next }): [Cell, Cell] => [
      { row, column },
      { row: next.row, column: next.column },
    ]),
);

const BY_NAME = new Map(NETWORK.map((point) => [point.name, point]));

/** None for a corner outside the cross, or for text that is no cell's name. */
export function pointNamed(name: string): Point | undefined {
  return BY_NAME.get(name);
}

export function pointsHolding(rows: readonly string[], symbol: string): Point[] {
  return NETWORK.filter((point) => symbolAt(rows, point) === symbol);
}

export function catIn(rows: readonly string[]): Point {
  return present(
    NETWORK.find((point) => symbolAt(rows, point) === CAT),
    "a cat on the board",
  );
}
