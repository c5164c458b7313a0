import { symbolAt } from "../../../engine/cells.js";
import type { Position } from "../../../engine/game.js";
import { present } from "../../../engine/result.js";
import { CAT, MOUSE, NETWORK, type Point } from "../board.js";
import type { Side } from "../moves.js";
import { CAT_TERMS, keyOf, MOUSE_TERMS } from "../position.js";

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

/** A point of the board, and whether a mouse is on it now. */
export class Spot {
  hasMouse = false;
  /** Scratch space for the evaluation's walk: it holds a mouse, or was already reached. */
  isClosed = false;
  readonly rays: { readonly next: Spot; readonly beyond: Spot | undefined }[] = [];
  readonly steps: Hop[] = [];
  /** The steps that end here. */
  readonly arrivals: Hop[] = [];
  readonly jumps: Jump[] = [];
  readonly index: number;
  readonly catTerm: number;
  readonly mouseTerm: number;

  constructor(readonly point: Point) {
    this.index = point.index;
    this.catTerm = CAT_TERMS[point.index] as number;
    this.mouseTerm = MOUSE_TERMS[point.index] as number;
  }
}

export function isOpen(jump: Jump): boolean {
  return jump.over.hasMouse && !jump.to.hasMouse;
}

/** The position as the search holds it: changed in place, a hop at a time, and changed back. */
export class Field {
  readonly spots: readonly Spot[] = NETWORK.map((point) => new Spot(point));
  readonly hops: Hop[] = [];
  cat: Spot;
  miceLeft = 0;
  catToMove = true;
  /** As `keyOf` gives it. */
  key = 0;

  constructor() {
    const spotAt = ({ index }: Point): Spot => present(this.spots[index], "a spot for every point");
    for (const from of this.spots) {
      for (const { next, beyond } of from.point.rays) {
        const step = { id: this.hops.length, from, to: spotAt(next), over: undefined };
        from.steps.push(step);
        from.rays.push({ next: step.to, beyond: beyond && spotAt(beyond) });
        step.to.arrivals.push(step);
        this.hops.push(step);
        if (!beyond) continue;
        const jump = { id: this.hops.length, from, to: spotAt(beyond), over: spotAt(next) };
        from.jumps.push(jump);
        this.hops.push(jump);
      }
    }
    this.cat = present(this.spots[0], "a spot");
  }

  load(position: Position<Side>): void {
    this.miceLeft = 0;
    for (const spot of this.spots) {
      const symbol = symbolAt(position.rows, spot.point);
      spot.hasMouse = symbol === MOUSE;
      if (spot.hasMouse) this.miceLeft++;
      if (symbol === CAT) this.cat = spot;
    }
    this.catToMove = position.turn === "cat";
    this.key = keyOf(position);
  }

  /** Fills `into` with the hops that can begin a move, and counts them. */
  listHops(into: Hop[]): number {
    const { cat } = this;
    let count = 0;
    if (this.catToMove) {
      for (const jump of cat.jumps) if (isOpen(jump)) into[count++] = jump;
      for (const step of cat.steps) if (!step.to.hasMouse) into[count++] = step;
      return count;
    }
    for (const spot of this.spots) {
      if (!spot.hasMouse) continue;
      for (const step of spot.steps) if (!step.to.hasMouse && step.to !== cat) into[count++] = step;
    }
    return count;
  }

  canCapture(): boolean {
    for (const jump of this.cat.jumps) if (isOpen(jump)) return true;
    return false;
  }

  isTrapped(): boolean {
    for (const step of this.cat.steps) if (!step.to.hasMouse) return false;
    return !this.canCapture();
  }

  /** Leaves the turn as it is, since the cat may go on jumping. */
  make({ from, to, over }: Hop): void {
    this.carry(from, to);
    if (!over) return;
    over.hasMouse = false;
    this.miceLeft--;
    this.key -= over.mouseTerm;
  }

  unmake({ from, to, over }: Hop): void {
    this.carry(to, from);
    if (!over) return;
    over.hasMouse = true;
    this.miceLeft++;
    this.key += over.mouseTerm;
  }

  switchTurn(): void {
    this.key += this.catToMove ? 1 : -1;
    this.catToMove = !this.catToMove;
  }

  private carry(from: Spot, to: Spot): void {
    if (this.catToMove) {
      this.cat = to;
      this.key += to.catTerm - from.catTerm;
    } else {
      from.hasMouse = false;
      to.hasMouse = true;
      this.key += to.mouseTerm - from.mouseTerm;
    }
  }
}
