import type { Board } from "./board.js";
import { BLACK, KIND, NOWHERE, originOf, targetOf } from "./squares.js";

const WORTH = Int16Array.of(0, 100, 300, 300, 500, 900, 10_000);

/** As beginners learn it, in hundredths of a pawn. */
export function worthOf(piece: number): number {
  return WORTH[piece & KIND] as number;
}

/** What the piece on `from` wins by taking `prize` on `to`, if both sides go on taking there while it pays. */
function gainOf(board: Board, from: number, to: number, prize: number): number {
  const piece = board.at(from);
  board.cells[from] = 0;
  const answer = board.attackerOf(to, (piece & BLACK) ^ BLACK);
  const loss = answer === NOWHERE ? 0 : Math.max(0, gainOf(board, answer, to, worthOf(piece)));
  board.cells[from] = piece;
  return prize - loss;
}

/** The material that a move wins or loses on its own destination. Pins are ignored. */
export function exchange(board: Board, move: number): number {
  return gainOf(board, originOf(move), targetOf(move), worthOf(board.victimOf(move)));
}

export function losesMaterial(board: Board, move: number): boolean {
  return worthOf(board.victimOf(move)) < worthOf(board.at(originOf(move))) && exchange(board, move) < 0;
}
