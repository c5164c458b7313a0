import { botLevelIn, memberIn, membersOf, type Seat } from "../../src/engine/match.js";
import type { Records } from "../../src/hall/records.js";
import type { MatchTable, Occasion, Table } from "../../src/tables/table.js";

export const SERIES = "series";
export const SERIES_LENGTHS = [2, 4, 6] as const;

/** `points` are those before this game, in the order of `rivalsAt`. A run of rematches has no `games`. */
export interface Score {
  readonly games?: number | undefined;
  readonly played: number;
  readonly points: readonly [number, number];
}

export function scoreOf({ occasion }: Table): Score {
  return occasion?.feature === SERIES ? (occasion.data as Score) : { played: 0, points: [0, 0] };
}

/** The two sides, in an order that does not change when their players swap them: by member id, the bot last. */
export function rivalsAt({ setup, match }: MatchTable): readonly [string, string] {
  const rank = (seat: Seat): string => memberIn(seat) ?? "~";
  const [first, second] = setup.game.sides;
  return rank(match.seats[0]) <= rank(match.seats[1]) ? [first, second] : [second, first];
}

/** With the table's own result, once it has one. */
export function scoreAfter(table: MatchTable): Score {
  const score = scoreOf(table);
  const { outcome } = table.match;
  if (!outcome) return score;
  const share = outcome.winner === null ? 0.5 : Number(outcome.winner === rivalsAt(table)[0]);
  return {
    ...score,
    played: score.played + 1,
    points: [score.points[0] + share, score.points[1] + 1 - share],
  };
}

export function occasionFor(score: Score): Occasion {
  return { feature: SERIES, data: score };
}

export function newSeries(games: number): Occasion {
  return occasionFor({ games, played: 0, points: [0, 0] });
}

/** How far back among a member's matches the last of a run of rematches is looked for. */
const LOOKED_BACK = 25;

/**
 * A series is followed by another as long, and any other match carries a running score on. That is the score of the
 * players' latest match there, whichever of their boards the button is on.
 */
export async function rematchOccasion(
  records: Records,
  ended: MatchTable,
  memberId: string,
): Promise<Occasion | undefined> {
  const [first, second] = ended.match.seats.map(memberIn);
  if (first === second) return undefined;
  const { games } = scoreOf(ended);
  if (games) return newSeries(games);
  const runOf = ({ key, setup, match }: MatchTable): string =>
    JSON.stringify([key, setup.game.id, botLevelIn(match), membersOf(match).sort()]);
  const recent = await records.recentMatches(memberId, LOOKED_BACK);
  const latest = recent.find(({ table }) => runOf(table) === runOf(ended))?.table;
  return latest && !scoreOf(latest).games ? occasionFor(scoreAfter(latest)) : undefined;
}
