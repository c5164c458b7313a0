import { movesOn, type SearchBoard } from "../../src/kit/index.js";
import { check, count } from "../report.js";

/** How many sequences of `length` moves start here. */
export function sequences(board: SearchBoard, length: number): number {
  const moves = movesOn(board);
  if (length === 1) return moves.length;
  let sum = 0;
  for (const move of moves) {
    board.make(move);
    sum += sequences(board, length - 1);
    board.unmake(move);
  }
  return sum;
}

/** `known` are the published numbers of move sequences of length 1, 2, 3 and so on. */
export function checkCounts(opening: SearchBoard, known: readonly number[]): void {
  const found = known.map((_, index) => sequences(opening, index + 1));
  check(`the move sequences number ${known.map(count).join("; ")}`, found.join() === known.join());
}
