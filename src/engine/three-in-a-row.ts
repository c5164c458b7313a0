import { type Cell, cellNamed, symbolAt } from "./cells.js";

/** The rows, columns and long diagonals of a 3×3 board. */
export const LINES: readonly (readonly Cell[])[] = [
  "a1 b1 c1",
  "a2 b2 c2",
  "a3 b3 c3",
  "a1 a2 a3",
  "b1 b2 b3",
  "c1 c2 c3",
  "a1 b2 c3",
  "c1 b2 a3",
].map((line) => line.split(" ").map(cellNamed));

export function linesOf(rows: readonly string[], symbol: string): (readonly Cell[])[] {
  return LINES.filter((line) => line.every((cell) => symbolAt(rows, cell) === symbol));
}

export function isThreeByThree(rows: readonly string[]): boolean {
  return rows.length === 3 && rows.every((row) => row.length === 3);
}
