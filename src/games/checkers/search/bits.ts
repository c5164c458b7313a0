// A set of dark cells is one 32-bit integer, in reading order. The board is always seen so that the side to
// move plays down it, as Black does: for White it is turned half round.

import { lowestBit } from "../../../kit/index.js";

export const SQUARES = 32;
/** Down and left, down and right, then the two that only a king may take. Direction `3 - d` is opposite `d`. */
const DIRECTIONS = 4;
const MAN_DIRECTIONS = 2;
/** More than any position has. */
export const MOST_MOVES = 128;
/** 40 moves by each side with no capture and no move of a man make a draw. */
export const IDLE_LIMIT = 80;
export const FAR_ROW = 0xf0000000 | 0;

const EVEN_ROWS = 0x0f0f0f0f;
const ODD_ROWS = ~EVEN_ROWS;
const EVEN_ROWS_INNER = 0x07070707;
const ODD_ROWS_INNER = 0xe0e0e0e0 | 0;

/** Every cell of the set, one step on. What would leave the board is dropped. */
export function stepped(set: number, direction: number): number {
  if (direction === 0) return ((set & EVEN_ROWS) << 4) | ((set & ODD_ROWS_INNER) << 3);
  if (direction === 1) return ((set & EVEN_ROWS_INNER) << 5) | ((set & ODD_ROWS) << 4);
  if (direction === 2) return ((set & EVEN_ROWS) >>> 4) | ((set & ODD_ROWS_INNER) >>> 5);
  return ((set & EVEN_ROWS_INNER) >>> 3) | ((set & ODD_ROWS) >>> 4);
}

export function turned(set: number): number {
  let bits = ((set >>> 1) & 0x55555555) | ((set & 0x55555555) << 1);
  bits = ((bits >>> 2) & 0x33333333) | ((bits & 0x33333333) << 2);
  bits = ((bits >>> 4) & 0x0f0f0f0f) | ((bits & 0x0f0f0f0f) << 4);
  bits = ((bits >>> 8) & 0x00ff00ff) | ((bits & 0x00ff00ff) << 8);
  return (bits >>> 16) | (bits << 16);
}

/** `down` may move down the board, and `up` up it. */
export function canStep(down: number, up: number, empty: number): boolean {
  return ((stepped(down, 0) | stepped(down, 1) | stepped(up, 2) | stepped(up, 3)) & empty) !== 0;
}

/** The pieces of `down` and `up` that can jump. */
export function jumpers(down: number, up: number, prey: number, empty: number): number {
  return (
    (down & (stepped(stepped(empty, 3) & prey, 3) | stepped(stepped(empty, 2) & prey, 2))) |
    (up & (stepped(stepped(empty, 1) & prey, 1) | stepped(stepped(empty, 0) & prey, 0)))
  );
}

// A move is its first square in 5 bits, then 2 bits for the direction of each of up to nine jumps, or of its
// one step, and above those the number of jumps.
const DIRECTIONS_AT = 5;
const JUMPS_AT = 23;

function stepMove(square: number, direction: number): number {
  return square | (direction << DIRECTIONS_AT);
}

/** A capture starts as its square alone. */
function withJump(move: number, direction: number): number {
  return (move | (direction << (DIRECTIONS_AT + 2 * jumpsOf(move)))) + (1 << JUMPS_AT);
}

export function originOf(move: number): number {
  return move & (SQUARES - 1);
}

export function jumpsOf(move: number): number {
  return move >>> JUMPS_AT;
}

export function directionOf(move: number, leg: number): number {
  return (move >>> (DIRECTIONS_AT + 2 * leg)) & 3;
}

/** Writes every way to finish the capture `move`, whose piece now stands on `piece`. Gives the list's new end. */
function listJumps(
  move: number,
  piece: number,
  directions: number,
  prey: number,
  empty: number,
  into: Int32Array,
  at: number,
): number {
  let end = at;
  for (let direction = 0; direction < directions; direction++) {
    const over = stepped(piece, direction) & prey;
    const to = stepped(over, direction) & empty;
    if (to !== 0) end = listJumps(withJump(move, direction), to, directions, prey ^ over, empty, into, end);
  }
  if (end === at) into[end++] = move;
  return end;
}

/** Writes the legal moves from `at` on, and says where they end. */
export function listMoves(own: number, foe: number, kings: number, into: Int32Array, at: number): number {
  const empty = ~(own | foe);
  let end = at;
  for (let left = jumpers(own, own & kings, foe, empty); left !== 0; left &= left - 1) {
    const piece = left & -left;
    const directions = piece & kings ? DIRECTIONS : MAN_DIRECTIONS;
    end = listJumps(lowestBit(piece), piece, directions, foe, empty | piece, into, end);
  }
  if (end > at) return end;
  for (let direction = 0; direction < DIRECTIONS; direction++) {
    const movers = (direction < MAN_DIRECTIONS ? own : own & kings) & stepped(empty, 3 - direction);
    for (let left = movers; left !== 0; left &= left - 1) into[end++] = stepMove(lowestBit(left), direction);
  }
  return end;
}
