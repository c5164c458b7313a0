import { type Board, MAX_PLY } from "./board.js";
import { losesMaterial, worthOf } from "./exchange.js";
import { generate, moveStack } from "./moves.js";
import { KIND, originOf, promotionOf, QUEEN, targetOf } from "./squares.js";

/** A quiet move's merit stays within this, on either side of 0. */
export const MOST_MERIT = 8192;
// Ranks above and below those of the quiet moves.
export const REFUTATION = 1 << 16;
const CAPTURE = 1 << 18;
const BEST_BEFORE = 1 << 20;
export const LOSING = -(1 << 18);
/** Moves are told apart by their piece and destination. */
const MOVE_SORTS = 12 * 64;

function sortOf(piece: number, square: number): number {
  return 64 * (piece - 1 - 2 * (piece >> 3)) + ((square + (square & 7)) >> 1);
}

/** The nearer a merit is to its bound, the less it moves that way. */
function adjust(merits: Int16Array, index: number, change: number): void {
  const merit = merits[index] as number;
  merits[index] = merit + change - (merit * Math.abs(change)) / MOST_MERIT;
}

/** Lists moves so that the likeliest come first, and learns from each quiet move that refutes a line. */
export class MoveOrder {
  private readonly moves = moveStack();
  private readonly ranks = moveStack();
  /** How often a move has refuted a line: on the whole, and as the answer to each other move. */
  private readonly merits = new Int16Array(MOVE_SORTS);
  private readonly answers = new Int16Array(MOVE_SORTS * MOVE_SORTS);
  /** For each ply, the last two quiet moves that refuted a line there. */
  private readonly killers = new Int32Array(2 * (MAX_PLY + 1));

  constructor(private readonly board: Board) {}

  reset(): void {
    this.merits.fill(0);
    this.answers.fill(0);
    this.killers.fill(0);
  }

  isQuiet(move: number): boolean {
    return !this.board.victimOf(move) && promotionOf(move) !== QUEEN;
  }

  /** Lists the moves from `start`, and gives where they end. `previous` is the move that led here. */
  list(start: number, withQuiet: boolean, bestBefore: number, ply: number, previous: number): number {
    const { board, moves, ranks, killers } = this;
    const end = generate(board, moves, start, withQuiet);
    const answers = this.answersTo(previous);
    for (let index = start; index < end; index++) {
      const move = moves[index] as number;
      if (move === bestBefore) ranks[index] = BEST_BEFORE;
      else if (!this.isQuiet(move)) {
        const prize = worthOf(board.victimOf(move)) + worthOf(promotionOf(move));
        ranks[index] = CAPTURE + prize - (board.at(originOf(move)) & KIND);
      } else if (move === killers[2 * ply]) ranks[index] = REFUTATION + 2;
      else if (move === killers[2 * ply + 1]) ranks[index] = REFUTATION + 1;
      else {
        const sort = sortOf(board.at(originOf(move)), targetOf(move));
        ranks[index] = (this.merits[sort] as number) + (this.answers[answers + sort] as number);
      }
    }
    return end;
  }

  /** Brings the best of the moves that are left to `index`. Most lines end after a few, so they are not sorted. */
  next(index: number, end: number): number {
    const { moves, ranks } = this;
    for (;;) {
      let best = index;
      let rank = ranks[index] as number;
      for (let other = index + 1; other < end; other++) {
        if ((ranks[other] as number) <= rank) continue;
        best = other;
        rank = ranks[other] as number;
      }
      const move = moves[best] as number;
      if (rank > CAPTURE && rank < BEST_BEFORE && losesMaterial(this.board, move)) {
        ranks[best] = rank - CAPTURE + LOSING - MOST_MERIT;
        continue;
      }
      moves[best] = moves[index] as number;
      ranks[best] = ranks[index] as number;
      moves[index] = move;
      ranks[index] = rank;
      return move;
    }
  }

  rankAt(index: number): number {
    return this.ranks[index] as number;
  }

  /** The quiet move at `index` refuted the line, and those from `start` up to it did not. */
  reward(start: number, index: number, depth: number, ply: number, previous: number): void {
    const { moves, killers } = this;
    const move = moves[index] as number;
    if (killers[2 * ply] !== move) killers[2 * ply + 1] = killers[2 * ply] as number;
    killers[2 * ply] = move;
    const answers = this.answersTo(previous);
    const size = Math.min(1200, 16 * depth * (depth + 2));
    for (let each = start; each <= index; each++) {
      const tried = moves[each] as number;
      if (!this.isQuiet(tried)) continue;
      const sort = sortOf(this.board.at(originOf(tried)), targetOf(tried));
      adjust(this.merits, sort, each === index ? size : -size);
      adjust(this.answers, answers + sort, each === index ? 2 * size : -2 * size);
    }
  }

  /** Where the answers to the move just made begin. A pass has the place of a pawn's move to a1, which is none. */
  private answersTo(previous: number): number {
    return previous ? MOVE_SORTS * sortOf(this.board.at(targetOf(previous)), targetOf(previous)) : 0;
  }
}
