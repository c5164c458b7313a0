import { countBits, lowestBit } from "../../../kit/index.js";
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

/** With no more empty cells than this, trying each costs less than listing and sorting the moves. */
const FEW = 6;
/** With at least this many, moves are sorted by the opinion, which is slow but good. */
const MANY = 13;
/** What one opinion costs, in nodes. */
const OPINION_NODES = 8;
const WORST = -CELLS - 1;
const CORNERS_LOW = 0x81;
const CORNERS_HIGH = 0x81000000 | 0;
const LEFT_HALF = 0x0f0f0f0f;
/** An entry is the four halves of a position, then its least and greatest lead and its best move. */
const ENTRY = 7;

/** The empty cells of the quarters that have an odd number of them, where the mover may get the last move. */
function inOddQuarters(empty: number): number {
  const left = empty & LEFT_HALF;
  const right = empty & ~LEFT_HALF;
  return (countBits(left) & 1 ? left : 0) | (countBits(right) & 1 ? right : 0);
}

export interface Ending {
  /** The mover's lead in discs. Outside the window that was asked for, it is only a bound. */
  readonly lead: number;
  readonly move: number;
}

/** Plays a position out to the last disc. It passes bare bitboards down, so there is nothing to take back. */
export class Endgame {
  nodes = 0;
  private maxNodes = 0;
  private bestMove = 0;
  private readonly table: Int32Array;
  /** The moves of each depth, with their ranks above the low byte. */
  private readonly lists = new Int32Array(CELLS * CELLS);

  /** `opinion` estimates the mover's lead in discs. */
  constructor(
    private readonly opinion: (discs: Discs) => number,
    private readonly tableBits: number,
    private readonly isLate?: () => boolean,
  ) {
    this.table = new Int32Array(ENTRY << tableBits);
  }

  /** Nothing once `nodes`, which runs on from call to call, would pass `maxNodes`, or it is late. */
  solve(discs: Discs, alpha: number, beta: number, maxNodes: number): Ending | undefined {
    const [ownLow, ownHigh, foeLow, foeHigh] = discs;
    const empties = CELLS - countBits(ownLow | foeLow) - countBits(ownHigh | foeHigh);
    this.maxNodes = maxNodes;
    const lead = this.sorted(ownLow, ownHigh, foeLow, foeHigh, empties, alpha, beta);
    if (this.nodes <= this.maxNodes) return { lead, move: this.bestMove };
    this.nodes = Math.min(this.nodes, maxNodes);
    return undefined;
  }

  private sorted(
    ownLow: number,
    ownHigh: number,
    foeLow: number,
    foeHigh: number,
    empties: number,
    alpha: number,
    beta: number,
  ): number {
    if (empties >= MANY && this.isLate?.()) this.maxNodes = 0;
    if (++this.nodes > this.maxNodes) return 0;
    const { table, lists } = this;
    const mixed = Math.imul(ownLow, 0x9e3779b1) ^ Math.imul(ownHigh ^ (foeLow >>> 15), 0x85ebca6b);
    const hash = mixed ^ Math.imul(foeLow, 0xc2b2ae35) ^ Math.imul(foeHigh ^ (ownLow >>> 15), 0x27d4eb2f);
    const at = (hash >>> -this.tableBits) * ENTRY;
    const isKnown =
      table[at] === ownLow &&
      table[at + 1] === ownHigh &&
      table[at + 2] === foeLow &&
      table[at + 3] === foeHigh;
    const least = isKnown ? (table[at + 4] as number) : WORST;
    const most = isKnown ? (table[at + 5] as number) : -WORST;
    let bestMove = isKnown ? (table[at + 6] as number) : -1;
    if (least >= beta || most <= alpha || least === most) {
      this.bestMove = bestMove;
      return least >= beta ? least : most;
    }

    if (findMoves(ownLow, ownHigh, foeLow, foeHigh) === 0) {
      if (findMoves(foeLow, foeHigh, ownLow, ownHigh) === 0) return finalLead(ownLow, ownHigh, empties);
      return 0 - this.sorted(foeLow, foeHigh, ownLow, ownHigh, empties, 0 - beta, 0 - alpha);
    }
    const first = empties * CELLS;
    const end = listCells(found.low, found.high, lists, first);
    for (let place = first; place < end; place++) {
      const cell = lists[place] as number;
      const rank = cell === bestMove ? -1 << 20 : this.rank(cell, ownLow, ownHigh, foeLow, foeHigh, empties);
      const entry = (rank << 8) | cell;
      let to = place;
      for (; to > first && (lists[to - 1] as number) > entry; to--) lists[to] = lists[to - 1] as number;
      lists[to] = entry;
    }

    let best = WORST;
    for (let place = first; place < end && best < beta; place++) {
      const cell = (lists[place] as number) & 0xff;
      findFlips(cell, ownLow, ownHigh, foeLow, foeHigh);
      const low = ownLow | found.low | lowHalfOf(cell);
      const high = ownHigh | found.high | highHalfOf(cell);
      const restLow = foeLow ^ found.low;
      const restHigh = foeHigh ^ found.high;
      const floor = 0 - Math.max(alpha, best);
      let lead: number;
      if (empties - 1 <= FEW)
        lead = 0 - this.plain(restLow, restHigh, low, high, empties - 1, 0 - beta, floor);
      else {
        // After the first move, a window of no width shows cheaply that most others are no better.
        const ceiling = place === first ? 0 - beta : floor - 1;
        lead = 0 - this.sorted(restLow, restHigh, low, high, empties - 1, ceiling, floor);
        if (lead + ceiling >= 0 && lead < beta) {
          lead = 0 - this.sorted(restLow, restHigh, low, high, empties - 1, 0 - beta, 1 - lead);
        }
      }
      if (this.nodes > this.maxNodes) return 0;
      if (lead <= best) continue;
      // A move that fails low is not known to be best, so it does not replace one that reached `least`.
      if (lead > alpha || least === WORST) bestMove = cell;
      best = lead;
    }
    table[at] = ownLow;
    table[at + 1] = ownHigh;
    table[at + 2] = foeLow;
    table[at + 3] = foeHigh;
    table[at + 4] = best > alpha ? best : least;
    table[at + 5] = best < beta ? best : most;
    table[at + 6] = bestMove;
    this.bestMove = bestMove;
    return best;
  }

