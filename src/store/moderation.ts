import { FIRST_SEASON, lockRatings, replaceRatings, withSortKey } from "./rating-rows.js";
import type { Queries } from "./schema.js";

/** In every season. False if the member was so already. */
export async function setListed(
  transaction: Queries,
  guildId: string,
  memberId: string,
  listed: boolean,
): Promise<boolean> {
  const member = { guild_id: guildId, member_id: memberId };
  const mark = listed
    ? transaction.deleteFrom("unlisted").where((row) => row.and(member))
    : transaction
        .insertInto("unlisted")
        .values(member)
        .onConflict((conflict) => conflict.doNothing());
  if (!(await transaction.executeQuery(mark.compile())).numAffectedRows) return false;
  const rows = await lockRatings(transaction, [memberId], { guild_id: guildId });
  await replaceRatings(
    transaction,
    rows,
    rows.map((row) => withSortKey(row, listed)),
  );
  return true;
}

/** Ratings are kept by season, so nothing is moved. False unless the server is in the season before. */
export async function beginSeason(db: Queries, guildId: string, season: number): Promise<boolean> {
  const query =
    season === FIRST_SEASON + 1
      ? db
          .insertInto("seasons")
          .values({ guild_id: guildId, season })
          .onConflict((conflict) => conflict.doNothing())
      : db
          .updateTable("seasons")
          .set({ season })
          .where((row) => row.and({ guild_id: guildId, season: season - 1 }));
  return Boolean((await db.executeQuery(query.compile())).numAffectedRows);
}
