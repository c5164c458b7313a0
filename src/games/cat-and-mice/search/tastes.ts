import type { Cell } from "../../../engine/cells.js";
import { SPOTS } from "./spots.js";

/** The unit of every score. */
export const MOUSE_WORTH = 100;

/** By a point's distances from the board's two axes, the greater first. */
type Places = readonly (readonly number[])[];

/** What each thing is worth to the cat. */
interface Weights {
  /** The eleventh, twelfth and thirteenth mouse. */
  readonly spareMice: readonly number[];
  /** Each point that the cat can walk to. Taking these away is how the mice close the net. */
  readonly room: number;
  /** What each of the last `LAST_POINTS` adds to that. */
  readonly lastRoom: number;
  /** Each mouse that the cat could jump after a walk: a hole in the net. Even points have more lines to guard. */
  readonly evenHole: number;
  readonly oddHole: number;
  /** What a hole adds when it is at most one step away. */
  readonly nearHole: number;
  /** Each point of distance from a mouse to the cat, which brings up the stragglers. */
  readonly distance: number;
  readonly catPlaces: Places;
  /** To the mice. */
  readonly mousePlaces: Places;
  /** Brings an open game near 0. */
  readonly offset: number;
}

export const LAST_POINTS = 8;

/** Weights, with the tables that the evaluation reads them from. */
export interface Taste extends Weights {
  /** By the mice left. */
  readonly catchScores: Int32Array;
  readonly catScores: Int32Array;
  /** For each spot of the cat's, a mouse on each even bit and then on each odd one, from the highest. */
  readonly mouseScores: Int8Array;
}

function worthOf(places: Places, { row, column }: Cell): number {
  const offsets = [Math.abs(row - 3), Math.abs(column - 3)];
  return places[Math.max(...offsets)]?.[Math.min(...offsets)] ?? 0;
}

function tasteOf(weights: Weights): Taste {
  const mouseScores = new Int8Array(64 * SPOTS.length);
  for (const cat of SPOTS) {
    for (const { point, even, odd } of SPOTS) {
      const distance = Math.hypot(cat.point.row - point.row, cat.point.column - point.column);
      mouseScores[64 * cat.index + (even ? 0 : 32) + Math.clz32(even | odd)] =
        Math.round(weights.distance * distance) - worthOf(weights.mousePlaces, point);
    }
  }
  const catchScores = Array.from({ length: 11 }, (_, left) => MOUSE_WORTH * (10 - left));
  for (const worth of weights.spareMice) catchScores.push((catchScores.at(-1) as number) - worth);
  return {
    ...weights,
    catchScores: Int32Array.from(catchScores),
    catScores: Int32Array.from(SPOTS, ({ point }) => worthOf(weights.catPlaces, point) + weights.offset),
    mouseScores,
  };
}

/** Fitted to exact results, as docs/cat-and-mice.md describes. It holds the middle and takes no risks. */
export const SOUND = tasteOf({
  spareMice: [200, 130, 100],
  room: 7,
  lastRoom: 28,
  evenHole: 18,
  oddHole: 4,
  nearHole: 21,
  distance: 1.3,
  catPlaces: [[60], [70, 30], [20, 8], [24, 0]],
  mousePlaces: [[52], [31, 28], [29, 0], [0, 0]],
  offset: 70,
});

/** Goes after the other side. A shallow search needs that: with `SOUND` it sits in the middle until the move limit. */
export const BOLD = tasteOf({
  spareMice: [MOUSE_WORTH, MOUSE_WORTH, MOUSE_WORTH],
  room: 5,
  lastRoom: 0,
  evenHole: 5,
  oddHole: 4,
  nearHole: 0,
  distance: 2,
  catPlaces: [],
  mousePlaces: [],
  offset: -160,
});
