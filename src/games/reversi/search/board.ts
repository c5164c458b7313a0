import { countBits, hashOf, lowestBit, type SearchBoard } from "../../../kit/index.js";
import {
  CELLS,
  type Discs,
  finalLead,
  findFlips,
  findMoves,
  found,
  highHalfOf,
  listCells,
  lowHalfOf,
} from "./bits.js";
import { DIGITS, DIGITS_FROM, DISC, FOE_MOVES, OFFSETS, OWN_MOVES, stageStart } from "./patterns.js";

/** The search takes turns strictly, so a side that is skipped makes this move. */
const PASS = CELLS;

const RANKING_DEPTH = 3;
/** Each of 60 moves may follow a pass. */
const MAX_PLIES = 2 * CELLS;
/**
 * A digit is 1 for the viewer's disc and 2 for the other side's. A group's two readings share one integer, so
 * one addition updates both: the low half is for the side that moved first in the search.
 */
const FIRST_DISC = 1 | (2 << 16);
const SECOND_DISC = 2 | (1 << 16);

/** A position that moves are made on and taken back from, with its groups' readings kept up to date. */
export class Board implements SearchBoard {
  ownLow = 0;
  ownHigh = 0;
  foeLow = 0;
  foeHigh = 0;
  empties = 0;
  private ply = 0;
  private readonly readings = new Int32Array(OFFSETS.length);
  private readonly flips = new Int32Array(2 * MAX_PLIES);

  constructor(private readonly weights: Int8Array | Float32Array) {}

  load([ownLow, ownHigh, foeLow, foeHigh]: Discs): this {
    this.ownLow = ownLow;
    this.ownHigh = ownHigh;
    this.foeLow = foeLow;
    this.foeHigh = foeHigh;
    this.empties = CELLS - countBits(ownLow | foeLow) - countBits(ownHigh | foeHigh);
    this.ply = 0;
    this.readings.fill(0);
    this.addToAll(ownLow, ownHigh, FIRST_DISC);
    this.addToAll(foeLow, foeHigh, SECOND_DISC);
    return this;
  }

  get discs(): Discs {
    return [this.ownLow, this.ownHigh, this.foeLow, this.foeHigh];
  }

  get side(): number {
    return this.ply & 1;
  }

  get key(): number {
    return hashOf(this.ownLow, this.ownHigh, this.foeLow, this.foeHigh, 0);
  }

  result(): number | undefined {
    const { ownLow, ownHigh, foeLow, foeHigh } = this;
    if (findMoves(ownLow, ownHigh, foeLow, foeHigh) || findMoves(foeLow, foeHigh, ownLow, ownHigh))
      return undefined;
    return Math.sign(finalLead(ownLow, ownHigh, this.empties));
  }

  /** Near the leaves, looking at each move costs more than a good order saves. */
  rank(move: number, depth: number): number {
    if (depth < RANKING_DEPTH) return 0;
    this.make(move);
    const score = this.evaluate();
    this.unmake(move);
    return Math.max(-1000, Math.min(1000, 0 - score));
  }

  reduction(_: number, index: number, depth: number): number {
    return depth < RANKING_DEPTH ? 0 : Math.min(depth - 1, index < 2 ? 1 : index < 4 || depth < 5 ? 2 : 3);
  }

  listMoves(into: Int32Array, at: number): number {
    const { ownLow, ownHigh, foeLow, foeHigh } = this;
    if (findMoves(ownLow, ownHigh, foeLow, foeHigh) > 0) return listCells(found.low, found.high, into, at);
    into[at] = PASS;
    return findMoves(foeLow, foeHigh, ownLow, ownHigh) > 0 ? at + 1 : at;
  }

  make(move: number): void {
    if (move !== PASS) {
      findFlips(move, this.ownLow, this.ownHigh, this.foeLow, this.foeHigh);
      this.flips[2 * this.ply] = found.low;
      this.flips[2 * this.ply + 1] = found.high;
      this.toggle(move, 1);
    }
    this.ply++;
    this.swapSides();
  }

  unmake(move: number): void {
    this.swapSides();
    this.ply--;
    if (move !== PASS) this.toggle(move, -1);
  }

  /** The lead that the mover can expect at the end, in eighths of a disc. */
  evaluate(): number {
    const { ownLow, ownHigh, foeLow, foeHigh, empties, readings, weights } = this;
    const own = findMoves(ownLow, ownHigh, foeLow, foeHigh);
    const foe = findMoves(foeLow, foeHigh, ownLow, ownHigh);
    if (own + foe === 0) return DISC * finalLead(ownLow, ownHigh, empties);
    const start = stageStart(empties);
    const shift = this.side * 16;
    let sum =
      (weights[start + OWN_MOVES + (empties & 1) * CELLS + own] as number) +
      (weights[start + FOE_MOVES + foe] as number);
    for (let group = 0; group < OFFSETS.length; group++) {
      const reading = ((readings[group] as number) >>> shift) & 0xffff;
      sum += weights[start + (OFFSETS[group] as number) + reading] as number;
    }
    return sum;
  }

  /** Which weights `evaluate` adds up, for the script that learns them. */
  weightsUsed(): number[] {
    const { ownLow, ownHigh, foeLow, foeHigh, empties, readings } = this;
    const start = stageStart(empties);
    const used = [
      start + OWN_MOVES + (empties & 1) * CELLS + findMoves(ownLow, ownHigh, foeLow, foeHigh),
      start + FOE_MOVES + findMoves(foeLow, foeHigh, ownLow, ownHigh),
    ];
    for (let group = 0; group < OFFSETS.length; group++) {
      const reading = ((readings[group] as number) >>> (this.side * 16)) & 0xffff;
      used.push(start + (OFFSETS[group] as number) + reading);
    }
    return used;
  }

  /** Puts this ply's disc on the board and turns its flips over, or with a `sign` of -1 undoes that. */
  private toggle(cell: number, sign: number): void {
    const low = this.flips[2 * this.ply] as number;
    const high = this.flips[2 * this.ply + 1] as number;
    this.ownLow ^= low | lowHalfOf(cell);
    this.ownHigh ^= high | highHalfOf(cell);
    this.foeLow ^= low;
    this.foeHigh ^= high;
    this.empties -= sign;
    const own = this.side === 1 ? SECOND_DISC : FIRST_DISC;
    const foe = FIRST_DISC + SECOND_DISC - own;
    this.add(cell, sign * own);
    this.addToAll(low, high, sign * (own - foe));
  }

  private swapSides(): void {
    const { ownLow, ownHigh } = this;
    this.ownLow = this.foeLow;
    this.ownHigh = this.foeHigh;
    this.foeLow = ownLow;
    this.foeHigh = ownHigh;
  }

  private addToAll(low: number, high: number, change: number): void {
    for (let left = low; left !== 0; left &= left - 1) this.add(lowestBit(left), change);
    for (let left = high; left !== 0; left &= left - 1) this.add(32 + lowestBit(left), change);
  }

  private add(cell: number, change: number): void {
    const { readings } = this;
    for (let at = DIGITS_FROM[cell] as number, end = DIGITS_FROM[cell + 1] as number; at < end; at += 2) {
      const group = DIGITS[at] as number;
      readings[group] = (readings[group] as number) + Math.imul(DIGITS[at + 1] as number, change);
    }
  }
}
