import { sql } from "kysely";
import { memberIn } from "../engine/match.js";
import type { MatchTable } from "../tables/table.js";
import { playersOf } from "./finish.js";
import { pairKey } from "./migrations/pair-key.js";
import { ALL_GAMES, FIRST_SEASON, lockRatings, replaceRatings, withSortKey } from "./rating-rows.js";
import type { Ledger, Player } from "./ratings.js";
import type { Queries, RatingRow } from "./schema.js";
import { changedBy } from "./skill.js";
import { toSnapshot } from "./snapshot.js";
import { untallyMatch } from "./tallies.js";

/** Format 1 kept only the change in the game's own table, which stands in for the overall one too. */
function ledgerFromSnapshot({ ratingChanges = [], match, setup }: MatchTable): Ledger {
  const changes = ratingChanges.flatMap(({ memberId, before, after }) => {
    const seat = match.seats.map(memberIn).indexOf(memberId);
    const change = { seat, points: after - before, certainty: 0, matches: 1, opponents: 0 };
    return [ALL_GAMES, setup.game.id].map((game) => ({ ...change, game }));
  });
  return { season: FIRST_SEASON, changes };
}

/** Returns the games in whose tables the two have now never met. */
async function takeFromPair(
  transaction: Queries,
  guildId: string,
  { season, changes }: Ledger,
  players: readonly Player[],
): Promise<string[]> {
  const [first, second] = players;
  if (!first || !second) return [];
  const pair = pairKey(guildId, [first.memberId, second.memberId]);
  const left = await transaction
    .updateTable("pairs")
    .set({ matches: sql`matches - 1`, score: sql`score - ${first.score}` })
    .where((row) => row.and({ guild_id: guildId, season, pair }))
    .where(
      "game",
      "in",
      changes.map(({ game }) => game),
    )
    .returning(["game", "matches"])
    .execute();
  return left.filter(({ matches }) => matches === 0).map(({ game }) => game);
}

/** Takes back all that a finished match added. False if it was void already. */
export async function voidMatch(transaction: Queries, guildId: string, table: MatchTable): Promise<boolean> {
  const stored = await transaction
    .updateTable("matches")
    .set({ voided: 1, snapshot: toSnapshot({ ...table, ratingChanges: undefined }) })
    .where((row) => row.and({ id: table.id, voided: 0 }))
    .returning("ledger")
    .executeTakeFirst();
  if (!stored) return false;
  const ledger: Ledger = stored.ledger === null ? ledgerFromSnapshot(table) : JSON.parse(stored.ledger);
  const players = playersOf(table);
  const found: [RatingRow, Ledger["changes"][number]][] = [];
  for (const { memberId, seat } of players) {
    for (const change of ledger.changes.filter((change) => change.seat === seat)) {
      const key = { member_id: memberId, guild_id: guildId, season: ledger.season, game: change.game };
      for (const row of await lockRatings(transaction, key)) found.push([row, change]);
    }
  }
  const strangersIn = found.length > 0 ? await takeFromPair(transaction, guildId, ledger, players) : [];
  if (table.terms.tallied) for (const player of players) await untallyMatch(transaction, table, player);
  const after = found.map(([row, change]) => {
    const opponents = Number(strangersIn.includes(row.game));
    return withSortKey(changedBy(row, { ...change, opponents }, -1), row.sort_key !== null);
  });
  await replaceRatings(
    transaction,
    found.map(([row]) => row),
    after,
  );
  return true;
}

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
  const rows = await lockRatings(transaction, member);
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
