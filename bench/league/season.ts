import { type Random, seededRandom, shuffled } from "../../src/engine/random.js";
import { present } from "../../src/engine/result.js";

const STRENGTH_DEVIATION = 200;
const MOST_TO_LEAST_ACTIVE = 10;
/** Between equals. It shrinks as the gap grows. */
const DRAW_RATE = 0.1;

export interface League {
  readonly players: number;
  readonly matches: number;
  /** The chance that a match is a rematch of the one before. */
  readonly rematches?: number;
}

/** `score` is the first player's. The two accounts after the players' are spare ones. */
export type Event =
  { readonly first: number; readonly second: number; readonly score: number } | { readonly erases: number };

export interface Season {
  /** On Elo's scale, by player. */
  readonly strengths: readonly number[];
  readonly events: readonly Event[];
}

function normal(random: Random): number {
  return Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
}

export function scoreBetween(first: number, second: number, random: Random): number {
  const expected = 1 / (1 + 10 ** ((second - first) / 400));
  const draws = DRAW_RATE * 4 * expected * (1 - expected);
  const roll = random();
  if (roll < draws) return 0.5;
  return roll < expected + draws / 2 ? 1 : 0;
}

/** Honest play. Activity has nothing to do with strength, and opponents are drawn by activity alone. */
export function honestSeason(seed: number, { players, matches, rematches = 0 }: League): Season {
  const random = seededRandom(seed);
  const strengths = Array.from({ length: players }, () => STRENGTH_DEVIATION * normal(random));
  const tickets = shuffled([...strengths.keys()], random).flatMap((player, place) =>
    Array<number>(Math.round(10 * MOST_TO_LEAST_ACTIVE ** (place / (players - 1)))).fill(player),
  );
  const draw = (): number => present(tickets[Math.floor(random() * tickets.length)], "a player");
  const strength = (player: number): number => present(strengths[player], "a strength");
  const events: Event[] = [];
  while (events.length < matches) {
    const [first, second] = [draw(), draw()];
    if (first === second) continue;
    do events.push({ first, second, score: scoreBetween(strength(first), strength(second), random) });
    while (events.length < matches && random() < rematches);
  }
  return { strengths, events };
}
