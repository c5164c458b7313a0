import { MOVE_LIMIT } from "../../../engine/history.js";
import { type CatAndMicePosition, TOO_FEW_MICE } from "../position.js";
import { evaluate } from "./evaluate.js";
import { Field, HOPS, type Hop, type Jump } from "./field.js";
import { MoveOrder } from "./ordering.js";
import {
  AT_LEAST,
  AT_MOST,
  boundIn,
  depthIn,
  EXACT,
  entryOf,
  hopIn,
  scoreIn,
  TranspositionTable,
} from "./table.js";
import { SOUND, type Taste } from "./tastes.js";

/** Less the plies it takes, so a quicker win is higher. */
export const WIN = 30_000;
/** A score this far from 0 is a forced win or loss, never an estimate. */
export const PROVEN = 20_000;
export const MAX_DEPTH = 60;
/** Past the depth, every second ply is a capture. */
const MAX_PLY = MAX_DEPTH + 32;
/** This near the leaves, mice that are further behind than this much a ply are not searched. */
const HOPELESS = { depth: 2, margin: 60 };
/** Above every position's key. */
const KEY_SPAN = 2 ** 40;

export class OutOfNodes extends Error {}

export interface Limits {
  readonly taste: Taste;
  readonly nodes: number;
  /** What a draw is worth to the side that moves at the root. */
  readonly draw: number;
  /** Searches every move to the full depth: slower, but a draw is a proof too. */
  readonly exhaustive: boolean;
}

/** Scores are for the side to move. One search runs at a time, and nothing outlives `begin`. */
export class AlphaBeta {
  nodes = 0;
  private readonly field = new Field();
  private readonly table = new TranspositionTable();
  private readonly order = new MoveOrder(this.field, MAX_PLY);
  /** Keys that the game has seen twice: reaching one draws. */
  private seenTwice = new Float64Array(0);
  private pliesLeft = 0;
  private maxNodes = 0;
  private taste = SOUND;
  private draw = 0;
  private exhaustive = false;

  begin(position: CatAndMicePosition, { taste, nodes, draw, exhaustive }: Limits): void {
    const { history } = position;
    this.field.load(position);
    this.nodes = 0;
    this.maxNodes = nodes;
    this.taste = taste;
    this.draw = draw;
    this.exhaustive = exhaustive;
    this.pliesLeft = MOVE_LIMIT - history.plies;
    this.seenTwice = Float64Array.from(
      history.seen.filter((key, index) => history.seen.indexOf(key) < index),
    );
    this.table.reset(nodes);
    this.order.reset();
  }

  /** The score of a move for the root's side. Throws `OutOfNodes`, after which only `begin` may be called. */
  scoreMove(hops: readonly Hop[], depth: number, alpha: number, beta: number): number {
    return this.field.after(hops, () => 0 - this.search(depth - 1, 1, 0 - beta, 0 - alpha));
  }

  private estimate(): number {
    const forCat = evaluate(this.field, this.taste);
    return this.field.catToMove ? forCat : 0 - forCat;
  }

  /** A position that only comes back within the search is none: counting it one made the bot keep fewer results. */
  private isDraw(ply: number): boolean {
    const { seenTwice, field } = this;
    for (let index = 0; index < seenTwice.length; index++) if (seenTwice[index] === field.key) return true;
    return ply >= this.pliesLeft;
  }

  private search(depth: number, ply: number, alpha: number, beta: number): number {
    const { field } = this;
    if (this.nodes + 1 > this.maxNodes) throw new OutOfNodes();
    this.nodes++;
    if (field.catToMove ? field.isTrapped() : field.miceLeft <= TOO_FEW_MICE) return ply - WIN;
    if (this.isDraw(ply)) return ply % 2 === 0 ? this.draw : 0 - this.draw;
    if (depth > 0) return this.searchAll(depth, ply, alpha, beta);
    if (field.catToMove) return this.searchCaptures(ply, alpha, beta);
    const threat = field.threat();
    return threat ? this.searchRescues(threat, ply, alpha, beta) : this.estimate();
  }

