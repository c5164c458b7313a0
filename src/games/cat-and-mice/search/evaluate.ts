import { countBits } from "../../../kit/search/bits.js";
import { evenBeside, evenBetween, oddBeside, oddBetween } from "./bits.js";
import { SPOTS, type Spot } from "./spots.js";
import { LAST_POINTS, type Taste } from "./tastes.js";

const EVEN_POINTS = SPOTS.reduce((bits, { even }) => bits | even, 0);
const ODD_POINTS = SPOTS.reduce((bits, { odd }) => bits | odd, 0);

function scoreMice({ mouseScores }: Taste, bits: number, start: number): number {
  let score = 0;
  for (let left = bits; left !== 0; left &= left - 1)
    score += mouseScores[start + Math.clz32(left & -left)] as number;
  return score;
}

interface Pieces {
  readonly even: number;
  readonly odd: number;
  readonly cat: Spot;
  readonly miceLeft: number;
}

/** How well the cat stands. */
export function evaluate({ even, odd, cat, miceLeft }: Pieces, taste: Taste): number {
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
    (taste.catchScores[miceLeft] as number) +
    taste.room * room -
    taste.lastRoom * Math.max(0, LAST_POINTS - room) +
    taste.evenHole * countBits(even & evenBetween(roomEven, roomOdd, freeEven, freeOdd)) +
    taste.oddHole * countBits(odd & oddBetween(roomEven, freeEven)) +
    taste.nearHole * nearHoles +
    (taste.catScores[cat.index] as number) +
    scoreMice(taste, even, 64 * cat.index) +
    scoreMice(taste, odd, 64 * cat.index + 32)
  );
}
