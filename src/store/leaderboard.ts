import { sql } from "kysely";
import { ALL_GAMES } from "./ratings.js";
import type { Queries } from "./schema.js";
import type { Leaderboard, LeaderboardQuery, Standing } from "./store.js";

/** The columns of the index `ratings_in_order`. Highest first is the ranking; no two members tie. */
const RANKING = sql`(rating, matches, member_id)`;

/** Walks the server's part of the index once to count, and at most half of it again for the page. */
export async function readLeaderboard(db: Queries, query: LeaderboardQuery): Promise<Leaderboard> {
  const board = db
    .selectFrom("ratings")
    .where("guild_id", "=", query.guildId)
    .where("game", "=", query.game ?? ALL_GAMES);
  const entries = board.select(["member_id as memberId", "rating", "matches"]);
  const count = async (members: typeof board): Promise<number> =>
    (await members.select(db.fn.countAll<number>().as("members")).executeTakeFirstOrThrow()).members;

  const entry = await entries.where("member_id", "=", query.memberId).executeTakeFirst();
  let own: Standing | undefined;
  let total: number;
  if (entry) {
    const place = sql`(${entry.rating}, ${entry.matches}, ${entry.memberId})`;
    const [ahead, behind] = await Promise.all([
      count(board.where(RANKING, ">", place)),
      count(board.where(RANKING, "<", place)),
    ]);
    own = { rank: ahead + 1, ...entry };
    total = ahead + 1 + behind;
  } else {
    total = await count(board);
  }

  const above = Math.max(0, query.offset);
  const size = Math.min(query.limit, total - above);
  if (!(size > 0)) return { standings: [], total, own };
  const below = total - above - size;
  const direction = above <= below ? "desc" : "asc";
  const page = await entries
    .orderBy("rating", direction)
    .orderBy("matches", direction)
    .orderBy("member_id", direction)
    .limit(size)
    .offset(Math.min(above, below))
    .execute();
  if (direction === "asc") page.reverse();
  return { standings: page.map((row, index) => ({ rank: above + index + 1, ...row })), total, own };
}
