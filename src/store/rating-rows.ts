import { type RawBuilder, sql } from "kysely";
import type { Queries, RatingCountRow, RatingRow } from "./schema.js";
import { sendAhead } from "./send-ahead.js";
import { ratingOf } from "./skill.js";

/** Stands in the `game` column for the rating over all games. */
export const ALL_GAMES = "*";
export const FIRST_SEASON = 1;

export function currentSeason(guildId: string): RawBuilder<number> {
  return sql`coalesce((select season from seasons where guild_id = ${guildId}), ${sql.lit(FIRST_SEASON)})`;
}

export function withSortKey(row: RatingRow, isListed: boolean): RatingRow {
  const key = ratingOf(row) + row.head_start;
  return { ...row, sort_key: isListed && row.matches > 0 ? key : null };
}

/** Locks the rows by an update that changes nothing, which works on either database. */
export function lockRatings(
  transaction: Queries,
  memberIds: readonly string[],
  where: Pick<RatingRow, "guild_id"> & Partial<Pick<RatingRow, "season">>,
): Promise<RatingRow[]> {
  return transaction
    .updateTable("ratings")
    .set((row) => ({ matches: row.ref("matches") }))
    .where("member_id", "in", memberIds)
    .where((row) => row.and(where))
    .returningAll()
    .execute();
}

/** Call it last in a transaction: many matches meet on one count, and this way hold it only while committing. */
export async function recount(
  transaction: Queries,
  before: readonly RatingRow[],
  after: readonly RatingRow[],
): Promise<void> {
  const counts = new Map<string, RatingCountRow>();
  for (const [index, { guild_id, season, game, sort_key }] of [...before, ...after].entries()) {
    if (sort_key === null) continue;
    const name = [guild_id, season, game, sort_key].join(" ");
    const members = (counts.get(name)?.members ?? 0) + (index < before.length ? -1 : 1);
    counts.set(name, { guild_id, season, game, sort_key, members });
  }
  // Locking in one order rules out deadlock.
  const changes = [...counts.keys()]
    .sort()
    .flatMap((name) => counts.get(name) ?? [])
    .filter(({ members }) => members !== 0);
  if (changes.length === 0) return;
  await sendAhead(
    transaction,
    transaction
      .insertInto("rating_counts")
      .values(changes)
      .onConflict((conflict) =>
        conflict
          .columns(["guild_id", "season", "game", "sort_key"])
          .doUpdateSet({ members: sql`rating_counts.members + excluded.members` }),
      ),
  );
}

/** For rows that the transaction has locked. It calls `recount`, so it too comes last. */
export async function replaceRatings(
  transaction: Queries,
  before: readonly RatingRow[],
  after: readonly RatingRow[],
): Promise<void> {
  for (const {
    member_id,
    guild_id,
    season,
    game,
    points,
    certainty,
    matches,
    opponents,
    sort_key,
  } of after) {
    const key = { member_id, guild_id, season, game };
    await sendAhead(
      transaction,
      matches > 0
        ? transaction
            .updateTable("ratings")
            .set({ points, certainty, matches, opponents, sort_key })
            .where((row) => row.and(key))
        : transaction.deleteFrom("ratings").where((row) => row.and(key)),
    );
  }
  await recount(transaction, before, after);
}
