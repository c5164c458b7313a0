import { present } from "../../../engine/result.js";
import { CROSS, type Point } from "../board.js";
import { evenBitOf, oddBitOf } from "./bits.js";

/** A point of the board. Its bit is in `even` or in `odd`, and the other is 0. */
export interface Spot {
  readonly point: Point;
  readonly index: number;
  readonly even: number;
  readonly odd: number;
  /** The points one step away. */
  besideEven: number;
  besideOdd: number;
  readonly steps: Step[];
  /** The steps that end here. */
  readonly arrivals: Step[];
  readonly jumps: Jump[];
  readonly jumpsByWay: Jump[];
}

/** Each step and jump exists once, so a search makes none. */
export interface Step {
  readonly id: number;
  readonly from: Spot;
  readonly to: Spot;
}

export interface Jump {
  readonly to: Spot;
  readonly over: Spot;
  /** Its direction, from 0 to 7. The opposite one is 7 less this. */
  readonly way: number;
}

export const SPOTS: readonly Spot[] = CROSS.points.map((point) => ({
  point,
  index: point.index,
  even: evenBitOf(point),
  odd: oddBitOf(point),
  besideEven: 0,
  besideOdd: 0,
  steps: [],
  arrivals: [],
  jumps: [],
  jumpsByWay: [],
}));

export const spotAt = ({ index }: Pick<Point, "index">): Spot =>
  present(SPOTS[index], "a spot for every point");

function joinSpots(): Step[] {
  const steps: Step[] = [];
  for (const from of SPOTS) {
    for (const { next, beyond } of from.point.rays) {
      const step = { id: steps.length, from, to: spotAt(next) };
      from.steps.push(step);
      from.besideEven |= step.to.even;
      from.besideOdd |= step.to.odd;
      step.to.arrivals.push(step);
      steps.push(step);
      if (!beyond) continue;
      const place = 3 * (next.row - from.point.row) + next.column - from.point.column + 4;
      const way = place > 4 ? place - 1 : place;
      const jump = { to: spotAt(beyond), over: spotAt(next), way };
      from.jumpsByWay[way] = jump;
      from.jumps.push(jump);
    }
  }
  return steps;
}

/** By id. */
export const STEPS: readonly Step[] = joinSpots();
