import { symbolAt } from "../../../engine/cells.js";
import type { Move, Position } from "../../../engine/game.js";
import { present } from "../../../engine/result.js";
import { CAT, CROSS, MOUSE, type Point } from "../board.js";
import type { Side } from "../moves.js";
import { CAT_TERMS, MOUSE_TERMS } from "../position.js";
import { evenBitOf, oddBitOf } from "./bits.js";

/** A point of the board. Its bit is in `even` or in `odd`, and the other is 0. */
export interface Spot {
  readonly point: Point;
  readonly index: number;
  readonly even: number;
  readonly odd: number;
  readonly steps: Hop[];
  /** The steps that end here. */
  readonly arrivals: Hop[];
  readonly jumps: Jump[];
}

/** One step, or one jump of a chain. Each exists once, so a search makes none. */
export interface Hop {
  readonly id: number;
  readonly from: Spot;
  readonly to: Spot;
  readonly over: Spot | undefined;
}

export interface Jump extends Hop {
  readonly over: Spot;
}

export const SPOTS: readonly Spot[] = CROSS.points.map((point) => ({
  point,
  index: point.index,
  even: evenBitOf(point),
  odd: oddBitOf(point),
  steps: [],
  arrivals: [],
  jumps: [],
}));

const spotAt = ({ index }: Pick<Point, "index">): Spot => present(SPOTS[index], "a spot for every point");

function joinSpots(): Hop[] {
  const hops: Hop[] = [];
  for (const from of SPOTS) {
    for (const { next, beyond } of from.point.rays) {
      const step = { id: hops.length, from, to: spotAt(next), over: undefined };
      from.steps.push(step);
      step.to.arrivals.push(step);
      hops.push(step);
      if (!beyond) continue;
      const jump = { id: hops.length, from, to: spotAt(beyond), over: spotAt(next) };
      from.jumps.push(jump);
      hops.push(jump);
    }
  }
  return hops;
}

/** By id. */
export const HOPS: readonly Hop[] = joinSpots();

const HOPS_BY_NAME = new Map(HOPS.map((hop) => [`${hop.from.point.name}-${hop.to.point.name}`, hop]));

/** The step of a legal move, or its jumps. */
export function hopsOf(move: Move): Hop[] {
  const hops: Hop[] = [];
  for (let at = 0; at + 2 < move.length; at += 3) {
    hops.push(present(HOPS_BY_NAME.get(move.slice(at, at + 5)), "a hop along a line"));
  }
  return hops;
}

export const capturesIn = (hops: readonly Hop[]): number => (hops[0]?.over ? hops.length : 0);

/** A position of the full game as the search holds it: changed in place, a hop at a time, and changed back. */
export class Field {
  /** The mice, as bits.ts lays them out. */
  even = 0;
  odd = 0;
  cat = spotAt({ index: 0 });
  miceLeft = 0;
  catToMove = true;
  /** As `keyOf` gives it. */
  key = 0;

  load({ rows, turn }: Position<Side>): void {
    this.even = this.odd = this.miceLeft = 0;
    this.catToMove = turn === "cat";
    this.key = this.catToMove ? 0 : 1;
    for (const spot of SPOTS) {
      const symbol = symbolAt(rows, spot.point);
      if (symbol === MOUSE) this.changeMice(spot, 1);
      else if (symbol === CAT) this.cat = spot;
    }
    this.key += CAT_TERMS[this.cat.index] as number;
  }

  hasMouse(spot: Spot): boolean {
    return ((this.even & spot.even) | (this.odd & spot.odd)) !== 0;
  }

  isOpen(jump: Jump): boolean {
    return this.hasMouse(jump.over) && !this.hasMouse(jump.to);
  }

  /** Writes the ids of the hops that can begin a move, from `start` on, and says where they end. */
  listHops(into: Int32Array, start: number): number {
    const { cat } = this;
    let end = start;
    if (this.catToMove) {
      for (const jump of cat.jumps) if (this.isOpen(jump)) into[end++] = jump.id;
      for (const step of cat.steps) if (!this.hasMouse(step.to)) into[end++] = step.id;
      return end;
    }
    for (const spot of SPOTS) {
      if (!this.hasMouse(spot)) continue;
      for (const step of spot.steps) if (!this.hasMouse(step.to) && step.to !== cat) into[end++] = step.id;
    }
    return end;
  }

  /** A jump that the cat has now, or would have on its turn. */
  threat(): Jump | undefined {
    for (const jump of this.cat.jumps) if (this.isOpen(jump)) return jump;
    return undefined;
  }

  isTrapped(): boolean {
    for (const step of this.cat.steps) if (!this.hasMouse(step.to)) return false;
    return !this.threat();
  }

  /** Leaves the turn as it is, since the cat may go on jumping. */
  make({ from, to, over }: Hop): void {
    this.carry(from, to);
    if (over) this.changeMice(over, -1);
  }

  unmake({ from, to, over }: Hop): void {
    this.carry(to, from);
    if (over) this.changeMice(over, 1);
  }

  switchTurn(): void {
    this.key += this.catToMove ? 1 : -1;
    this.catToMove = !this.catToMove;
  }

  /** What `look` makes of the position after a whole move. */
  after<Value>(hops: readonly Hop[], look: () => Value): Value {
    for (const hop of hops) this.make(hop);
    this.switchTurn();
    const value = look();
    this.switchTurn();
    for (let index = hops.length - 1; index >= 0; index--) this.unmake(hops[index] as Hop);
    return value;
  }

  private changeMice(spot: Spot, change: 1 | -1): void {
    this.even ^= spot.even;
    this.odd ^= spot.odd;
    this.miceLeft += change;
    this.key += change * (MOUSE_TERMS[spot.index] as number);
  }

  private carry(from: Spot, to: Spot): void {
    const terms = this.catToMove ? CAT_TERMS : MOUSE_TERMS;
    this.key += (terms[to.index] as number) - (terms[from.index] as number);
    if (this.catToMove) {
      this.cat = to;
    } else {
      this.even ^= from.even | to.even;
      this.odd ^= from.odd | to.odd;
    }
  }
}
