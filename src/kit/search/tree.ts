import { PROVEN, type SearchBoard, WIN } from "./board.js";
import { MoveStack } from "./move-stack.js";
import {
  AT_LEAST,
  AT_MOST,
  boundIn,
  depthIn,
  EXACT,
  entryOf,
  scoreIn,
  TO_THE_END,
  TranspositionTable,
} from "./table.js";

export const MAX_DEPTH = 96;
/** Urgent moves go on past the depth. */
const MAX_PLY = 128;
/** Sets apart the keys of one position at different plies, and keeps them exact. */
const PLY_SPAN = 2 ** 45;
const PASS_REDUCTION = 3;

export interface Limits {
  readonly maxNodes: number;
  /** Asked at every node. A search that a clock ends is not repeatable. */
  readonly isLate?: (() => boolean) | undefined;
  /** The keys of the positions whose next appearance draws. */
  readonly drawn?: readonly number[];
  /** The plies until the limit of moves draws the match. */
  readonly pliesLeft?: number;
  /** What a draw is worth to the side that moves at the root. The default is 0. */
  readonly drawScore?: number;
  /** Uses neither `reduction` nor `passing`: slower, but it can prove a draw. */
  readonly exhaustive?: boolean;
}

/** The table counts a win's plies from its own position, the search from the root. */
function shifted(score: number, plies: number): number {
  if (score >= PROVEN) return score + plies;
  return score <= -PROVEN ? score - plies : score;
}

/** Alpha-beta below the root. One search runs at a time, and nothing outlives `begin`. */
export class Tree {
  nodes = 0;
  /** How many scores rested on an opinion. While it stays the same, a draw is a proof too. */
  guesses = 0;
  /** Once the budget is spent, scores mean nothing. */
  stopped = false;
  private board!: SearchBoard;
  private readonly table = new TranspositionTable();
  private readonly stack = new MoveStack(MAX_PLY + 1);
  private maxNodes = 0;
  private isLate: Limits["isLate"];
  private drawn: readonly number[] = [];
  private pliesLeft = 0;
  private drawScore = 0;
  private rootSide = 0;
  private exhaustive = false;

  begin(board: SearchBoard, limits: Limits, maxDepth: number): void {
    this.board = board;
    this.nodes = this.guesses = 0;
    this.stopped = false;
    this.maxNodes = Math.floor(Math.min(limits.maxNodes, Number.MAX_SAFE_INTEGER));
    this.isLate = limits.isLate;
    this.drawn = limits.drawn ?? [];
    this.pliesLeft = limits.pliesLeft ?? WIN;
    this.drawScore = limits.drawScore ?? 0;
    this.rootSide = board.side;
    this.exhaustive = limits.exhaustive ?? false;
    // A shallow search stores little, and emptying a large table would take longer than the search.
    this.table.reset(Math.min(limits.maxNodes, 8 * 4 ** maxDepth));
    this.stack.reset();
  }

  /** For the side that makes the move at `ply`, with `depth` plies more after it. */
  scoreMove(move: number, depth: number, ply: number, alpha: number, beta: number): number {
    const { board } = this;
    const { side } = board;
    board.make(move);
    const score =
      board.side === side
        ? this.search(depth, ply + 1, alpha, beta)
        : 0 - this.search(depth, ply + 1, 0 - beta, 0 - alpha);
    board.unmake(move);
    return score;
  }

  private search(depth: number, ply: number, alpha: number, beta: number): number {
    if (this.nodes >= this.maxNodes || this.isLate?.()) this.stopped = true;
    if (this.stopped) return 0;
    this.nodes++;
    const result = this.board.result();
    if (result) return result > 0 ? WIN - ply : ply - WIN;
    if (result === 0 || this.isDrawnByHistory(ply)) {
      return this.board.side === this.rootSide ? this.drawScore : 0 - this.drawScore;
    }
    return depth > 0 ? this.searchAll(depth, ply, alpha, beta) : this.searchUrgent(ply, alpha, beta);
  }

