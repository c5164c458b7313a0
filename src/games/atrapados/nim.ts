import { opponentOf, type Side } from "../../kit/x-and-o.js";
import { type Board, gapOf, roomBehind, type Slide, slidesOf } from "./lanes.js";

function nimSum({ lanes }: Board): number {
  return lanes.reduce((sum, lane) => sum ^ gapOf(lane), 0);
}

/** Who wins if repetition and the move limit do not get in the way. That side cannot lose even if they do. */
export function favouriteOf(board: Board): Side {
  return nimSum(board) === 0 ? opponentOf(board.turn) : board.turn;
}

/** The slides that leave the gaps' XOR at zero, the furthest forward first. If there are any, that one advances. */
export function balancingSlides(board: Board): Slide[] {
  const sum = nimSum(board);
  if (sum === 0) return [];
  const advances = board.lanes.map(gapOf).map((gap) => gap - (gap ^ sum));
  return slidesOf(board)
    .filter(({ row, advance }) => advance === advances[row])
    .sort((one, other) => other.advance - one.advance);
}

/**
 * Equally good slides by Nim alone. The favourite always advances, so a retreat gains the other side nothing.
 * That side takes single steps, which leave the most room for a mistake, and gives way at once when none is left.
 */
export function nimSlides(board: Board): Slide[] {
  const balancing = balancingSlides(board);
  if (balancing.length > 0) return balancing.filter(({ advance }) => advance === balancing[0]?.advance);
  const slides = slidesOf(board);
  const advances = slides.map(({ advance }) => advance);
  const wanted = advances.includes(1) ? 1 : Math.min(...advances);
  return slides.filter(({ advance }) => advance === wanted);
}

/**
 * The plies that the favourite needs against the longest defence, repetitions aside. That defence steps into the
 * gap with the fewest factors of two, or back when no gap is left, so the favourite gains only one cell a move.
 */
export function pliesToFinish(board: Board): number {
  const defender = opponentOf(favouriteOf(board));
  const cellsToGo = board.lanes.reduce((sum, lane) => sum + gapOf(lane) + roomBehind(lane, defender), 0);
  const [furthest] = balancingSlides(board);
  return furthest ? 1 + 2 * (cellsToGo - furthest.advance) : 2 * cellsToGo;
}
