import { present } from "./result.js";

/** Returns the next number in [0, 1). */
export type Random = () => number;

const GOLDEN_STEP = 0x9e3779b9;

function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}

/** A seed for one part of a seeded whole, such as the nth move of a match. */
export function deriveSeed(seed: number, part: number): number {
  return scramble(scramble(seed) + Math.imul(part + 1, GOLDEN_STEP));
}

/** Seeds are public input (`setup`, `chooseMove`), so a seed's stream must stay the same in every release. */
export function seededRandom(seed: number): Random {
  let drawn = 0;
  return () => deriveSeed(seed, drawn++) / 2 ** 32;
}

export function pick<Item>(items: readonly Item[], random: Random): Item {
  return present(items[Math.floor(random() * items.length)], "an item to pick");
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const left = [...items];
  const drawn: Item[] = [];
  while (left.length > 0) drawn.push(...left.splice(Math.floor(random() * left.length), 1));
  return drawn;
}

/** The items that share the highest score. */
export function bestOf<Item>(items: readonly Item[], score: (item: Item) => number): Item[] {
  const scores = items.map(score);
  const highest = Math.max(...scores);
  return items.filter((_, index) => scores[index] === highest);
}

export function pickBest<Item>(items: readonly Item[], score: (item: Item) => number, random: Random): Item {
  return pick(bestOf(items, score), random);
}
