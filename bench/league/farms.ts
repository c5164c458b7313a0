import { seededRandom } from "../../src/engine/random.js";
import { type Event, PLAYERS, type Season, scoreBetween } from "./season.js";

const SPARES = [PLAYERS, PLAYERS + 1] as const;

export type Farm = (farmer: number, season: Season) => Event[];

function times<Item>(count: number, ...items: Item[]): Item[] {
  return Array.from({ length: count }, () => items).flat();
}

function withEachSpare(...scores: number[]): Farm {
  return (first) => scores.flatMap((score) => SPARES.map((second) => ({ first, second, score })));
}

const twentyWins = withEachSpare(...times(20, 1));

/** Each is taken to make enough moves for its matches to be rated. */
export const FARMS: Record<string, Farm> = {
  "20 wins over each spare": twentyWins,
  "20 draws with each": withEachSpare(...times(20, 0.5)),
  "10 wins and 20 losses": withEachSpare(...times(10, 0, 0, 1)),
  "wins, erasing the spares": (farmer, season) =>
    times(10, ...withEachSpare(1, 1)(farmer, season), ...SPARES.map((erases) => ({ erases }))),
  "one spare fed by the other": (farmer, season) => [
    ...times(20, { first: SPARES[0], second: SPARES[1], score: 1 }),
    ...twentyWins(farmer, season),
  ],
};

/** Beyond the target: each spare first meets five real members, played at the farmer's own strength. */
export const establishedSpares: Farm = (farmer, season) => {
  const random = seededRandom(farmer);
  const strength = (player: number): number => season.strengths[player] ?? 0;
  const disguise = SPARES.flatMap((first) =>
    [1, 2, 3, 4, 5].map((offset) => {
      const second = (farmer + offset) % PLAYERS;
      return { first, second, score: scoreBetween(strength(farmer), strength(second), random) };
    }),
  );
  return [...disguise, ...twentyWins(farmer, season)];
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
