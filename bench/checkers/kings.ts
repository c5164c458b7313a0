import { bitsOf, cellOfSquare, KINGS, SIZE, type Side } from "../../src/games/checkers/rules.js";
import { SQUARES } from "../../src/games/checkers/search/bits.js";
import { AT_ONCE, kingsWorth } from "../../src/games/checkers/search/kings.js";
import { EMPTY, type Position, type Random, shuffled, withSymbol } from "../../src/kit/index.js";

/** A random position of kings that Black, to move, wins, but in no fewer than `leastMoves` of both sides. */
export function wonEnding(black: number, white: number, leastMoves: number, random: Random): Position<Side> {
  for (;;) {
    const squares = shuffled([...Array(SQUARES).keys()], random).slice(0, black + white);
    const rows = squares.reduce(
      (board, square, index) =>
        withSymbol(board, cellOfSquare(square), index < black ? KINGS.black : KINGS.white),
      Array<string>(SIZE).fill(EMPTY.repeat(SIZE)),
    );
    const worth = kingsWorth(...bitsOf({ rows, turn: "black" })) ?? 0;
    if (worth > 0 && AT_ONCE - worth >= leastMoves) return { rows, turn: "black" };
  }
}
