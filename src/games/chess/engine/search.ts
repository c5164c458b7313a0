import { Board, CLOCK_LIMIT, MAX_PLY, type Setup } from "./board.js";
import { Evaluation } from "./evaluation.js";
import { exchange, worthOf } from "./exchange.js";
import { isLegal, legalMoves, MAX_MOVES } from "./moves.js";
import { LOSING, MOST_MERIT, MoveOrder, REFUTATION } from "./order.js";
import { promotionOf } from "./squares.js";
import { AT_LEAST, AT_MOST, MISSING, Table } from "./table.js";
import type { Weights } from "./terms.js";

/** The score of giving mate, less one for each ply that it takes. */
export const MATE = 30_000;
const ANY_MATE = MATE - 2 * MAX_PLY;
const UNBOUNDED = 32_000;
const MAX_DEPTH = 60;
/** Enough for a round of one ply, and little enough to run between two looks at the time. */
const FEW_NODES = 4096;

export interface Request {
  readonly nodes: number;
  /** Lets it think longer than `nodes`, up to this, while its choice or its score is unsettled. */
  readonly mostNodes?: number;
  readonly depth?: number;
  /** The keys of earlier positions, to which a return counts as a draw. */
  readonly drawn?: readonly number[];
  /** Added to the score of a first move, unless that is a mate. It is asked once for each. */
  readonly liking?: () => number;
  /** Asked now and then. Once it holds, the budget counts as spent. */
  readonly isLate?: () => boolean;
}

export interface Finding {
  readonly move: number;
  /** For the side to move, in hundredths of a pawn. */
  readonly score: number;
  readonly depth: number;
  readonly nodes: number;
}

interface Candidate {
  readonly move: number;
  readonly liking: number;
}

export function isMate(score: number): boolean {
  return Math.abs(score) >= ANY_MATE;
}

/** The table counts a mate's distance from the position itself, and the search from the root. */
function shiftMate(score: number, plies: number): number {
  return isMate(score) ? score + Math.sign(score) * plies : score;
}

/**
 * Alpha-beta with iterative deepening, which looks less far into unlikely lines. It never skips a move of a side
 * that would otherwise be mated, so a mate that it finds is forced.
 */
// Scores are negated as `0 - score`: `-score` can give -0, which is no integer to V8 and slows the whole search.
export class Search {
  private readonly board = new Board();
  private readonly order = new MoveOrder(this.board);
  private readonly table = new Table();
  private readonly evaluation: Evaluation;
  /** For each ply of the line that is being searched, its position's key and evaluation. */
  private readonly keys = new Float64Array(MAX_PLY + 1);
  private readonly evaluations = new Int32Array(MAX_PLY + 1);
  private drawn = new Float64Array(0);
  private nodes = 0;
  private limit = 0;
  private isLate: Request["isLate"];

  constructor(weights: Weights) {
    this.evaluation = new Evaluation(this.board, weights);
  }

  /** `setup` must have a legal move. However small the budget, there is some for a round of one ply. */
  run(
    setup: Setup,
    { nodes, mostNodes = nodes, depth: lastDepth = MAX_DEPTH, drawn = [], liking, isLate }: Request,
  ): Finding {
    const { board } = this;
    board.load(setup);
    this.table.reset(mostNodes);
    this.order.reset();
    this.drawn = Float64Array.from(drawn);
    this.keys[0] = board.key;
    this.evaluations[0] = this.evaluation.score();
    this.nodes = 0;
    this.isLate = isLate;
    const candidates = legalMoves(board)
      .sort((one, other) => exchange(board, other) - exchange(board, one))
      .map((move) => ({ move, liking: liking?.() ?? 0 }));

    let move = 0;
    let score = 0;
    let depth = 0;
    while (depth < lastDepth && !(isMate(score) && depth > MATE - Math.abs(score))) {
      this.limit = depth === 0 ? Math.max(mostNodes, FEW_NODES) : mostNodes;
      const found = this.deepen(candidates, depth + 1, score);
      const isSettled = candidates[0]?.move === move && found > score - 20;
      // A round that was cut short may have a better move, but it must not replace one that is known to mate.
      if (!this.isSpent || !isMate(score)) move = (candidates[0] as Candidate).move;
      if (this.isSpent) break;
      score = found;
      depth++;
      if (this.nodes >= (isSettled ? nodes : (nodes + mostNodes) / 2)) break;
    }
    return { move, score, depth, nodes: this.nodes };
  }

  private get isSpent(): boolean {
    return this.nodes >= this.limit;
  }

  /** Whether the budget allows for it. */
  private spendNode(): boolean {
    if (++this.nodes % FEW_NODES === 0 && this.isLate?.()) this.limit = 0;
    return !this.isSpent;
  }

