import { type Cell, cellName, cellsHolding, EMPTY, symbolAt } from "../../engine/cells.js";
import { present } from "../../engine/result.js";

export const CAT = "c";
export const MOUSE = "m";
export const OFF_BOARD = "-";

/** A point with the lines that leave it. */
export interface Point extends Cell {
  /** Its place in its board's `points`. */
  readonly index: number;
  readonly name: string;
  readonly rays: readonly Ray[];
}

export interface Ray {
  readonly next: Point;
  /** Where a jump over `next` lands, unless the board ends first. */
  readonly beyond: Point | undefined;
}

export interface Board {
  /** As position text, with no piece on it. */
  readonly shape: string;
  /** In reading order. */
  readonly points: readonly Point[];
  /** Every pair of joined points, once. */
  readonly lines: readonly (readonly [Point, Point])[];
  /** Has nothing for a corner outside the cross, or for text that is no cell's name. */
  readonly named: ReadonlyMap<string, Point>;
  readonly opening: readonly string[];
  readonly miceAtStart: number;
}

const DIRECTIONS: readonly Cell[] = [-1, 0, 1]
  .flatMap((row) => [-1, 0, 1].map((column) => ({ row, column })))
  .filter(({ row, column }) => row !== 0 || column !== 0);

function joinPoints(cells: readonly Cell[]): Point[] {
  const points = cells.map((cell, index) => ({ ...cell, index, name: cellName(cell), rays: [] as Ray[] }));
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

function boardOpening(text: string): Board {
  const opening = text.split("/");
  const shape = shapeOf(opening);
  const points = joinPoints(cellsHolding(shape.split("/"), EMPTY));
  return {
    shape,
    points,
    lines: points.flatMap((point) =>
      point.rays.filter(({ next }) => next.index > point.index).map(({ next }) => [point, next] as const),
    ),
    named: new Map(points.map((point) => [point.name, point])),
    opening,
    miceAtStart: cellsHolding(opening, MOUSE).length,
  };
}

export function shapeOf(rows: readonly string[]): string {
  return rows.join("/").replaceAll(CAT, EMPTY).replaceAll(MOUSE, EMPTY);
}

/** The full game's board. */
export const CROSS = boardOpening("--...--/--...--/......./...c.../mmmmmmm/--mmm--/--mmm--");
/** The short game's board. */
export const SQUARE = boardOpening("..c../...../...../...../mmmmm");

/** The board tells the two games apart, so position text needs no option beside it. */
export const isShort = (rows: readonly string[]): boolean => rows.length === SQUARE.opening.length;
export const boardOf = (rows: readonly string[]): Board => (isShort(rows) ? SQUARE : CROSS);

export function pointsHolding(rows: readonly string[], symbol: string): Point[] {
  return boardOf(rows).points.filter((point) => symbolAt(rows, point) === symbol);
}

export function catIn(rows: readonly string[]): Point {
  return present(
    boardOf(rows).points.find((point) => symbolAt(rows, point) === CAT),
    "a cat on the board",
  );
}
