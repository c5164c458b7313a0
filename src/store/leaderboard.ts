import { sql } from "kysely";
import type { Leaderboard, LeaderboardQuery, Standing } from "../hall/records.js";
import { ALL_GAMES } from "./ratings.js";
import type { Queries } from "./schema.js";

/**
 * Members rank by rating, then by matches played, then by id, so no two share a rank. Ranks come from
 * `rating_counts`, and only members with one and the same rating are ever counted one by one.
 */
export async function readLeaderboard(db: Queries, query: LeaderboardQuery): Promise<Leaderboard> {
  const board = { guild_id: query.guildId, game: query.game ?? ALL_GAMES };
  const members = db.selectFrom("ratings").where((row) => row.and(board));
  const entries = members.select(["member_id as memberId", "rating", "matches"]);
  const counts = await db
    .selectFrom("rating_counts")
    .select(["rating", "members"])
    .where((row) => row.and(board))
    .orderBy("rating", "desc")
    .execute();
  let total = 0;
  const bands = counts.map(({ rating, members }) => {
    total += members;
    return { rating, above: total - members, through: total };
  });

  async function ownStanding(): Promise<Standing | undefined> {
    const entry = await entries.where("member_id", "=", query.memberId).executeTakeFirst();
    if (!entry) return undefined;
    const { ahead } = await members
      .select(db.fn.countAll<number>().as("ahead"))
      .where("rating", "=", entry.rating)
      .where(sql`(matches, member_id)`, ">", sql`(${entry.matches}, ${entry.memberId})`)
      .executeTakeFirstOrThrow();
    const above = bands.findLast((band) => band.rating > entry.rating)?.through ?? 0;
    return { rank: above + ahead + 1, ...entry };
  }

  async function page(offset: number): Promise<Standing[]> {
    const first = bands.find((band) => band.through > offset);
    if (!first) return [];
    const rows = await entries
      .where("rating", "<=", first.rating)
      .orderBy("rating", "desc")
      .orderBy("matches", "desc")
      .orderBy("member_id", "desc")
      .limit(query.limit)
      .offset(offset - first.above)
      .execute();
    return rows.map((row, index) => ({ rank: offset + index + 1, ...row }));
  }

  return { standings: await page(Math.max(0, query.offset)), total, own: await ownStanding() };
}
