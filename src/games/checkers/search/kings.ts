// Every ending of kings alone, up to three against two, solved by scripts/build-weights.ts. A search finds the
// exchange that wins three against two too late for the draw by idle moves.

import { countBits, lowestBit, weightsIn } from "../../../kit/index.js";
import { turned } from "./bits.js";

/** For the mover, a win in `n` moves of both sides is worth `AT_ONCE - n`, a loss the negative, and a draw 0. */
export const AT_ONCE = 127;

/** The kings of the two sides. Each ending leads only to earlier ones, or to itself with the sides swapped. */
export const ENDINGS = [
  [1, 1],
  [2, 1],
  [3, 1],
  [2, 2],
  [3, 2],
] as const;

/** The number of sets of 0, 1, 2 and 3 squares. */
const SETS = [1, 32, 496, 4960] as const;
/** By the numbers of the mover's kings and the other side's. */
const starts: number[][] = [[], [], [], []];
let size = 0;
for (const [more, fewer] of ENDINGS) {
  for (const own of new Set([more, fewer])) {
    (starts[own] as number[])[more + fewer - own] = size;
    size += SETS[more] * SETS[fewer];
  }
}
export const TABLE_SIZE = size;

/** Its place among the sets of as many squares. */
function rankOf(set: number): number {
  let rank = 0;
  for (let left = set, nth = 1; left !== 0; left &= left - 1, nth++) {
    let choices = 1;
    for (let factor = 0; factor < nth; factor++)
      choices = (choices * (lowestBit(left) - factor)) / (factor + 1);
    rank += choices;
  }
  return rank;
}

export function indexOf(own: number, foe: number): number {
  const foes = countBits(foe);
  return (starts[countBits(own)]?.[foes] as number) + rankOf(own) * (SETS[foes] as number) + rankOf(foe);
}

/** Kings have no forwards, so of a position and its half turn the file holds only the earlier. */
export function storedIndexOf(own: number, foe: number): number {
  return Math.min(indexOf(own, foe), indexOf(turned(own), turned(foe)));
}

const table = weightsIn(new URL("./kings.bin", import.meta.url));

/** What the position is worth to the mover, without the draws by history. Nothing if it is no such ending. */
export function kingsWorth(own: number, foe: number, kings: number): number | undefined {
  if (own === 0) return -AT_ONCE;
  const isKnown = kings === (own | foe) && starts[countBits(own)]?.[countBits(foe)] !== undefined;
  return isKnown ? table()[storedIndexOf(own, foe)] : undefined;
}
