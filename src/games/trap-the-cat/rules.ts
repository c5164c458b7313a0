import { cellName, cellNamed, EMPTY, namesHolding, withSymbol } from "../../engine/cells.js";
import type { Move, Outcome } from "../../engine/game.js";
import { present } from "../../engine/result.js";
import { fieldOf, isWalledIn } from "./field.js";
import { directionBetween } from "./hex.js";
import {
  BLOCKED,
  CAT,
  catOf,
  type Ending,
  isFree,
  outcome,
  type Side,
  stepsOf,
  type TrapPosition,
} from "./position.js";

export function moves({ rows, turn }: TrapPosition): Move[] {
  return turn === "cat" ? stepsOf(rows).map(({ cell }) => cellName(cell)) : namesHolding(rows, EMPTY);
}

/** A restart replays every live match, and the trapper has a hundred moves to list. */
export function isLegal({ rows, turn }: TrapPosition, move: Move): boolean {
  const target = cellNamed(move);
  if (!isFree(rows, target) || cellName(target) !== move) return false;
  return turn === "trapper" || directionBetween(catOf(rows), target) !== undefined;
}

export function play(position: TrapPosition, move: Move): TrapPosition {
  const { rows, turn } = position;
  const target = cellNamed(move);
  if (turn === "trapper") return { ...position, rows: withSymbol(rows, target, BLOCKED), turn: "cat" };
  const cat = catOf(rows);
  const heading = present(directionBetween(cat, target), "a step to a neighbour");
  return { rows: withSymbol(withSymbol(rows, cat, EMPTY), target, CAT), turn: "trapper", heading };
}

export function foregoneWin(position: TrapPosition): Outcome<Side> | undefined {
  if (outcome(position) || !isWalledIn(fieldOf(position.rows))) return undefined;
  return { winner: "trapper", reason: "walled-in" satisfies Ending };
}
