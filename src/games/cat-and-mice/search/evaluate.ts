import { NETWORK } from "../board.js";
import type { Field, Spot } from "./field.js";

export const W = { mouse: 100, room: 6, distance: 2, exposed: 3, lines: 2, free: 3, even: 10, square: 0 };

const SIZE = NETWORK.length;
const DISTANCES = Int32Array.from(
  NETWORK.flatMap((from) =>
    NETWORK.map((to) => Math.round(4 * Math.hypot(from.row - to.row, from.column - to.column))),
  ),
);

const reached: Spot[] = [];
let visit = 0;

/** For the cat. */
export function evaluate({ cat, spots, miceLeft }: Field): number {
  visit = (visit + 1) & 0x3fffffff;
  let room = 1;
  let exposed = 0;
  reached[0] = cat;
  cat.visit = visit;
  for (let index = 0; index < room; index++) {
    const spot = reached[index] as Spot;
    for (const { to } of spot.steps) {
      if (to.hasMouse || to.visit === visit) continue;
      to.visit = visit;
      reached[room++] = to;
    }
    for (const { over, to } of spot.jumps) if (over.hasMouse && !to.hasMouse) exposed++;
  }
  let distance = 0;
  let square = 0;
  for (const spot of spots)
    if (spot.hasMouse) {
      const d = DISTANCES[cat.index * SIZE + spot.index] as number;
      distance += d - 10;
      square += d * d - 100;
    }
  let free = 0;
  for (const { to } of cat.steps) if (!to.hasMouse) free++;
  return (
    W.mouse * (W.even - miceLeft) +
    W.room * (room - 18) +
    ((W.distance * distance) >> 2) +
    ((W.square * square) >> 6) +
    W.exposed * exposed +
    W.lines * cat.steps.length +
    W.free * free
  );
}
