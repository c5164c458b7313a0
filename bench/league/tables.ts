import { strict as assert } from "node:assert";
import { changedBy, gainFrom, isProvisional, NEWCOMER, ratingOf, type Skill } from "../../src/store/skill.js";
import { type Event, PLAYERS } from "./season.js";

const ACCOUNTS = PLAYERS + 2;

/** The real players, best first. */
export type Ranking = (events: readonly Event[]) => number[];

function bestFirst(...keys: ((player: number) => number)[]): number[] {
  return [...Array(PLAYERS).keys()].sort(
    (one, other) => keys.map((key) => key(other) - key(one)).find((gap) => gap !== 0) ?? other - one,
  );
}

/** The store's rules without its SQL, which would take an hour. The bench checks that the two agree. */
export const byGato: Ranking = (events) => {
  const skills = Array<Skill>(ACCOUNTS).fill(NEWCOMER);
  const skillOf = (account: number): Skill => skills[account] ?? NEWCOMER;
  const played = new Float64Array(ACCOUNTS ** 2);
  const scored = new Float64Array(ACCOUNTS ** 2);
  const met = new Uint8Array(ACCOUNTS ** 2);
  function after(own: number, opponent: number, score: number): Skill {
    const pair = own * ACCOUNTS + opponent;
    const earlier = { matches: played[pair] ?? 0, score: scored[pair] ?? 0 };
    const { points, certainty } = gainFrom(score, skillOf(own), skillOf(opponent), earlier);
    const change = { points, certainty, matches: 1, opponents: met[pair] ? 0 : 1 };
    played[pair] = earlier.matches + 1;
    scored[pair] = earlier.score + score;
    met[pair] = 1;
    return changedBy(skillOf(own), change);
  }
  for (const event of events) {
    if ("erases" in event) {
      skills[event.erases] = NEWCOMER;
      met.fill(0, event.erases * ACCOUNTS, (event.erases + 1) * ACCOUNTS);
    } else {
      const { first, second, score } = event;
      [skills[first], skills[second]] = [after(first, second, score), after(second, first, 1 - score)];
    }
  }
  return bestFirst(
    (player) => Number(!isProvisional(skillOf(player))),
    (player) => ratingOf(skillOf(player)),
    (player) => skillOf(player).matches,
  );
};

/** For comparison: Elo with K = 20, and no guard. */
export const byElo: Ranking = (events) => {
  const ratings = new Float64Array(ACCOUNTS);
  const ratingAt = (account: number): number => ratings[account] ?? 0;
  for (const event of events) {
    if ("erases" in event) ratings[event.erases] = 0;
    else {
      const { first, second, score } = event;
      const gain = 20 * (score - 1 / (1 + 10 ** ((ratingAt(second) - ratingAt(first)) / 400)));
      [ratings[first], ratings[second]] = [ratingAt(first) + gain, ratingAt(second) - gain];
    }
  }
  return bestFirst(ratingAt);
};

export function kendallsTau(ranking: readonly number[], strengths: readonly number[]): number {
  assert.equal(ranking.length, strengths.length);
  const inOrder = ranking.map((player) => strengths[player] ?? Number.NaN);
  const signs = inOrder.flatMap((above, place) =>
    inOrder.slice(place + 1).map((below) => Math.sign(above - below)),
  );
  return signs.reduce((sum, sign) => sum + sign) / signs.length;
}
