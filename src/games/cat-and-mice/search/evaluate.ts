import type { Cell } from "../../../engine/cells.js";
import { countBits, evenBeside, evenBetween, oddBeside, oddBetween } from "./bits.js";
import { type Field, SPOTS } from "./field.js";

// The weights were fitted to exact results, then rounded; docs/cat-and-mice.md says how.

/** The unit of every score. */
export const MOUSE_WORTH = 100;
/** By the mice left. Ten can rarely corner the cat and eleven often can, so the eleventh is worth the most. */
const CATCH_WORTH = Int32Array.of(1000, 900, 800, 700, 600, 500, 400, 300, 200, 100, 0, -200, -330, -430);
/** Each point that the cat can walk to. Taking these away is how the mice close the net. */
const ROOM_WORTH = 7;
/** Each of the last few points counts this much more. */
const LAST_ROOM = { points: 8, worth: 28 };
/** Each mouse that the cat could jump after a walk: a hole in the net. Even points have more lines to guard. */
const HOLE_WORTH = { even: 18, odd: 4 };
/** What a hole adds when it is at most one step away. */
const NEAR_HOLE_WORTH = 21;
/** Each point of distance from a mouse to the cat, which brings up the stragglers. */
const DISTANCE_WORTH = 1.3;
/** Both sides want the middle. By a point's distances from the two axes, the greater first. */
const MOUSE_PLACES = [[52], [31, 28], [29, 0], [0, 0]];
const CAT_PLACES = [[60], [70, 30], [20, 8], [24, 0]];
/** Brings to 0 a position that the mice are as likely to win as not. */
const OFFSET = 70;

const EVEN_POINTS = SPOTS.reduce((bits, { even }) => bits | even, 0);
const ODD_POINTS = SPOTS.reduce((bits, { odd }) => bits | odd, 0);

function worthOf(places: readonly (readonly number[])[], { row, column }: Cell): number {
  const offsets = [Math.abs(row - 3), Math.abs(column - 3)];
  return places[Math.max(...offsets)]?.[Math.min(...offsets)] ?? 0;
}

const CAT_SCORES = Int32Array.from(SPOTS, ({ point }) => worthOf(CAT_PLACES, point) + OFFSET);
/** For each spot of the cat's, a mouse on each even bit and then on each odd one, from the highest. */
const MOUSE_SCORES = new Int8Array(64 * SPOTS.length);
for (const cat of SPOTS) {
  for (const { point, even, odd } of SPOTS) {
    const distance = Math.hypot(cat.point.row - point.row, cat.point.column - point.column);
    MOUSE_SCORES[64 * cat.index + (even ? 0 : 32) + Math.clz32(even | odd)] =
      Math.round(DISTANCE_WORTH * distance) - worthOf(MOUSE_PLACES, point);
  }
}

function scoreMice(bits: number, start: number): number {
  let score = 0;
  for (let left = bits; left !== 0; left &= left - 1)
    score += MOUSE_SCORES[start + Math.clz32(left & -left)] as number;
  return score;
}

/** How well the cat stands. */
export function evaluate({ even, odd, cat, miceLeft }: Field): number {
  const freeEven = EVEN_POINTS & ~even;
  const freeOdd = ODD_POINTS & ~odd;
  let roomEven = cat.even | (evenBeside(cat.even, cat.odd) & freeEven);
  let roomOdd = cat.odd | (oddBeside(cat.even) & freeOdd);
  const nearHoles =
    countBits(even & evenBetween(roomEven, roomOdd, freeEven, freeOdd)) +
    countBits(odd & oddBetween(roomEven, freeEven));
  for (let before = -1; before !== roomEven; ) {
    before = roomEven;
    roomOdd |= oddBeside(roomEven) & freeOdd;
    roomEven |= evenBeside(roomEven, roomOdd) & freeEven;
  }
  const room = countBits(roomEven) + countBits(roomOdd);
  return (
    (CATCH_WORTH[miceLeft] as number) +
    ROOM_WORTH * room -
    LAST_ROOM.worth * Math.max(0, LAST_ROOM.points - room) +
    HOLE_WORTH.even * countBits(even & evenBetween(roomEven, roomOdd, freeEven, freeOdd)) +
    HOLE_WORTH.odd * countBits(odd & oddBetween(roomEven, freeEven)) +
    NEAR_HOLE_WORTH * nearHoles +
    (CAT_SCORES[cat.index] as number) +
    scoreMice(even, 64 * cat.index) +
    scoreMice(odd, 64 * cat.index + 32)
  );
}
