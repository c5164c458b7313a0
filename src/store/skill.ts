import type { RatingReason } from "../tables/table.js";

/** What a member's results in one table come to, or what one result adds to that. */
export interface Skill {
  /** Rounded, this is the rating. It is on Elo's scale: 400 points are odds of ten to one. */
  readonly points: number;
  /** One over the variance of `points`. */
  readonly certainty: number;
  readonly matches: number;
  readonly opponents: number;
}

/** One side of a match that is to be rated. A win scores 1 and a draw a half. */
export interface Contender {
  readonly before: Skill;
  readonly score: number;
  /** This side's results against the other in this season's earlier matches. */
  readonly earlier: { readonly matches: number; readonly score: number };
  /** The other side is not yet among `before.opponents`. */
  readonly meetsAnew: boolean;
}

export const NEWCOMER: Skill = { points: 1000, certainty: 1 / 200 ** 2, matches: 0, opponents: 0 };
const OPPONENTS_TO_BE_ESTABLISHED = 4;

/** A rating never grows surer than this, so that it follows a player who improves. */
const MOST_CERTAINTY = 1 / 30 ** 2;
const LOG_ODDS_PER_POINT = Math.LN10 / 400;
/** After this many matches between two members, the next counts half. */
const REPEATS_TO_HALVE = 7;
/** The most that a result counts against an opponent who has met nobody else, as a spare account has not. */
const LONE_OPPONENT_WEIGHT = 0.1;

export function ratingOf({ points }: Pick<Skill, "points">): number {
  return Math.round(points);
}

/** A rating is provisional while this is above zero. */
export function opponentsNeeded({ opponents }: Pick<Skill, "opponents">): number {
  return Math.max(0, OPPONENTS_TO_BE_ESTABLISHED - opponents);
}

export function sum(one: Skill, other: Skill, sign: 1 | -1 = 1): Skill {
  return {
    points: one.points + sign * other.points,
    certainty: one.certainty + sign * other.certainty,
    matches: one.matches + sign * other.matches,
    opponents: one.opponents + sign * other.opponents,
  };
}

function opponentsMet({ before, meetsAnew }: Contender): number {
  return Math.max(1, before.opponents + Number(meetsAnew));
}

/** Glicko's forecast. `slope` is in log odds a point, and is flatter the less sure the opponent's rating is. */
function forecast(own: Contender, other: Contender): { chance: number; slope: number } {
  const blur = (3 * LOG_ODDS_PER_POINT ** 2) / (Math.PI ** 2 * other.before.certainty);
  const slope = LOG_ODDS_PER_POINT / Math.sqrt(1 + blur);
  return { chance: 1 / (1 + Math.exp(slope * (other.before.points - own.before.points))), slope };
}

/** Less than 1 against an opponent who has met fewer than half as many people. */
function breadth(own: Contender, other: Contender): number {
  return Math.min(1, (2 * opponentsMet(other)) / opponentsMet(own)) ** 2;
}

/** How much a result counts, from 0 to 1, and the score that it is measured against. */
function weigh(own: Contender, other: Contender, chance: number): { weight: number; expected: number } {
  const { matches, score } = own.earlier;
  if (opponentsMet(other) > 1) {
    // Two spare accounts that have played each other have met two people.
    const trust = opponentsMet(other) === 2 ? 0.5 : 1;
    const repeats = 1 / (1 + matches / (trust * REPEATS_TO_HALVE));
    return { weight: trust * repeats * breadth(own, other), expected: chance };
  }
  // Measured against the pair's own record, the gains add up to a fixed share of their average result. So no
  // number of wins is worth much, and of two friends who meet nobody else, the one who has won more leads.
  return {
    weight: (LONE_OPPONENT_WEIGHT * 2) / (2 + matches) / opponentsMet(own),
    expected: (chance + score) / (1 + matches),
  };
}

/** What a result adds to a member's skill: one step of Glicko, weighted. */
export function changeFor(own: Contender, other: Contender): Skill {
  const { chance, slope } = forecast(own, other);
  const { weight, expected } = weigh(own, other, chance);
  const information = weight * slope ** 2 * chance * (1 - chance);
  const certainty = Math.min(MOST_CERTAINTY, own.before.certainty + information);
  return {
    points: (weight * slope * (own.score - expected)) / certainty,
    certainty: certainty - own.before.certainty,
    matches: 1,
    opponents: Number(own.meetsAnew),
  };
}

const LARGE_CHANGE = 30;
/** Of the score less the chance of winning. */
const SURPRISE = { great: 0.7, slight: 0.15 };

/** Why the change is unusually small or large, if it is. */
export function reasonFor(own: Contender, other: Contender): RatingReason | undefined {
  const { chance } = forecast(own, other);
  const surprise = Math.abs(own.score - chance);
  if (own.earlier.matches >= REPEATS_TO_HALVE) return "frequent";
  if (weigh(own, other, chance).weight <= 0.5) return "new-opponent";
  if (own.before.matches === 0) return "first";
  if (surprise >= SURPRISE.great) return "upset";
  if (Math.abs(changeFor(own, other).points) >= LARGE_CHANGE) return "early";
  return surprise <= SURPRISE.slight ? "expected" : undefined;
}
