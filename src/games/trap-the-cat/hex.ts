import type { Cell } from "../../engine/cells.js";

/** Clockwise from the west. */
export const DIRECTIONS = ["w", "nw", "ne", "e", "se", "sw"] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const ARROWS: Readonly<Record<Direction, string>> = {
  w: "←",
  nw: "↖",
  ne: "↗",
  e: "→",
  se: "↘",
  sw: "↙",
};

/** Rows 2, 4, 6… sit half a cell to the right. The result may be off the board. */
export function neighbour({ row, column }: Cell, direction: Direction): Cell {
  const left = column - 1 + (row & 1);
  switch (direction) {
    case "w":
      return { row, column: column - 1 };
    case "nw":
      return { row: row - 1, column: left };
    case "ne":
      return { row: row - 1, column: left + 1 };
    case "e":
      return { row, column: column + 1 };
    case "se":
      return { row: row + 1, column: left + 1 };
    case "sw":
      return { row: row + 1, column: left };
  }
}

export function sameCell(one: Cell, other: Cell): boolean {
  return one.row === other.row && one.column === other.column;
}

/** None unless the cells touch. */
export function directionBetween(from: Cell, to: Cell): Direction | undefined {
  return DIRECTIONS.find((direction) => sameCell(neighbour(from, direction), to));
}

export function isEdge({ row, column }: Cell, size: number): boolean {
  return row === 0 || column === 0 || row === size - 1 || column === size - 1;
}

/** Where a cell is drawn, with touching cells one unit apart. */
export function pointOf({ row, column }: Cell): { readonly x: number; readonly y: number } {
  return { x: column + (row & 1) / 2, y: (row * Math.sqrt(3)) / 2 };
}

/** In steps, on an empty board. */
export function stepsBetween(one: Cell, other: Cell): number {
  const down = Math.abs(one.row - other.row);
  const across = Math.abs(pointOf(one).x - pointOf(other).x);
  return down + Math.max(0, across - down / 2);
}
