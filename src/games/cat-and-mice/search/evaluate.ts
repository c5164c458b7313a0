import { NETWORK } from "../board.js";
import type { Field, Spot } from "./field.js";

/** The unit of every score. */
export const MOUSE_WORTH = 100;
/** Each point that the cat can walk to. Taking these away is how the mice close the net. */
const ROOM_WORTH = 5;
/** Each jump that the cat could make after walking there: a hole in the net. */
const HOLE_WORTH = 3;
/** Each point of distance from a mouse to the cat, which brings up the stragglers. */
const DISTANCE_WORTH = 2;

/** Neither side is clearly ahead with this many mice, this far from a cat with this much room. */
const EVEN = { mice: 10, distance: 2.5, room: 22 };

const SIZE = NETWORK.length;
const DISTANCE_SCORES = Int32Array.from(
  NETWORK.flatMap((cat) =>
    NETWORK.map((mouse) =>
      Math.round(
        DISTANCE_WORTH * (Math.hypot(cat.row - mouse.row, cat.column - mouse.column) - EVEN.distance),
      ),
    ),
  ),
);

/** How well the cat stands. */
export function evaluate(field: Field): number {
  const { cat, spots } = field;
  let score = MOUSE_WORTH * (EVEN.mice - field.miceLeft) - ROOM_WORTH * EVEN.room;
  const distances = cat.index * SIZE;
  for (let index = 0; index < SIZE; index++) {
    const spot = spots[index] as Spot;
    spot.isClosed = spot.hasMouse;
    if (spot.hasMouse) score += DISTANCE_SCORES[distances + index] as number;
  }
  return score + explore(cat);
}

/** What the cat's room is worth, from `spot` on. */
function explore(spot: Spot): number {
  let score = ROOM_WORTH;
  spot.isClosed = true;
  for (const { next, beyond } of spot.rays) {
    if (!next.isClosed) score += explore(next);
    else if (next.hasMouse && beyond && !beyond.hasMouse) score += HOLE_WORTH;
  }
  return score;
}
