// A square is 16 × rank + file, counted from 0 at a1. Half of each rank is unused, so a step off the board sets a
// bit of OFF_BOARD, and the difference of two squares tells the line between them.

export const WHITE = 0;
export const BLACK = 8;

// A piece is a kind plus a colour. An empty square holds 0.
export const PAWN = 1;
export const KNIGHT = 2;
export const BISHOP = 3;
export const ROOK = 4;
export const QUEEN = 5;
export const KING = 6;
export const KIND = 7;
/** Each piece's letter in FEN. */
export const SYMBOLS = ".PNBRQK..pnbrqk";

export const OFF_BOARD = 0x88;
export const NOWHERE = -1;

/** A knight's leaps, the four diagonals, then the four straight lines. */
export const STEPS = Int8Array.of(33, 31, 18, 14, -14, -18, -31, -33, 17, 15, -15, -17, 16, 1, -1, -16);
/** By kind, where its part of STEPS begins and ends. */
export const FIRST_STEP = Int8Array.of(0, 0, 0, 8, 12, 8, 8);
export const END_STEP = Int8Array.of(0, 0, 8, 12, 16, 16, 16);

const MIDDLE = 119;
const REACH = new Uint8Array(2 * MIDDLE + 1);
const LINE = new Int8Array(2 * MIDDLE + 1);
for (let kind = KNIGHT; kind <= KING; kind++) {
  for (const step of STEPS.subarray(FIRST_STEP[kind], END_STEP[kind])) {
    for (let length = slides(kind) ? 7 : 1; length > 0; length--) {
      const index = MIDDLE + step * length;
      REACH[index] = (REACH[index] as number) | (1 << kind);
      if (kind === QUEEN) LINE[index] = step;
    }
  }
}

export function slides(kind: number): boolean {
  return kind >= BISHOP && kind <= QUEEN;
}

/** Whether a piece other than a pawn could make this move on an empty board. */
export function reaches(kind: number, from: number, to: number): boolean {
  return ((REACH[MIDDLE + to - from] as number) & (1 << kind)) !== 0;
}

/** The step that leads from one square to the other, or 0 if they share no line. */
export function stepBetween(from: number, to: number): number {
  return LINE[MIDDLE + to - from] as number;
}

export function forward(colour: number): number {
  return colour === WHITE ? 16 : -16;
}

/** From 0, on that colour's own back rank. */
export function rankFor(colour: number, square: number): number {
  return colour === WHITE ? square >> 4 : 7 - (square >> 4);
}

/** In king's steps. */
export function distance(one: number, other: number): number {
  return Math.max(Math.abs((one & 7) - (other & 7)), Math.abs((one >> 4) - (other >> 4)));
}

/** 0 for a dark square, 1 for a light one. */
export function shadeOf(square: number): number {
  return (square + (square >> 4)) & 1;
}

export function squareName(square: number): string {
  return `${"abcdefgh"[square & 7]}${(square >> 4) + 1}`;
}

export function squareNamed(name: string): number {
  return 16 * (Number(name[1]) - 1) + "abcdefgh".indexOf(name.charAt(0));
}

// The engine's move is one number: the origin, the destination, and the kind that a pawn becomes. 0 is no move.

export function packMove(from: number, to: number, promotion = 0): number {
  return from | (to << 7) | (promotion << 14);
}

export function originOf(move: number): number {
  return move & 127;
}

export function targetOf(move: number): number {
  return (move >> 7) & 127;
}

export function promotionOf(move: number): number {
  return move >> 14;
}

export function toUci(move: number): string {
  const promotion = promotionOf(move) ? SYMBOLS[BLACK | promotionOf(move)] : "";
  return `${squareName(originOf(move))}${squareName(targetOf(move))}${promotion}`;
}

export function fromUci(move: string): number {
  const promotion = SYMBOLS.indexOf(move[4] ?? ".") & KIND;
  return packMove(squareNamed(move), squareNamed(move.slice(2)), promotion);
}