  /** Looks near the last round's score first, since a narrow window is quicker. */
  private deepen(candidates: Candidate[], depth: number, expected: number): number {
    let below = depth < 5 ? 2 * UNBOUNDED : 25;
    let above = below;
    for (;;) {
      const alpha = Math.max(-UNBOUNDED, expected - below);
      const beta = Math.min(UNBOUNDED, expected + above);
      const score = this.searchRoot(candidates, depth, alpha, beta);
      if (this.isSpent || (score > alpha && score < beta)) return score;
      if (score <= alpha) below = 3 * below + (alpha - score);
      else above = 3 * above + (score - beta);
    }
  }

  /** Moves each new best move to the front, so that a round that is cut short still counts. */
  private searchRoot(candidates: Candidate[], depth: number, floor: number, beta: number): number {
    const { board } = this;
    let alpha = floor;
    for (let index = 0; index < candidates.length && alpha < beta; index++) {
      const candidate = candidates[index] as Candidate;
      const { move, liking } = candidate;
      const low = isMate(alpha) ? alpha : alpha - liking;
      const high = isMate(beta) ? beta : beta - liking;
      const reduction = depth > 3 && index > 3 && this.order.isQuiet(move) ? 1 : 0;
      board.make(move);
      const found = this.searchMove(move, index === 0, depth - 1, reduction, low, high, 1);
      board.unmake(move);
      if (this.isSpent) break;
      if (found <= low) continue;
      alpha = isMate(found) ? found : found + liking;
      candidates.unshift(...candidates.splice(index, 1));
    }
    return alpha;
  }

  /** The score of the move just made. Any but the first must show cheaply that it beats alpha. */
  private searchMove(
    move: number,
    isFirst: boolean,
    depth: number,
    reduction: number,
    alpha: number,
    beta: number,
    ply: number,
  ): number {
    if (!isFirst) {
      let score = 0 - this.search(depth - reduction, -alpha - 1, 0 - alpha, ply, move);
      if (score > alpha && reduction > 0) score = 0 - this.search(depth, -alpha - 1, 0 - alpha, ply, move);
      if (score <= alpha || score >= beta) return score;
    }
    return 0 - this.search(depth, 0 - beta, 0 - alpha, ply, move);
  }

  private isDrawn(ply: number): boolean {
    const { board, keys, drawn } = this;
    const { key, clock } = board;
    keys[ply] = key;
    if (clock === 0) return board.isDead();
    if (clock >= CLOCK_LIMIT) return !board.inCheck() || legalMoves(board).length > 0;
    for (let earlier = ply - 4; earlier >= 0 && earlier >= ply - clock; earlier -= 2) {
      if (keys[earlier] === key) return true;
    }
    return clock >= ply && drawn.includes(key);
  }

  /** The stored score, if it settles the question that this window asks. */
  private settled(slot: number, alpha: number, beta: number, ply: number): number {
    const score = shiftMate(this.table.score(slot), 0 - ply);
    const needed = score >= beta ? AT_LEAST : score <= alpha ? AT_MOST : AT_LEAST | AT_MOST;
    return (this.table.bound(slot) & needed) === needed ? score : UNBOUNDED;
  }

  /** In check there is no standing still, and so no evaluation. */
  private standing(slot: number, inCheck: boolean): number {
    if (inCheck) return -UNBOUNDED;
    return slot === MISSING ? this.evaluation.score() : this.table.evaluation(slot);
  }

