// A position is worth its material, in hundredths of a man, plus weights that scripts/build-weights.ts learns:
// for the men in each of nine overlapping blocks, for each king's square, and for how freely each side moves.

import { countBits, lowestBit } from "../../../kit/index.js";
import { jumpers, SQUARES, stepped } from "./bits.js";

export const MAN = 100;
const KING_BONUS = 30;
/** For each piece off the board, a lead of one piece grows by this much, so the leader wants to exchange. */
const EXCHANGE = 5;
const ALL_PIECES = 24;
/** With no more pieces than this, the leader's kings lose points for each step between them and their prey. */
const HUNT_PIECES = 9;
const HUNT_STEP = 4;

/** A block is four rows of four cells, eight of them dark. */
const BLOCK = 0x3333;
const BLOCK_SHIFTS = Int32Array.of(0, 1, 2, 8, 9, 10, 16, 17, 18);
const READINGS = 3 ** 8;
const OWN_KINGS = BLOCK_SHIFTS.length * READINGS;
const FOE_KINGS = OWN_KINGS + SQUARES;
const MOST_STEPS = 48;
/** By the mover's number of steps, without and then with a capture threatened against it. */
const OWN_STEPS = FOE_KINGS + SQUARES;
const FOE_STEPS = OWN_STEPS + 2 * MOST_STEPS;
const STAGE_SIZE = FOE_STEPS + MOST_STEPS;
export const WEIGHT_COUNT = 3 * STAGE_SIZE;
export const MOST_USED = BLOCK_SHIFTS.length + ALL_PIECES + 2;

/** Eight bits, read as digits in base 3. */
const TERNARY = Int16Array.from({ length: 256 }, (_, bits) => Number.parseInt(bits.toString(2), 3));

function readBlock(men: number, shift: number): number {
  const block = (men >>> shift) & BLOCK;
  return TERNARY[(block | (block >>> 6)) & 0xff] as number;
}

function countSteps(down: number, up: number, empty: number): number {
  const downwards = countBits(stepped(down, 0) & empty) + countBits(stepped(down, 1) & empty);
  return downwards + countBits(stepped(up, 2) & empty) + countBits(stepped(up, 3) & empty);
}

/** Writes which weights count in this position, and gives how many there are. */
export function listWeights(own: number, foe: number, kings: number, into: Int32Array): number {
  const pieces = countBits(own | foe);
  const start = pieces > 16 ? 0 : pieces > 10 ? STAGE_SIZE : 2 * STAGE_SIZE;
  const empty = ~(own | foe);
  let count = 0;
  for (; count < BLOCK_SHIFTS.length; count++) {
    const shift = BLOCK_SHIFTS[count] as number;
    into[count] =
      start + count * READINGS + readBlock(own & ~kings, shift) + 2 * readBlock(foe & ~kings, shift);
  }
  for (let left = kings; left !== 0; left &= left - 1) {
    into[count++] = start + (left & -left & own ? OWN_KINGS : FOE_KINGS) + lowestBit(left);
  }
  const isThreatened = jumpers(foe & kings, foe, own, empty) !== 0;
  into[count++] = start + OWN_STEPS + (isThreatened ? MOST_STEPS : 0) + countSteps(own, own & kings, empty);
  into[count++] = start + FOE_STEPS + countSteps(foe & kings, foe, empty);
  return count;
}

/** The steps from each hunter to the nearest prey, added up. */
function distance(hunters: number, prey: number): number {
  let sum = 0;
  for (let near = prey; (hunters & ~near) !== 0 && near !== 0; ) {
    sum += countBits(hunters & ~near);
    near |= stepped(near, 0) | stepped(near, 1) | stepped(near, 2) | stepped(near, 3);
  }
  return sum;
}

/** The part of the mover's score that is not learned. */
export function material(own: number, foe: number, kings: number): number {
  const pieces = countBits(own | foe);
  const lead = countBits(own) - countBits(foe);
  const score =
    lead * MAN +
    (countBits(own & kings) - countBits(foe & kings)) * KING_BONUS +
    Math.sign(lead) * (ALL_PIECES - pieces) * EXCHANGE;
  if (lead === 0 || pieces > HUNT_PIECES) return score;
  return score + HUNT_STEP * (lead > 0 ? 0 - distance(own & kings, foe) : distance(foe & kings, own));
}
