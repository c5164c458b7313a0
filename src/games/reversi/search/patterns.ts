// A position is worth the sum of a few weights: one for what stands on each of 46 groups of cells, and one
// for each side's number of moves. scripts/build-weights.ts learns them.

import { CELLS, SIZE } from "./bits.js";

/** Each kind of group, by the cells of one that lies at the top left. The others are its turns and mirrors. */
const SHAPES: readonly (readonly number[])[] = [
  [9, 0, 1, 2, 3, 4, 5, 6, 7, 14],
  [0, 1, 2, 3, 4, 8, 9, 10, 11, 12],
  [0, 1, 2, 8, 9, 10, 16, 17, 18],
  ...[1, 2, 3].map((row) => Array.from({ length: SIZE }, (_, column) => row * SIZE + column)),
  ...[0, 1, 2, 3, 4].map((first) => Array.from({ length: SIZE - first }, (_, step) => first + step * 9)),
];

/** The eight ways to turn or mirror the board. */
function images(cells: readonly number[]): number[][] {
  return [0, 7, 56, 63].flatMap((mirror) => [
    cells.map((cell) => cell ^ mirror),
    cells.map((cell) => ((cell % SIZE) * SIZE + Math.floor(cell / SIZE)) ^ mirror),
  ]);
}

export interface Group {
  readonly cells: readonly number[];
  /** Where the weights of its shape begin. Its cells are the digits of a number in base 3, the lowest first. */
  readonly offset: number;
  /** Its cells in the order of a mirror that maps the group onto itself, or as they are. */
  readonly mirrored: readonly number[];
}

const groups: Group[] = [];
let offset = 0;
for (const shape of SHAPES) {
  const all = images(shape);
  for (const cells of all) {
    const same = all.filter((other) => other.every((cell) => cells.includes(cell)));
    const mirrored = same.find((other) => other.join() !== cells.join()) ?? cells;
    if (same[0] === cells) groups.push({ cells, offset, mirrored });
  }
  offset += 3 ** shape.length;
}

export const GROUPS: readonly Group[] = groups;
export const OFFSETS = Int32Array.from(GROUPS, (group) => group.offset);
/** The weights for the mover's number of moves, with an even and then an odd number of empty cells. */
export const OWN_MOVES = offset;
export const FOE_MOVES = OWN_MOVES + 2 * CELLS;
export const STAGE_SIZE = FOE_MOVES + CELLS;
export const STAGES = 6;
/** Weights are bytes, in eighths of a disc. */
export const DISC = 8;

/** Where the weights for this stage of the game begin. */
export function stageStart(empties: number): number {
  return Math.max(0, Math.min(STAGES - 1, (empties - 9) >> 3)) * STAGE_SIZE;
}

const memberships = Array.from({ length: CELLS }, (_, cell) =>
  GROUPS.flatMap(({ cells }, group) => (cells.includes(cell) ? [group, 3 ** cells.indexOf(cell)] : [])),
);

/** Cell by cell, each group that holds it and the worth of its digit there. */
export const DIGITS = Int32Array.from(memberships.flat());
/** Where each cell's part of `DIGITS` begins, and where the last one ends. */
export const DIGITS_FROM = Int32Array.from(
  { length: CELLS + 1 },
  (_, cell) => memberships.slice(0, cell).flat().length,
);
