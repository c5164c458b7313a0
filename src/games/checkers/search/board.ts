import { hashOf, type SearchBoard } from "../../../kit/index.js";
import {
  canStep,
  directionOf,
  FAR_ROW,
  IDLE_LIMIT,
  jumpers,
  jumpsOf,
  listMoves,
  MOST_MOVES,
  originOf,
  stepped,
  turned,
} from "./bits.js";
import { listWeights, MOST_USED, material } from "./evaluation.js";

/** More than a search goes deep, or a game of the script that learns the weights is long. */
const MAX_PLIES = 2048;
/**
 * A search counts idle moves only when their limit is this near. The count must then be part of each key, which
 * hides that two orders of moves lead to one position.
 */
const NEAR_LIMIT = 30;
const used = new Int32Array(MOST_USED);

/** What the search must know of a match beyond its pieces. */
export interface Past {
  readonly side: number;
  /** The moves of both sides since the last capture or move of a man. */
  readonly idle: number;
  /** The keys of the positions that count as a draw if they come again. */
  readonly drawn: readonly number[];
}

/** A position that moves are made on and taken back from. Each move turns it round for the next mover. */
export class Board implements SearchBoard {
  readonly maxMoves = MOST_MOVES;
  own = 0;
  foe = 0;
  kings = 0;
  idle = 0;
  side = 0;
  /** Whether `result` knows the draw by idle moves. */
  countsIdle = false;
  private drawn: readonly number[] = [];
  private ply = 0;
  private readonly earlier = new Int32Array(4 * MAX_PLIES);

  constructor(private readonly weights: Int8Array | Float32Array) {}

  load(own: number, foe: number, kings: number, past: Past = { side: 0, idle: 0, drawn: [] }): this {
    this.own = own;
    this.foe = foe;
    this.kings = kings;
    this.idle = past.idle;
    this.side = past.side;
    this.countsIdle = past.idle >= IDLE_LIMIT - NEAR_LIMIT;
    this.drawn = past.drawn;
    this.ply = 0;
    return this;
  }

  get key(): number {
    return hashOf(this.own, this.foe, this.kings, this.countsIdle ? this.idle : 0, this.side);
  }

  result(): number | undefined {
    const { own, foe, kings, idle, drawn } = this;
    if (!canStep(own, own & kings, ~(own | foe)) && !this.isPressed()) return -1;
    if (this.countsIdle && idle >= IDLE_LIMIT) return 0;
    const mayRepeat = idle >= this.ply && drawn.length > 0;
    return mayRepeat && drawn.includes(hashOf(own, foe, kings, 0, this.side)) ? 0 : undefined;
  }

  isPressed(): boolean {
    const { own, foe, kings } = this;
    return jumpers(own, own & kings, foe, ~(own | foe)) !== 0;
  }

  listMoves(into: Int32Array, at: number): number {
    return listMoves(this.own, this.foe, this.kings, into, at);
  }

  listUrgent(into: Int32Array, at: number): number {
    return this.isPressed() ? this.listMoves(into, at) : at;
  }

  reduction(move: number, index: number, depth: number): number {
    if (depth < 3 || index < 2 || jumpsOf(move) > 0) return 0;
    return index < 4 || depth < 6 ? 1 : 2;
  }

  make(move: number): void {
    const { own, foe, kings, idle, earlier } = this;
    const at = 4 * this.ply++;
    earlier[at] = own;
    earlier[at + 1] = foe;
    earlier[at + 2] = kings;
    earlier[at + 3] = idle;
    this.side ^= 1;
    const from = 1 << originOf(move);
    const jumps = jumpsOf(move);
    let to = jumps === 0 ? stepped(from, directionOf(move, 0)) : from;
    let taken = 0;
    for (let leg = 0; leg < jumps; leg++) {
      const over = stepped(to, directionOf(move, leg));
      taken |= over;
      to = stepped(over, directionOf(move, leg));
    }
    this.own = turned(foe ^ taken);
    this.foe = turned(own ^ from ^ to);
    this.kings = turned((kings & ~(from | taken)) | (kings & from ? to : to & FAR_ROW));
    this.idle = jumps === 0 && kings & from ? idle + 1 : 0;
  }

  unmake(): void {
    const { earlier } = this;
    const at = 4 * --this.ply;
    this.side ^= 1;
    this.own = earlier[at] as number;
    this.foe = earlier[at + 1] as number;
    this.kings = earlier[at + 2] as number;
    this.idle = earlier[at + 3] as number;
  }

  evaluate(): number {
    const { own, foe, kings, weights } = this;
    let sum = material(own, foe, kings);
    for (let place = listWeights(own, foe, kings, used); place-- > 0; ) {
      sum += weights[used[place] as number] as number;
    }
    return sum;
  }

  /** Which weights `evaluate` adds up, for the script that learns them. */
  weightsUsed(): number[] {
    const list: number[] = [];
    for (let left = listWeights(this.own, this.foe, this.kings, used); left > 0; )
      list.push(used[--left] as number);
    return list;
  }
}
