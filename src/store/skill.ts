/** What a member's results in one table come to. */
export interface Skill {
  /** Rounded, this is the rating. It is on Elo's scale: 400 points are odds of ten to one. */
  readonly points: number;
  /** One over the variance of `points`. */
  readonly certainty: number;
  readonly matches: number;
  readonly opponents: number;
}

/** The earlier results between two members. A win scores 1 and a draw a half. */
export interface HeadToHead {
  readonly matches: number;
  readonly score: number;
}

export const NEWCOMER: Skill = { points: 1000, certainty: 1 / 200 ** 2, matches: 0, opponents: 0 };
export const OPPONENTS_TO_BE_ESTABLISHED = 4;

/** A rating never grows surer than this, so that it follows a player who improves. */
const MOST_CERTAINTY = 1 / 30 ** 2;
const LOG_ODDS_PER_POINT = Math.LN10 / 400;
/** In foretelling a result, the two ratings weigh as much as this many matches between the two. */
const RATINGS_AS_MATCHES = 3;
const SHARE_AGAINST_PROVISIONAL = 0.1;

export function ratingOf({ points }: Pick<Skill, "points">): number {
  return Math.round(points);
}

export function isProvisional({ opponents }: Pick<Skill, "opponents">): boolean {
  return opponents < OPPONENTS_TO_BE_ESTABLISHED;
}

/** A spare account has met few people, so a result against it is worth little, and least to one who has met many. */
function shareAgainst(opponent: Skill, own: Skill): number {
  const breadth = Math.min(1, (2 * (opponent.opponents + 1)) / (own.opponents + 1));
  return breadth * (isProvisional(opponent) ? SHARE_AGAINST_PROVISIONAL : 1);
}

/**
 * What a result adds to a member's points and certainty: a step of Glicko, in which a repeated result is
 * both less of a surprise and of less weight. All that one pair can ever do is worth about four results.
 */
export function gainFrom(
  score: number,
  own: Skill,
  opponent: Skill,
  earlier: HeadToHead,
): Pick<Skill, "points" | "certainty"> {
  const byRatings = 1 / (1 + Math.exp(LOG_ODDS_PER_POINT * (ratingOf(opponent) - ratingOf(own))));
  const known = RATINGS_AS_MATCHES + earlier.matches;
  // A draw only ever brings two ratings closer, whatever went before.
  const expected = score === 0.5 ? byRatings : (RATINGS_AS_MATCHES * byRatings + earlier.score) / known;
  const weight = (RATINGS_AS_MATCHES + 1) / (known + 1);
  const share = shareAgainst(opponent, own);
  const information = LOG_ODDS_PER_POINT ** 2 * byRatings * (1 - byRatings);
  const step = LOG_ODDS_PER_POINT / (Math.min(own.certainty, MOST_CERTAINTY) + information);
  return {
    points: share * weight * step * (score - expected),
    certainty: share * weight ** 2 * information,
  };
}

/** With `sign` −1, the change is taken back. */
export function changedBy<Row extends Skill>(skill: Row, change: Skill, sign = 1): Row {
  return {
    ...skill,
    points: skill.points + sign * change.points,
    certainty: Math.max(NEWCOMER.certainty, skill.certainty + sign * change.certainty),
    matches: skill.matches + sign * change.matches,
    opponents: Math.max(0, skill.opponents + sign * change.opponents),
  };
}