  /** `previous` is the move that led here, or 0 after a pass. */
  private search(plies: number, floor: number, beta: number, ply: number, previous: number): number {
    const { board, table, order } = this;
    if (this.isDrawn(ply)) {
      this.spendNode();
      return 0;
    }
    const inCheck = board.inCheck();
    let depth = inCheck ? Math.max(plies, 0) + 1 : plies;
    if (depth <= 0 || ply >= MAX_PLY - 1) return this.searchCaptures(floor, beta, ply, inCheck);
    if (!this.spendNode()) return 0;
    if (floor >= MATE - ply) return floor;

    const isMainLine = beta - floor > 1;
    const slot = table.find(board);
    const bestBefore = slot === MISSING ? 0 : table.move(slot);
    if (slot !== MISSING && !isMainLine && table.depth(slot) >= depth) {
      const score = this.settled(slot, floor, beta, ply);
      if (score !== UNBOUNDED) return score;
    }
    const standing = this.standing(slot, inCheck);
    this.evaluations[ply] = standing;
    const improving = ply < 2 || standing > (this.evaluations[ply - 2] as number) ? 1 : 0;
    // A shallower search knows more than the evaluation does.
    const stored = slot === MISSING ? UNBOUNDED : this.settled(slot, standing, standing + 1, ply);
    const outlook = isMate(stored) ? standing : stored;

    if (!isMainLine && !inCheck && !isMate(beta) && outlook >= beta && board.force(board.turn) > 0) {
      if (depth <= 6 && outlook - 80 * (depth - improving) - 20 >= beta) return outlook;
      // A side that stays ahead even if it passes needs no full search. With only pawns, a pass may be its best.
      if (depth >= 3 && previous) {
        const reduction = 3 + (depth >> 2) + Math.min(2, (outlook - beta) >> 8);
        board.make(0);
        const score = 0 - this.search(depth - 1 - reduction, 0 - beta, 1 - beta, ply + 1, 0);
        board.unmake(0);
        if (score >= beta) return isMate(score) ? beta : score;
      }
    }
    if (depth >= 4 && !bestBefore) depth--;

    const start = ply * MAX_MOVES;
    const end = order.list(start, true, bestBefore, ply, previous);
    const enough = ((3 + depth * depth) * (1 + improving)) >> 1;
    let alpha = floor;
    let best = -UNBOUNDED;
    let bestMove = bestBefore;
    let tried = 0;
    for (let index = start; index < end; index++) {
      const move = order.next(index, end);
      if (!isLegal(board, move, inCheck)) continue;
      const rank = order.rankAt(index);
      const isQuiet = order.isQuiet(move);
      const mayPrune = best > -ANY_MATE && !inCheck && depth <= 6 && rank < REFUTATION;
      tried++;
      if (mayPrune && isQuiet && !isMainLine && tried > enough + 2) break;
      if (mayPrune && exchange(board, move) < (isQuiet ? -50 : -100) * depth) continue;

      board.make(move);
      const isCalm = isQuiet && !board.inCheck();
      if (mayPrune && isCalm && standing + 70 + 90 * depth <= alpha) {
        board.unmake(move);
        continue;
      }
      let reduction = 0;
      if (depth >= 3 && tried > 2 && (isCalm || rank < LOSING)) {
        const merit = rank < LOSING ? 1 : Math.min(1.25, (1.5 * rank) / MOST_MERIT);
        const lateness = 1.2 + 0.45 * Math.log(depth) * Math.log(tried);
        reduction = Math.max(
          0,
          Math.min(depth - 2, (lateness - merit - improving / 2 - (isMainLine ? 1 : 0)) | 0),
        );
      }
      const score = this.searchMove(move, tried === 1, depth - 1, reduction, alpha, beta, ply + 1);
      board.unmake(move);
      if (this.isSpent) return 0;
      if (score > best) best = score;
      if (score <= alpha) continue;
      alpha = score;
      bestMove = move;
      if (score < beta) continue;
      if (isQuiet) order.reward(start, index, depth, ply, previous);
      break;
    }
    if (tried === 0) return inCheck ? ply - MATE : 0;
    const bound = (best > floor ? AT_LEAST : 0) | (best < beta ? AT_MOST : 0);
    table.store(board, bestMove, depth, bound, shiftMate(best, ply), standing);
    return best;
  }

  /** Plays out the captures, so that no position is judged in the middle of an exchange. */
  private searchCaptures(floor: number, beta: number, ply: number, inCheck: boolean): number {
    const { board, table, order } = this;
    if (!this.spendNode() || ply >= MAX_PLY) return 0;
    const slot = table.find(board);
    if (slot !== MISSING) {
      const score = this.settled(slot, floor, beta, ply);
      if (score !== UNBOUNDED) return score;
    }
    const standing = this.standing(slot, inCheck);
    let best = inCheck ? ply - MATE : standing;
    let bestMove = 0;
    const start = ply * MAX_MOVES;
    const end = best >= beta ? start : order.list(start, inCheck, 0, ply, 0);
    for (let index = start; index < end && best < beta; index++) {
      const move = order.next(index, end);
      if (best > -ANY_MATE && order.rankAt(index) <= REFUTATION + 2) break;
      const alpha = Math.max(floor, best);
      const isHopeless = standing + worthOf(board.victimOf(move)) * 1.2 + 130 < alpha && !promotionOf(move);
      if ((isHopeless && !inCheck) || !isLegal(board, move, inCheck)) continue;
      board.make(move);
      const score = 0 - this.searchCaptures(0 - beta, 0 - alpha, ply + 1, board.inCheck());
      board.unmake(move);
      if (this.isSpent) return 0;
      if (score <= best) continue;
      best = score;
      bestMove = move;
    }
    const bound = (best > floor ? AT_LEAST : 0) | (best < beta ? AT_MOST : 0);
    table.store(board, bestMove, 0, bound, shiftMate(best, ply), standing);
    return best;
  }
}
