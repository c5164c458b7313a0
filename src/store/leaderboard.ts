import { sql } from "kysely";
import type { Leaderboard, LeaderboardQuery, Standing } from "../hall/records.js";
import { ALL_GAMES, currentSeason } from "./rating-rows.js";
import type { Queries, RatingRow } from "./schema.js";
import { opponentsNeeded, ratingOf } from "./skill.js";

function standingOf(row: RatingRow, rank: number): Standing {
  return {
    rank,
    memberId: row.member_id,
    rating: ratingOf(row),
    provisional: opponentsNeeded(row) > 0,
    opponentsNeeded: opponentsNeeded(row),
    matches: row.matches,
  };
}

export async function readSeason(db: Queries, guildId: string): Promise<number> {
  return (await db.selectNoFrom(currentSeason(guildId).as("season")).executeTakeFirstOrThrow()).season;
}

/**
 * Members rank by `sort_key`, then by matches played, then by id, so no two share a rank. Ranks come from
 * `rating_counts`, and only members with one and the same key are ever counted one by one.
 */
export async function readLeaderboard(db: Queries, query: LeaderboardQuery): Promise<Leaderboard> {
  const season = query.season ?? currentSeason(query.guildId);
  const board = { guild_id: query.guildId, season, game: query.game ?? ALL_GAMES };
  const members = db.selectFrom("ratings").where((row) => row.and(board));
  const [counts, own] = await Promise.all([
    db
      .selectFrom("rating_counts")
      .select(["sort_key", "members"])
      .where((row) => row.and(board))
      .orderBy("sort_key", "desc")
      .execute(),
    members
      .selectAll()
      .where("member_id", "=", query.memberId ?? null)
      .executeTakeFirst(),
  ]);
  let total = 0;
  const bands = counts.map(({ sort_key: key, members }) => {
    total += members;
    return { key, above: total - members, through: total };
  });

  async function ownStanding(): Promise<Standing | undefined> {
    if (!own || own.sort_key === null) return undefined;
    const key = own.sort_key;
    const { ahead } = await members
      .select(db.fn.countAll<number>().as("ahead"))
      .where("sort_key", "=", key)
      .where(sql`(matches, member_id)`, ">", sql`(${own.matches}, ${own.member_id})`)
      .executeTakeFirstOrThrow();
    return standingOf(own, (bands.findLast((band) => band.key > key)?.through ?? 0) + ahead + 1);
  }

  async function page(offset: number): Promise<Standing[]> {
    const first = bands.find((band) => band.through > offset);
    if (!first) return [];
    const rows = await members
      .selectAll()
      .where("sort_key", "<=", first.key)
      .orderBy("sort_key", "desc")
      .orderBy("matches", "desc")
      .orderBy("member_id", "desc")
      .limit(query.limit)
      .offset(offset - first.above)
      .execute();
    return rows.map((row, index) => standingOf(row, offset + index + 1));
  }

  const [standings, standing] = await Promise.all([page(Math.max(0, query.offset)), ownStanding()]);
  return { standings, total, own: standing };
}
