import { type Cell, cellNamed, symbolAt } from "../engine/cells.js";
import type { Position } from "../engine/game.js";
import { SIDES, type Side } from "./x-and-o.js";

export const OPENING: Position<Side> = { rows: ["...", "...", "..."], turn: "x" };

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

export type LineFault =
  | { readonly reason: "piece-counts" }
  | { readonly reason: "two-winners" }
  | { readonly reason: "played-past-win" };

/** Why a typed position cannot have come about. */
export function faultOfLines({ rows, turn }: Position, hasPossibleCounts: boolean): LineFault | undefined {
  if (SIDES.every((side) => linesOf(rows, side).length > 0)) return { reason: "two-winners" };
  if (!hasPossibleCounts) return { reason: "piece-counts" };
  return linesOf(rows, turn).length > 0 ? { reason: "played-past-win" } : undefined;
}