  private searchAll(depth: number, ply: number, alpha: number, beta: number): number {
    const { field, table, order } = this;
    // Near the move limit, the same position is worth something else at another ply.
    const key = this.pliesLeft > MAX_PLY ? field.key : field.key + ply * KEY_SPAN;
    const slot = table.slotOf(key);
    const entry = table.read(slot, key);
    if (depthIn(entry) >= depth) {
      const known = shifted(scoreIn(entry), -ply);
      const bound = boundIn(entry);
      if (bound === EXACT || (bound === AT_LEAST ? known >= beta : known <= alpha)) return known;
    }

    if (beta === alpha + 1 && this.isQuietForMice(beta)) {
      const standing = this.estimate();
      if (standing >= beta && this.scorePass(depth, ply, beta) >= beta) return beta;
      if (depth <= HOPELESS.depth && standing + HOPELESS.margin * depth <= alpha) return alpha;
    }

    // The table's hop often settles the node, and then no other is even listed.
    const remembered = entry === 0 ? undefined : HOPS[hopIn(entry)];
    let best = -WIN;
    let bestHop = 0;
    for (let index = 0; best < beta; index++) {
      if (index === (remembered ? 1 : 0)) order.prepare(ply, remembered);
      const hop = index === 0 && remembered ? remembered : order.take(ply);
      if (!hop) break;
      const floor = Math.max(alpha, best);
      let score = floor + 1;
      if (index > 0) {
        const reduction = this.reductionOf(hop, index, depth);
        if (reduction > 0) score = this.scoreHop(hop, depth - 1 - reduction, ply, floor, floor + 1);
        if (score > floor && beta > floor + 1) score = this.scoreHop(hop, depth - 1, ply, floor, floor + 1);
      }
      if (score > floor) score = this.scoreHop(hop, depth - 1, ply, floor, beta);
      if (score <= best) continue;
      best = score;
      bestHop = hop.id;
      if (score >= beta) order.reward(ply, hop, depth);
    }
    const bound = best >= beta ? AT_LEAST : best > alpha ? EXACT : AT_MOST;
    table.write(slot, key, entryOf(shifted(best, ply), bestHop, depth, bound));
    return best;
  }

  /** Whether a node may be cut short. A cut returns its bound, which must then be no proof. */
  private isQuietForMice(beta: number): boolean {
    return !this.exhaustive && !this.field.catToMove && Math.abs(beta) < PROVEN - 1 && !this.field.threat();
  }

  /** Mice nearly always have a move to spare. So if they are doing well enough after a pass, they are anyway. */
  private scorePass(depth: number, ply: number, beta: number): number {
    this.field.switchTurn();
    const score = 0 - this.search(depth - 3, ply + 1, 0 - beta, 1 - beta);
    this.field.switchTurn();
    return score;
  }

  /** Late, quiet moves get a shallower look first. None is skipped, so a forced win is still a proof. */
  private reductionOf(hop: Hop, index: number, depth: number): number {
    if (this.exhaustive || hop.over || depth < 3 || index < 3) return 0;
    return 2;
  }

  /** Past the depth the cat goes on capturing, or declines to. */
  private searchCaptures(ply: number, alpha: number, beta: number): number {
    let best = this.estimate();
    for (const jump of this.field.cat.jumps) {
      if (best >= beta) break;
      if (this.field.isOpen(jump))
        best = Math.max(best, this.scoreHop(jump, 0, ply, Math.max(alpha, best), beta));
    }
    return best;
  }

  /** Past the depth a threatened mouse flees, or another fills the point behind it. This is what finds forks. */
  private searchRescues({ over, to }: Jump, ply: number, alpha: number, beta: number): number {
    const { field } = this;
    // Other moves go untried, so no loss is proven here.
    let best = 1 - PROVEN;
    for (const step of to.arrivals) {
      if (!field.hasMouse(step.from)) continue;
      best = Math.max(best, this.scoreHop(step, 0, ply, Math.max(alpha, best), beta));
      if (best >= beta) return best;
    }
    for (const step of over.steps) {
      if (field.hasMouse(step.to) || step.to === field.cat || step.to === to) continue;
      best = Math.max(best, this.scoreHop(step, 0, ply, Math.max(alpha, best), beta));
      if (best >= beta) return best;
    }
    return best;
  }

  /** The best of the moves that begin with `hop`: after a jump, the cat may jump on or stop. */
  private scoreHop(hop: Hop, depth: number, ply: number, alpha: number, beta: number): number {
    const { field } = this;
    let best = -WIN;
    field.make(hop);
    if (hop.over) {
      for (const jump of hop.to.jumps) {
        if (best >= beta) break;
        if (this.field.isOpen(jump))
          best = Math.max(best, this.scoreHop(jump, depth, ply, Math.max(alpha, best), beta));
      }
    }
    if (best < beta) {
      field.switchTurn();
      best = Math.max(best, 0 - this.search(depth, ply + 1, 0 - beta, 0 - Math.max(alpha, best)));
      field.switchTurn();
    }
    field.unmake(hop);
    return best;
  }
}

/** The table counts a win's plies from its own position, the search from the root. */
function shifted(score: number, plies: number): number {
  if (score >= PROVEN) return score + plies;
  return score <= -PROVEN ? score - plies : score;
}
