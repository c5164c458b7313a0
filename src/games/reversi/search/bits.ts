// A set of cells is two 32-bit halves: `low` holds rows 1 to 4 and `high` rows 5 to 8, in reading order.

import { countBits, lowestBit } from "../../../kit/index.js";

export const SIZE = 8;
export const CELLS = SIZE * SIZE;

/** A function that finds a set of cells leaves it here, since returning a pair would allocate. */
export const found = { low: 0, high: 0 };

/** Columns b to g. A line that is not upright cannot pass through the others. */
const INNER = 0x7e7e7e7e;
const SHIFTS = Int32Array.of(1, 7, 8, 9);

export function lowHalfOf(cell: number): number {
  return cell < 32 ? 1 << cell : 0;
}

export function highHalfOf(cell: number): number {
  return cell < 32 ? 0 : 1 << cell;
}

/** Writes the cells of a set from `at` on, and says where they end. */
export function listCells(low: number, high: number, into: Int32Array, at: number): number {
  let end = at;
  for (let left = low; left !== 0; left &= left - 1) into[end++] = lowestBit(left);
  for (let left = high; left !== 0; left &= left - 1) into[end++] = 32 + lowestBit(left);
  return end;
}

/** Finds the cells where the side that holds `own` may play, and gives how many there are. */
export function findMoves(ownLow: number, ownHigh: number, foeLow: number, foeHigh: number): number {
  let movesLow = 0;
  let movesHigh = 0;
  for (let direction = 0; direction < 4; direction++) {
    const one = SHIFTS[direction] as number;
    const two = one * 2;
    const overLow = one === SIZE ? foeLow : foeLow & INNER;
    const overHigh = one === SIZE ? foeHigh : foeHigh & INNER;

    // A run of the foe's discs grows by one cell twice and then by two cells twice, which covers all six.
    let pairLow = overLow & (overLow << one);
    let pairHigh = overHigh & ((overHigh << one) | (overLow >>> -one));
    let low = overLow & (ownLow << one);
    let high = overHigh & ((ownHigh << one) | (ownLow >>> -one));
    high |= overHigh & ((high << one) | (low >>> -one));
    low |= overLow & (low << one);
    high |= pairHigh & ((high << two) | (low >>> -two));
    low |= pairLow & (low << two);
    high |= pairHigh & ((high << two) | (low >>> -two));
    low |= pairLow & (low << two);
    movesLow |= low << one;
    movesHigh |= (high << one) | (low >>> -one);

    pairLow = (pairLow >>> one) | (pairHigh << -one);
    pairHigh >>>= one;
    low = overLow & ((ownLow >>> one) | (ownHigh << -one));
    high = overHigh & (ownHigh >>> one);
    low |= overLow & ((low >>> one) | (high << -one));
    high |= overHigh & (high >>> one);
    low |= pairLow & ((low >>> two) | (high << -two));
    high |= pairHigh & (high >>> two);
    low |= pairLow & ((low >>> two) | (high << -two));
    high |= pairHigh & (high >>> two);
    movesLow |= (low >>> one) | (high << -one);
    movesHigh |= high >>> one;
  }
  found.low = movesLow & ~(ownLow | foeLow);
  found.high = movesHigh & ~(ownHigh | foeHigh);
  return countBits(found.low) + countBits(found.high);
}

/** For each cell, both halves of its four rays towards later cells, then of its four towards earlier ones. */
const RAYS = new Int32Array(CELLS * 16);
for (let cell = 0; cell < CELLS; cell++) {
  [1, 7, 8, 9, -1, -7, -8, -9].forEach((step, ray) => {
    const staysOnBoard = (from: number): boolean =>
      from + step >= 0 && from + step < CELLS && Math.abs(((from + step) % SIZE) - (from % SIZE)) <= 1;
    for (let from = cell; staysOnBoard(from); from += step) {
      const at = cell * 16 + ray * 2 + ((from + step) >> 5);
      RAYS[at] = (RAYS[at] as number) | (1 << (from + step));
    }
  });
}

/** Finds the discs that a move on `cell` turns over, and says whether there are any. */
export function findFlips(
  cell: number,
  ownLow: number,
  ownHigh: number,
  foeLow: number,
  foeHigh: number,
): boolean {
  let low = 0;
  let high = 0;
  // On each ray, the nearest cell that is not the foe's must be the mover's. All before it turn over.
  for (let at = cell * 16, end = at + 8; at < end; at += 2) {
    const rayLow = RAYS[at] as number;
    const rayHigh = RAYS[at + 1] as number;
    const stopsLow = rayLow & ~foeLow;
    const stopsHigh = rayHigh & ~foeHigh;
    if (stopsLow !== 0) {
      if (stopsLow & -stopsLow & ownLow) low |= rayLow & ~(stopsLow | -stopsLow);
    } else if (stopsHigh & -stopsHigh & ownHigh) {
      low |= rayLow;
      high |= rayHigh & ~(stopsHigh | -stopsHigh);
    }
    const backLow = RAYS[at + 8] as number;
    const backHigh = RAYS[at + 9] as number;
    if (backHigh & ~foeHigh) {
      const stop = 31 - Math.clz32(backHigh & ~foeHigh);
      if (ownHigh & (1 << stop)) high |= backHigh & (-2 << stop);
    } else if (backLow & ~foeLow) {
      const stop = 31 - Math.clz32(backLow & ~foeLow);
      if (ownLow & (1 << stop)) {
        high |= backHigh;
        low |= backLow & (-2 << stop);
      }
    }
  }
  found.low = low;
  found.high = high;
  return (low | high) !== 0;
}

/** The mover's discs, then the other side's. */
export type Discs = readonly [ownLow: number, ownHigh: number, foeLow: number, foeHigh: number];

/** `cells` is the board in reading order, in which `own` and `foe` are the two sides' symbols. */
export function discsIn(cells: string, own: string, foe: string): Discs {
  const half = (symbol: string, first: number): number => {
    let bits = 0;
    for (let bit = 0; bit < 32; bit++) if (cells[first + bit] === symbol) bits |= 1 << bit;
    return bits;
  };
  return [half(own, 0), half(own, 32), half(foe, 0), half(foe, 32)];
}

/** The mover's lead at the end of a game. Empty cells go to the winner, as in tournaments. */
export function finalLead(ownLow: number, ownHigh: number, empties: number): number {
  const lead = 2 * (countBits(ownLow) + countBits(ownHigh)) + empties - CELLS;
  return lead + Math.sign(lead) * empties;
}