  /** Lower for a move to try sooner: one that leaves few replies, and no corner among them. */
  private rank(
    cell: number,
    ownLow: number,
    ownHigh: number,
    foeLow: number,
    foeHigh: number,
    empties: number,
  ): number {
    this.nodes++;
    findFlips(cell, ownLow, ownHigh, foeLow, foeHigh);
    const low = ownLow | found.low | lowHalfOf(cell);
    const high = ownHigh | found.high | highHalfOf(cell);
    const restLow = foeLow ^ found.low;
    const restHigh = foeHigh ^ found.high;
    const replies =
      findMoves(restLow, restHigh, low, high) +
      countBits((found.low & CORNERS_LOW) | (found.high & CORNERS_HIGH));
    if (empties < MANY) {
      const isCorner = (lowHalfOf(cell) & CORNERS_LOW) | (highHalfOf(cell) & CORNERS_HIGH);
      return 4 * replies - (isCorner ? 3 : 0);
    }
    this.nodes += OPINION_NODES;
    return 4 * replies + Math.round(2 * this.opinion([restLow, restHigh, low, high]));
  }

  private plain(
    ownLow: number,
    ownHigh: number,
    foeLow: number,
    foeHigh: number,
    empties: number,
    alpha: number,
    beta: number,
    hasPassed = false,
  ): number {
    this.nodes++;
    const emptyLow = ~(ownLow | foeLow);
    const emptyHigh = ~(ownHigh | foeHigh);
    const oddLow = empties > 2 ? inOddQuarters(emptyLow) : emptyLow;
    const oddHigh = empties > 2 ? inOddQuarters(emptyHigh) : emptyHigh;
    let best = WORST;
    for (let round = 0; round < 4; round++) {
      const odd = round & 1 ? oddHigh : oddLow;
      let left = round < 2 ? odd : odd ^ (round & 1 ? emptyHigh : emptyLow);
      for (; left !== 0; left &= left - 1) {
        const cell = (round & 1) * 32 + lowestBit(left);
        if (!findFlips(cell, ownLow, ownHigh, foeLow, foeHigh)) continue;
        const low = ownLow | found.low | lowHalfOf(cell);
        const high = ownHigh | found.high | highHalfOf(cell);
        if (empties === 1) return finalLead(low, high, 0);
        const floor = 0 - Math.max(alpha, best);
        const lead =
          0 - this.plain(foeLow ^ found.low, foeHigh ^ found.high, low, high, empties - 1, 0 - beta, floor);
        if (lead >= beta) return lead;
        if (lead > best) best = lead;
      }
    }
    if (best > WORST) return best;
    if (hasPassed) return finalLead(ownLow, ownHigh, empties);
    return 0 - this.plain(foeLow, foeHigh, ownLow, ownHigh, empties, 0 - beta, 0 - alpha, true);
  }
}
