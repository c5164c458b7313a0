import { type Contender, changeFor, NEWCOMER, ratingOf, type Skill, sum } from "../../src/store/skill.js";
import type { Season } from "./season.js";

/** The real players who have played, best first. */
export type Ranking = (season: Season) => number[];

/** Of two who are level on every key, the greater id comes first, as in the store. */
function bestFirst({ strengths, events }: Season, ...keys: ((player: number) => number)[]): number[] {
  return [...strengths.keys()]
    .filter((player) =>
      events.some((event) => "first" in event && [event.first, event.second].includes(player)),
    )
    .sort((one, other) => keys.map((key) => key(other) - key(one)).find((gap) => gap !== 0) ?? other - one);
}

/** The store's rules without its SQL, which would take hours. The bench checks that the two agree. */
export function skillsAfter(season: Season): (account: number) => Skill {
  const accounts = season.strengths.length + 2;
  const skills = Array<Skill>(accounts).fill(NEWCOMER);
  const skillOf = (account: number): Skill => skills[account] ?? NEWCOMER;
  const played = new Float64Array(accounts ** 2);
  const scored = new Float64Array(accounts ** 2);
  const met = new Uint8Array(accounts ** 2);
  function contender(own: number, opponent: number, score: number): Contender {
    const pair = own * accounts + opponent;
    const earlier = { matches: played[pair] ?? 0, score: scored[pair] ?? 0 };
    const meetsAnew = !met[pair];
    played[pair] = earlier.matches + 1;
    scored[pair] = earlier.score + score;
    met[pair] = 1;
    return { before: skillOf(own), score, earlier, meetsAnew };
  }
  for (const event of season.events) {
    if ("erases" in event) {
      skills[event.erases] = NEWCOMER;
      met.fill(0, event.erases * accounts, (event.erases + 1) * accounts);
    } else {
      const { first, second, score } = event;
      const [one, other] = [contender(first, second, score), contender(second, first, 1 - score)];
      skills[first] = sum(one.before, changeFor(one, other));
      skills[second] = sum(other.before, changeFor(other, one));
    }
  }
  return skillOf;
}

export const byGato: Ranking = (season) => {
  const skillOf = skillsAfter(season);
  return bestFirst(
    season,
    (player) => ratingOf(skillOf(player)),
    (player) => skillOf(player).matches,
  );
};

const Q = Math.LN10 / 400;
const UNRATED = { rating: 1500, variance: 350 ** 2 };
type Glicko = typeof UNRATED;

function glickoAfter(own: Glicko, other: Glicko, score: number): Glicko {
  const g = 1 / Math.sqrt(1 + (3 * Q ** 2 * other.variance) / Math.PI ** 2);
  const expected = 1 / (1 + Math.exp(Q * g * (other.rating - own.rating)));
  const variance = 1 / (1 / own.variance + (Q * g) ** 2 * expected * (1 - expected));
  return { rating: own.rating + Q * variance * g * (score - expected), variance };
}

/** For comparison: Glicko with each match as a rating period, no ageing and no guard. */
export const byGlicko: Ranking = (season) => {
  const ratings: Glicko[] = [];
  const at = (account: number): Glicko => ratings[account] ?? UNRATED;
  for (const event of season.events) {
    if ("erases" in event) ratings[event.erases] = UNRATED;
    else {
      const { first, second, score } = event;
      const [one, other] = [at(first), at(second)];
      ratings[first] = glickoAfter(one, other, score);
      ratings[second] = glickoAfter(other, one, 1 - score);
    }
  }
  return bestFirst(season, (player) => at(player).rating);
};

export function kendallsTau(ranking: readonly number[], strengths: readonly number[]): number {
  const inOrder = ranking.map((player) => strengths[player] ?? Number.NaN);
  const signs = inOrder.flatMap((above, place) =>
    inOrder.slice(place + 1).map((below) => Math.sign(above - below)),
  );
  return signs.reduce((sum, sign) => sum + sign) / signs.length;
}