  /** A position that only comes back within the search is none: counting it one made bots keep fewer results. */
  private isDrawnByHistory(ply: number): boolean {
    const { drawn } = this;
    if (drawn.length > 0) {
      const { key } = this.board;
      for (let index = 0; index < drawn.length; index++) if (drawn[index] === key) return true;
    }
    return ply >= this.pliesLeft;
  }

  private searchAll(depth: number, ply: number, alpha: number, beta: number): number {
    const { board, table, stack } = this;
    // Near the limit of moves, the same position is worth something else at another ply.
    const key = this.pliesLeft > MAX_PLY ? board.key : board.key - ply * PLY_SPAN;
    const slot = table.slotOf(key);
    const entry = table.entryAt(slot, key);
    const remembered = table.moveAt(slot);
    if (depthIn(entry) >= depth) {
      const known = shifted(scoreIn(entry), -ply);
      const bound = boundIn(entry);
      if (bound === EXACT || (bound === AT_LEAST ? known >= beta : known <= alpha)) {
        if (depthIn(entry) !== TO_THE_END) this.guesses++;
        return known;
      }
    }

    // A cut returns its bound, which must then be no proof.
    const { passing } = board;
    if (
      passing &&
      beta === alpha + 1 &&
      !this.exhaustive &&
      Math.abs(beta) < PROVEN - 1 &&
      passing.isSafe()
    ) {
      this.guesses++;
      const standing = board.evaluate();
      if (standing >= beta) {
        passing.pass();
        const afterPass = 0 - this.search(depth - PASS_REDUCTION, ply + 1, 0 - beta, 1 - beta);
        passing.pass();
        if (afterPass >= beta) return beta;
      }
      if (depth <= 2 && standing + passing.margin * depth <= alpha) return alpha;
    }

    const guessesBefore = this.guesses;
    const start = stack.top;
    let bestMove = remembered;
    // The table's move often settles the node, and then no other is even listed.
    let best = entry === 0 ? ply - WIN : this.scoreMove(remembered, depth - 1, ply, alpha, beta);
    if (best < beta) stack.list(board, ply, depth);
    else stack.reward(remembered, board.side, ply, depth);
    for (let at = start, index = entry === 0 ? 0 : 1; at < stack.top && best < beta && !this.stopped; at++) {
      const move = stack.take(at);
      if (entry !== 0 && move === remembered) continue;
      const floor = Math.max(alpha, best);
      let score = floor + 1;
      if (index > 0) {
        const reduction = this.exhaustive ? 0 : (board.reduction?.(move, index, depth) ?? 0);
        if (reduction > 0) score = this.scoreMove(move, depth - 1 - reduction, ply, floor, floor + 1);
        if (score > floor && beta > floor + 1) score = this.scoreMove(move, depth - 1, ply, floor, floor + 1);
      }
      if (score > floor) score = this.scoreMove(move, depth - 1, ply, floor, beta);
      index++;
      if (score <= best) continue;
      best = score;
      bestMove = move;
      if (score >= beta) stack.reward(move, board.side, ply, depth);
    }
    stack.top = start;
    // A side with no move has lost, and has none to remember.
    if (best === ply - WIN) return best;
    const bound = best >= beta ? AT_LEAST : best > alpha ? EXACT : AT_MOST;
    const reach = this.guesses === guessesBefore ? TO_THE_END : depth;
    table.write(slot, key, entryOf(shifted(best, ply), reach, bound), bestMove);
    return best;
  }

  private searchUrgent(ply: number, alpha: number, beta: number): number {
    const { board, stack } = this;
    this.guesses++;
    if (!board.listUrgent || ply >= MAX_PLY) return board.evaluate();
    // Other moves go untried, so no loss is proven here.
    let best = board.isPressed?.() ? 1 - PROVEN : board.evaluate();
    if (best >= beta) return best;
    const start = stack.top;
    stack.list(board, ply, 0);
    for (let at = start; at < stack.top && best < beta; at++) {
      best = Math.max(best, this.scoreMove(stack.take(at), 0, ply, Math.max(alpha, best), beta));
    }
    stack.top = start;
    return best;
  }
}
