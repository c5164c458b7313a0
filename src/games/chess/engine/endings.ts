import type { Board } from "./board.js";
import { BISHOP, BLACK, distance, KING, KNIGHT, PAWN, shadeOf } from "./squares.js";

/** In a rook's single steps. */
function walk(one: number, other: number): number {
  return Math.abs((one & 7) - (other & 7)) + Math.abs((one >> 4) - (other >> 4));
}

/** Leads the search towards mate on a bare king: drive it to a corner, and come close. */
export function matingBonus(board: Board, leader: number): number {
  const loser = leader ^ BLACK;
  if (board.count(loser | PAWN) || board.force(loser) || board.force(leader) < 5) return 0;
  const king = board.squareOf(loser | KING);
  const dark = Math.min(walk(king, 0x00), walk(king, 0x77));
  const light = Math.min(walk(king, 0x07), walk(king, 0x70));
  const closeness = 14 - walk(king, board.squareOf(leader | KING));
  // A bishop and a knight can force mate only in a corner of the bishop's shade.
  if (board.force(leader) === 6 && board.count(leader | BISHOP) === 1) {
    return 300 + 60 * (7 - (shadeOf(board.squareOf(leader | BISHOP)) ? light : dark)) + 15 * closeness;
  }
  return 300 + 30 * (7 - Math.min(dark, light)) + 15 * closeness;
}

/** A rook's pawn cannot drive the king from its corner, unless a bishop covers that corner. */
function isCornerHeld(board: Board, leader: number): boolean {
  const pawn = board.squareOf(leader | PAWN);
  if (board.count(leader | PAWN) !== 1 || (pawn & 7) % 7 !== 0) return false;
  const corner = (pawn & 7) + (leader === BLACK ? 0x00 : 0x70);
  const hasWrongBishop =
    board.count(leader | BISHOP) === 1 && shadeOf(board.squareOf(leader | BISHOP)) !== shadeOf(corner);
  return (
    board.force(leader) === (hasWrongBishop ? 3 : 0) &&
    distance(board.squareOf((leader ^ BLACK) | KING), corner) < 2
  );
}

/** How much of a lead counts, from 0 to 1, in endings that are known to be hard to win. */
export function winnableShare(board: Board, leader: number): number {
  const loser = leader ^ BLACK;
  const force = board.force(leader);
  if (!board.count(leader | PAWN)) {
    if (force < 5 || (force === 6 && board.count(leader | KNIGHT) === 2)) return 1 / 32;
    if (force - board.force(loser) < 4) return 1 / 8;
  }
  if (force > 3) return 1;
  if (isCornerHeld(board, leader)) return 1 / 16;
  const hasBishopsOnly =
    board.count(leader | BISHOP) && board.count(loser | BISHOP) && board.force(loser) === 3;
  return hasBishopsOnly &&
    shadeOf(board.squareOf(leader | BISHOP)) !== shadeOf(board.squareOf(loser | BISHOP))
    ? 1 / 2
    : 1;
}
