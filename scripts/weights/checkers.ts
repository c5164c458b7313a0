import { MOST_MOVES } from "../../src/games/checkers/search/bits.js";
import { Board } from "../../src/games/checkers/search/board.js";
import { MAN, material, WEIGHT_COUNT } from "../../src/games/checkers/search/evaluation.js";
import { countBits } from "../../src/kit/index.js";
import { learn } from "./learn.js";

const FIRST_ROWS = 0xfff;
/** So shallow a search cannot finish an ending, so one this small or this idle is scored by its material. */
const FEW_PIECES = 5;
const IDLE_PLIES = 16;
const SURE_WIN = 10 * MAN;
/** A lead of this much is three quarters of the way to a sure win. */
const SCALE = 1.5 * MAN;

export function learnCheckers(): Int8Array {
  const weights = new Float32Array(WEIGHT_COUNT);
  const board = new Board(weights);
  const moves = new Int32Array(MOST_MOVES);
  function result(): number | undefined {
    const { own, foe, kings, idle } = board;
    if (board.listMoves(moves, 0) === 0) return -SURE_WIN;
    const isOver = !board.isPressed() && (countBits(own | foe) <= FEW_PIECES || idle >= IDLE_PLIES);
    return isOver ? material(own, foe, kings) : undefined;
  }
  return learn(
    {
      weights,
      board,
      restart: () => board.load(FIRST_ROWS, FIRST_ROWS << 20, 0),
      result,
      worth: (score) => SCALE * Math.tanh(score / SCALE),
    },
    [
      { games: 40_000, depth: 2, rate: 0.004 },
      { games: 40_000, depth: 2, rate: 0.002 },
      { games: 20_000, depth: 3, rate: 0.001 },
    ],
  );
}
