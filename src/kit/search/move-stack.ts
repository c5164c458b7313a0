import type { SearchBoard } from "./board.js";

const MERIT_BITS = 14;
const KILLER = 1 << 19;
const PER_RANK = 1 << 20;
const USUAL_MAX_MOVES = 256;

const meritSlot = (move: number, side: number): number =>
  (Math.imul(move, 0x9e3779b1) >>> (32 - MERIT_BITS)) ^ side;

/** The moves of each position on a search's path, one list above the other, handed out likeliest first. */
export class MoveStack {
  /** Where the next list begins. Whoever lists moves puts it back afterwards. */
  top = 0;
  private moves = new Int32Array(0);
  private ranks = new Int32Array(0);
  /** The move that last refuted another at each ply. */
  private readonly killers: Int32Array;
  /** How much each move has refuted. Moves that share a slot cost only speed. */
  private readonly merits = new Int32Array(1 << MERIT_BITS);

  constructor(plies: number) {
    this.killers = new Int32Array(plies);
  }

  reset(): void {
    this.top = 0;
    this.killers.fill(0);
    this.merits.fill(0);
  }

  /** Lists the board's moves, or with no depth left only its urgent ones, and raises `top` past them. */
  list(board: SearchBoard, ply: number, depth: number): void {
    const start = this.top;
    const room = start + (board.maxMoves ?? USUAL_MAX_MOVES);
    if (this.moves.length < room) this.grow(2 * room);
    const { moves, ranks, merits } = this;
    const end = depth === 0 ? (board.listUrgent?.(moves, start) ?? start) : board.listMoves(moves, start);
    this.top = end;
    if (end - start < 2) return;
    const killer = this.killers[ply];
    const { side } = board;
    for (let index = start; index < end; index++) {
      const move = moves[index] as number;
      const merit = move === killer ? KILLER : (merits[meritSlot(move, side)] as number);
      ranks[index] = merit + PER_RANK * (board.rank?.(move, depth) ?? 0);
    }
  }

  /** The best of the top list's moves from `first` on. Most nodes need one or two, so the list is never sorted. */
  take(first: number): number {
    const { moves, ranks, top } = this;
    let best = first;
    for (let other = first + 1; other < top; other++) {
      if ((ranks[other] as number) > (ranks[best] as number)) best = other;
    }
    const move = moves[best] as number;
    moves[best] = moves[first] as number;
    ranks[best] = ranks[first] as number;
    return move;
  }

  reward(move: number, side: number, ply: number, depth: number): void {
    const slot = meritSlot(move, side);
    this.killers[ply] = move;
    this.merits[slot] = Math.min(KILLER - 1, (this.merits[slot] as number) + depth * depth);
  }

  private grow(length: number): void {
    const { moves, ranks } = this;
    this.moves = new Int32Array(length);
    this.ranks = new Int32Array(length);
    this.moves.set(moves);
    this.ranks.set(ranks);
  }
}

let scratch = new Int32Array(0);

/** The legal moves, in the board's own order. */
export function movesOn(board: SearchBoard): number[] {
  const room = board.maxMoves ?? USUAL_MAX_MOVES;
  if (scratch.length < room) scratch = new Int32Array(room);
  const moves: number[] = [];
  for (let index = 0, end = board.listMoves(scratch, 0); index < end; index++)
    moves.push(scratch[index] as number);
  return moves;
}
