/** The rating formula as format 3 began with it, frozen so that the migration gives the same numbers for ever. */

export interface Skill {
  points: number;
  certainty: number;
  matches: number;
  opponents: number;
}

export interface Contender {
  before: Skill;
  score: number;
  earlier: { matches: number; score: number };
  meetsAnew: boolean;
}

export const NEWCOMER: Skill = { points: 1000, certainty: 1 / 200 ** 2, matches: 0, opponents: 0 };
const Q = Math.LN10 / 400;

export function changeFor(own: Contender, other: Contender): Skill {
  const [met = 1, otherMet = 1] = [own, other].map(({ before, meetsAnew }) =>
    Math.max(1, before.opponents + Number(meetsAnew)),
  );
  const slope = Q / Math.sqrt(1 + (3 * Q ** 2) / (Math.PI ** 2 * other.before.certainty));
  const chance = 1 / (1 + Math.exp(slope * (other.before.points - own.before.points)));
  const { matches, score } = own.earlier;
  const trust = otherMet === 2 ? 0.5 : 1;
  const [weight, expected] =
    otherMet > 1
      ? [(trust / (1 + matches / (7 * trust))) * Math.min(1, (2 * otherMet) / met) ** 2, chance]
      : [0.2 / (2 + matches) / met, (chance + score) / (1 + matches)];
  const certainty = Math.min(1 / 900, own.before.certainty + weight * slope ** 2 * chance * (1 - chance));
  return {
    points: (weight * slope * (own.score - expected)) / certainty,
    certainty: certainty - own.before.certainty,
    matches: 1,
    opponents: Number(own.meetsAnew),
  };
}
