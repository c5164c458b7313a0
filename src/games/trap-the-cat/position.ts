import { type Cell, EMPTY, symbolAt } from "../../engine/cells.js";
import type { Outcome, Position } from "../../engine/game.js";
import { DIRECTIONS, type Direction, isEdge, neighbour } from "./hex.js";

export const SIDES = ["trapper", "cat"] as const;
export type Side = (typeof SIDES)[number];
export type Ending = "escaped" | "trapped" | "walled-in";

export const BLOCKED = "#";
export const CAT = "c";

export interface TrapPosition extends Position<Side> {
  /** The cat's last step, which the classic trapper expects again. It changes no rule. */
  readonly heading?: Direction;
}

export function catOf(rows: readonly string[]): Cell {
  const row = rows.findIndex((text) => text.includes(CAT));
  return { row, column: rows[row]?.indexOf(CAT) ?? -1 };
}

export function isFree(rows: readonly string[], cell: Cell): boolean {
  return symbolAt(rows, cell) === EMPTY;
}

/** The free cells beside the cat, clockwise from the west. */
export function stepsOf(rows: readonly string[]): { readonly direction: Direction; readonly cell: Cell }[] {
  const cat = catOf(rows);
  return DIRECTIONS.map((direction) => ({ direction, cell: neighbour(cat, direction) })).filter(({ cell }) =>
    isFree(rows, cell),
  );
}

export function outcome({ rows, turn }: TrapPosition): Outcome<Side> | undefined {
  const cat = catOf(rows);
  if (isEdge(cat, rows.length)) return { winner: "cat", reason: "escaped" satisfies Ending };
  // Only a typed position can leave the trapper with nothing to block, and then the cat has no step either.
  const canMove =
    turn === "cat"
      ? DIRECTIONS.some((direction) => isFree(rows, neighbour(cat, direction)))
      : rows.some((text) => text.includes(EMPTY));
  return canMove ? undefined : { winner: "trapper", reason: "trapped" satisfies Ending };
}
