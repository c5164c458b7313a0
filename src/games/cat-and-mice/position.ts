import { symbolAt } from "../../engine/cells.js";
import type { Outcome, Position } from "../../engine/game.js";
import { drawByHistory, type History, startHistory } from "../../engine/history.js";
import { CAT, MOUSE, NETWORK } from "./board.js";
import { isTrapped, type Side } from "./moves.js";

export type Ending = "trapped" | "ten-captures";

export interface CatAndMicePosition extends Position<Side> {
  readonly history: History;
}

export const MICE_AT_START = 13;
/** The cat has won when no more than this many mice are left. */
export const TOO_FEW_MICE = 3;

/** A position's key is the sum of its pieces' terms, plus 1 on the mice's turn. It is exact, in 40 bits. */
export const CAT_TERMS = Float64Array.from(NETWORK, ({ index }) => 2 * index);
export const MOUSE_TERMS = Float64Array.from(NETWORK, ({ index }) => 2 ** (7 + index));

export function keyOf({ rows, turn }: Position<Side>): number {
  let key = turn === "mice" ? 1 : 0;
  for (const point of NETWORK) {
    const symbol = symbolAt(rows, point);
    if (symbol === MOUSE) key += MOUSE_TERMS[point.index] as number;
    else if (symbol === CAT) key += CAT_TERMS[point.index] as number;
  }
  return key;
}

export function withoutPast({ rows, turn }: Position<Side>): CatAndMicePosition {
  return { rows, turn, history: startHistory(keyOf({ rows, turn })) };
}

export function opponentOf(side: Side): Side {
  return side === "cat" ? "mice" : "cat";
}

export function miceLeft(rows: readonly string[]): number {
  let count = 0;
  for (const row of rows) for (let at = row.indexOf(MOUSE); at >= 0; at = row.indexOf(MOUSE, at + 1)) count++;
  return count;
}

/** The mice always have a move: no single point cuts the board in two, so one cat cannot shut them in. */
export function outcome({ rows, turn, history }: CatAndMicePosition): Outcome<Side> | undefined {
  if (miceLeft(rows) <= TOO_FEW_MICE) return { winner: "cat", reason: "ten-captures" satisfies Ending };
  if (turn === "cat" && isTrapped(rows)) return { winner: "mice", reason: "trapped" satisfies Ending };
  return drawByHistory(history);
}
