import { type Cell, cellName, EMPTY, namesHolding } from "../../engine/cells.js";
import type { CommonFault, Move } from "../../engine/game.js";
import { readCells, readPosition } from "../../engine/notation.js";
import { accept, type Result, refuse } from "../../engine/result.js";
import { ARROWS, DIRECTIONS, directionBetween, isEdge, neighbour, sameCell } from "./hex.js";
import { BLOCKED, CAT, catOf, isFree, SIDES, stepsOf, type TrapPosition } from "./position.js";
import { isSize, SIZES } from "./setup.js";

export type MoveFault =
  | { readonly reason: "already-blocked"; readonly cell: string }
  | { readonly reason: "block-on-cat"; readonly cell: string }
  | { readonly reason: "direction-for-trapper" }
  | { readonly reason: "step-blocked"; readonly cell: string; readonly steps: readonly Move[] }
  | { readonly reason: "step-too-long"; readonly cell: string; readonly steps: readonly Move[] }
  | { readonly reason: "standing-still"; readonly cell: string; readonly steps: readonly Move[] }
  | { readonly reason: "not-the-cat"; readonly cell: string; readonly steps: readonly Move[] }
  | { readonly reason: "no-such-direction" };

export type PositionFault =
  | { readonly reason: "wrong-shape"; readonly sizes: readonly number[] }
  | { readonly reason: "no-cat" }
  | { readonly reason: "two-cats" }
  | { readonly reason: "played-past-win" };

/** Directions that people try, but hexagons in rows do not have. */
const STRAIGHT_UP_OR_DOWN = ["n", "s", "↑", "↓"];

function parseBlock(rows: readonly string[], target: Cell): Result<Move, MoveFault> {
  const cell = cellName(target);
  if (isFree(rows, target)) return accept(cell);
  return refuse({ reason: sameCell(target, catOf(rows)) ? "block-on-cat" : "already-blocked", cell });
}

function parseStep(rows: readonly string[], origin: Cell, target: Cell): Result<Move, MoveFault> {
  const steps = stepsOf(rows).map((step) => cellName(step.cell));
  const cell = cellName(target);
  if (!sameCell(origin, catOf(rows))) return refuse({ reason: "not-the-cat", cell: cellName(origin), steps });
  if (steps.includes(cell)) return accept(cell);
  if (sameCell(origin, target)) return refuse({ reason: "standing-still", cell, steps });
  return refuse({ reason: directionBetween(origin, target) ? "step-blocked" : "step-too-long", cell, steps });
}

export function parseMove(position: TrapPosition, text: string): Result<Move, CommonFault | MoveFault> {
  const { rows, turn } = position;
  const cat = catOf(rows);

  const word = text.replace(/[\s.-]/g, "");
  const direction = DIRECTIONS.find((known) => word === known || word === ARROWS[known]);
  if (direction || STRAIGHT_UP_OR_DOWN.includes(word)) {
    if (turn === "trapper") return refuse({ reason: "direction-for-trapper" });
    return direction
      ? parseStep(rows, cat, neighbour(cat, direction))
      : refuse({ reason: "no-such-direction" });
  }

  const cells = readCells(rows, text);
  if (!cells.ok) return cells;
  const [first, second, third] = cells.value;
  if (!first || third || (second && turn === "trapper")) return refuse({ reason: "unreadable-move" });
  if (turn === "trapper") return parseBlock(rows, first);
  return second ? parseStep(rows, first, second) : parseStep(rows, cat, first);
}

export function parsePosition(text: string): Result<TrapPosition, CommonFault | PositionFault> {
  // A phone turns three typed dots into one ellipsis, which `readPosition` folds back.
  const read = readPosition(text, [EMPTY, BLOCKED, CAT], SIDES);
  if (!read.ok) return read;
  const { rows, turn } = read.value;
  if (!isSize(rows.length) || rows.some((row) => row.length !== rows.length)) {
    return refuse({ reason: "wrong-shape", sizes: SIZES });
  }
  const cats = namesHolding(rows, CAT).length;
  if (cats !== 1) return refuse({ reason: cats === 0 ? "no-cat" : "two-cats" });
  if (turn === "cat" && isEdge(catOf(rows), rows.length)) return refuse({ reason: "played-past-win" });
  return read;
}
