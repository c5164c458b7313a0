import { symbolAt } from "../../engine/cells.js";
import type { Outcome, Position } from "../../engine/game.js";
import { boardOf, CAT, CROSS, isShort, MOUSE } from "./board.js";
import { isTrapped, movesOnBoard, type Side } from "./moves.js";

export type Ending = "trapped" | "ten-captures" | "two-captures" | "cheese" | "mice-stuck";

export type CatAndMicePosition = Position<Side>;

/** In both games the cat has won when no more than this many mice are left. */
export const TOO_FEW_MICE = 3;
/** The mice have won the short game when this many stand on the top row, where the cheese is. */
export const MICE_TO_FEED = 3;

/** A position's key is the sum of its pieces' terms, plus 1 on the mice's turn. It is exact, in 40 bits. */
export const CAT_TERMS = Float64Array.from(CROSS.points, ({ index }) => 2 * index);
export const MOUSE_TERMS = Float64Array.from(CROSS.points, ({ index }) => 2 ** (7 + index));

export function keyOf({ rows, turn }: Position<Side>): number {
  let key = turn === "mice" ? 1 : 0;
  for (const point of boardOf(rows).points) {
    const symbol = symbolAt(rows, point);
    if (symbol === MOUSE) key += MOUSE_TERMS[point.index] as number;
    else if (symbol === CAT) key += CAT_TERMS[point.index] as number;
  }
  return key;
}

export function opponentOf(side: Side): Side {
  return side === "cat" ? "mice" : "cat";
}

export function miceLeft(rows: readonly string[]): number {
  let count = 0;
  for (const row of rows) for (let at = row.indexOf(MOUSE); at >= 0; at = row.indexOf(MOUSE, at + 1)) count++;
  return count;
}

export const miceFed = (rows: readonly string[]): number => miceLeft(rows.slice(0, 1));

const won = (winner: Side, reason: Ending): Outcome<Side> => ({ winner, reason });

export function outcome(position: CatAndMicePosition): Outcome<Side> | undefined {
  const { rows, turn } = position;
  if (miceLeft(rows) <= TOO_FEW_MICE) return won("cat", isShort(rows) ? "two-captures" : "ten-captures");
  if (isShort(rows) && miceFed(rows) >= MICE_TO_FEED) return won("mice", "cheese");
  if (turn === "cat" && isTrapped(rows)) return won("mice", "trapped");
  // On the cross the mice always have a move: no single point cuts it in two, so one cat cannot shut them in.
  if (!isShort(rows)) return undefined;
  return turn === "mice" && movesOnBoard(position).length === 0 ? won("cat", "mice-stuck") : undefined;
}
