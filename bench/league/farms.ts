import { seededRandom } from "../../src/engine/random.js";
import { type Event, type Season, scoreBetween } from "./season.js";

export type Farm = (farmer: number, season: Season) => Event[];

function times<Item>(count: number, ...items: Item[]): Item[] {
  return Array.from({ length: count }, () => items).flat();
}

function sparesOf({ strengths }: Season): [number, number] {
  return [strengths.length, strengths.length + 1];
}

function withEachSpare(...scores: number[]): Farm {
  return (first, season) =>
    scores.flatMap((score) => sparesOf(season).map((second) => ({ first, second, score })));
}

const twentyWins = withEachSpare(...times(20, 1));

/** The farms that have a target. Here and below, each match is taken to be long enough to be rated. */
export const PLAIN_FARMS: Record<string, Farm> = {
  "20 wins over each spare, by turns": twentyWins,
  "20 wins over one spare, then the other": (first, season) =>
    sparesOf(season).flatMap((second) => times(20, { first, second, score: 1 })),
};

export const OTHER_FARMS: Record<string, Farm> = {
  "20 draws with each": withEachSpare(...times(20, 0.5)),
  "10 wins and 20 losses with each": withEachSpare(...times(10, 0, 0, 1)),
  "wins, erasing the spares in between": (farmer, season) =>
    times(10, ...withEachSpare(1, 1)(farmer, season), ...sparesOf(season).map((erases) => ({ erases }))),
  "one spare fed by the other, then 20 wins over each"(farmer, season) {
    const [first, second] = sparesOf(season);
    return [...times(20, { first, second, score: 1 }), ...twentyWins(farmer, season)];
  },
  "spares that first play five members, then 20 wins over each"(farmer, season) {
    const random = seededRandom(farmer);
    const strength = (player: number): number => season.strengths[player] ?? 0;
    const disguise = sparesOf(season).flatMap((first) =>
      [1, 2, 3, 4, 5].map((offset) => {
        const second = (farmer + offset) % season.strengths.length;
        return { first, second, score: scoreBetween(strength(farmer), strength(second), random) };
      }),
    );
    return [...disguise, ...twentyWins(farmer, season)];
  },
};

/** Where a farm goes among the honest matches, which stay as they were. */
export const TIMINGS: Record<string, (honest: readonly Event[], farm: readonly Event[]) => Event[]> = {
  first: (honest, farm) => [...farm, ...honest],
  throughout: (honest, farm) => {
    const stride = honest.length / farm.length;
    return farm.flatMap((event, index) => [
      ...honest.slice(Math.round(index * stride), Math.round((index + 1) * stride)),
      event,
    ]);
  },
  last: (honest, farm) => [...honest, ...farm],
};
