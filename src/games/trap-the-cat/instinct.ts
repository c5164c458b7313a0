import { type Random, shuffled } from "../../engine/random.js";
import { type Field, freeAround, freeCells, routesFrom, routesOut } from "./field.js";
import { crushingBlocks, isHopeless, outlookOf } from "./solver/outlook.js";
import { Room } from "./solver/room.js";

/** Only so many of the nearest blocks are weighed for a squeeze. */
const SQUEEZE_CANDIDATES = 14;

/** Highest first, by the first key that differs. Full ties keep their order. */
export function rankBy(cells: readonly number[], keysOf: (cell: number) => readonly number[]): number[] {
  return cells
    .map((cell) => ({ cell, keys: keysOf(cell) }))
    .sort((one, other) => {
      let at = 0;
      while (at < one.keys.length && one.keys[at] === other.keys[at]) at++;
      return at === one.keys.length ? 0 : (other.keys[at] as number) - (one.keys[at] as number);
    })
    .map(({ cell }) => cell);
}

function stepsFromCat(field: Field): readonly number[] {
  return routesFrom(field, [field.cat]).steps;
}

/** The cat's steps, best first: by promise, then towards any gap, then for room. */
export function rankSteps(field: Field, random: Random): number[] {
  const { promise } = outlookOf(field);
  const { steps } = routesOut(field);
  const room = new Room(field);
  return rankBy(shuffled(freeAround(field, field.cat), random), (step) => [
    promise.get(step) ?? 0,
    -(steps[step] as number),
    room.afterStep(step),
  ]);
}

/** Every free cell: the most urgent first, then the nearest. */
export function rankByUrgency(field: Field, random: Random): number[] {
  const { urgency } = outlookOf(field);
  const steps = stepsFromCat(field);
  return rankBy(shuffled(freeCells(field), random), (cell) => [
    urgency[cell] as number,
    -(steps[cell] as number),
  ]);
}

/** Among the blocks that leave the cat no hope, the one that leaves it the least room. */
export function squeeze(field: Field, random: Random): number | undefined {
  const steps = stepsFromCat(field);
  const nearestFirst = rankBy(shuffled(freeCells(field), random), (cell) => [-(steps[cell] as number)]);
  const safe = isHopeless(field) ? nearestFirst : crushingBlocks(field, nearestFirst);
  const room = new Room(field);
  return rankBy(safe.slice(0, SQUEEZE_CANDIDATES), (cell) => [-room.afterBlock(cell)])[0];
}
