import { type Random, shuffled } from "../../engine/random.js";
import { afterBlock, afterStep, type Field, freeAround, freeCells, routesFrom, routesOut } from "./field.js";
import { isHopeless, outlookOf } from "./solver/outlook.js";

/** How much less a cell adds to the cat's room for each step that it lies further off. */
const ROOM_FADE = 0.4;
/** Only so many of the nearest blocks are weighed for a squeeze. */
const SQUEEZE_CANDIDATES = 14;

/** Highest first, by the first key that differs. Full ties keep their order. */
export function rankBy(cells: readonly number[], keysOf: (cell: number) => readonly number[]): number[] {
  return cells
    .map((cell) => ({ cell, keys: keysOf(cell) }))
    .sort((one, other) => {
      const at = one.keys.findIndex((key, index) => key !== other.keys[index]);
      return at < 0 ? 0 : (other.keys[at] as number) - (one.keys[at] as number);
    })
    .map(({ cell }) => cell);
}

function stepsFromCat(field: Field): readonly number[] {
  return routesFrom(field, [field.cat]).steps;
}

function roomOf(field: Field): number {
  return stepsFromCat(field).reduce((room, steps) => room + ROOM_FADE ** steps, 0);
}

/** The room that the cat's best step leaves it. */
function roomAhead(field: Field): number {
  return Math.max(0, ...freeAround(field, field.cat).map((step) => roomOf(afterStep(field, step))));
}

/** The cat's steps, best first: by promise, then towards any gap, then for room. */
export function rankSteps(field: Field, random: Random): number[] {
  const { promise } = outlookOf(field);
  const { steps } = routesOut(field);
  return rankBy(shuffled(freeAround(field, field.cat), random), (step) => [
    promise.get(step) ?? 0,
    -(steps[step] as number),
    roomOf(afterStep(field, step)),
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
  const { urgency } = outlookOf(field);
  const safe = isHopeless(field)
    ? nearestFirst
    : nearestFirst.filter((cell) => urgency[cell] !== 0 && isHopeless(afterBlock(field, cell)));
  return rankBy(safe.slice(0, SQUEEZE_CANDIDATES), (cell) => [-roomAhead(afterBlock(field, cell))])[0];
}
