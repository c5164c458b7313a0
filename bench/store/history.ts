import { type RawBuilder, sql } from "kysely";
import { backendFor } from "../../src/store/database-url.js";
import { migrate } from "../../src/store/migrations/index.js";
import { ALL_GAMES } from "../../src/store/rating-rows.js";
import { toSnapshot } from "../../src/store/snapshot.js";
import { logger } from "./scratch.js";
import { GAME_IDS, NOW, playedTable } from "./tables.js";

export const MATCHES = 1_000_000;
export const LARGE_SERVER_MEMBERS = 100_000;
export const ACTIVE_MEMBER_MATCHES = MATCHES / 20;
const SMALL_SERVERS = 2500;

/** Ids have the 19 digits of Discord's. */
const FIRST_ID = 1_000_000_000_000_000_000n;
export const idOf = (serial: number): string => String(FIRST_ID + BigInt(serial));
const idColumn = (serial: RawBuilder<unknown>): RawBuilder<string> =>
  sql`cast(${sql.raw(String(FIRST_ID))} + ${serial} as text)`;
export const LARGE_SERVER = idOf(0);
export const ACTIVE_MEMBER = idOf(0);

/**
 * Who played match `n`. Even ones are in the large server, and every twentieth is the active member's.
 * Remainders by primes spread the others unevenly, so that ratings differ.
 */
function pairings(): RawBuilder<unknown> {
  const others = sql.lit(LARGE_SERVER_MEMBERS - 1);
  const smallServer = sql`(1 + n / 2 % ${sql.lit(SMALL_SERVERS)})`;
  const neighbours = sql`${sql.lit(LARGE_SERVER_MEMBERS)} + ${smallServer} * 20`;
  const rival = sql`n / 2 % ${others}`;
  return sql`
    with recursive numbers (n) as (
      select cast(0 as bigint) union all select n + 1 from numbers where n < ${sql.lit(MATCHES - 1)}
    )
    select n, 'm' || (10000000000 + n) as id, n % 9973 % ${sql.lit(GAME_IDS.length)} as sample,
      ${idColumn(sql`case when n % 2 = 0 then 0 else ${smallServer} end`)} as guild_id,
      ${idColumn(sql`case
        when n % ${sql.lit(MATCHES / ACTIVE_MEMBER_MATCHES)} = 0 then 0
        when n % 2 = 0 then 1 + (${rival} + 1 + n * n % 99989) % ${others}
        else ${neighbours} + n % 97 % 10 end`)} as winner,
      ${idColumn(sql`case when n % 2 = 0 then 1 + ${rival} else ${neighbours} + 10 + n % 89 % 10 end`)} as loser
    from numbers`;
}

/** One played match of each game, with marks where the ids go. */
function samples(): RawBuilder<unknown> {
  const rows = GAME_IDS.map((game, index) => {
    const names = { id: "@id", key: idOf(1), guildId: "@guild", members: ["@winner", "@loser"] } as const;
    const ratingChanges = names.members.map((memberId) => ({ memberId, before: 1000, after: 1000 }));
    const snapshot = toSnapshot({ ...playedTable(game, names), ratingChanges });
    return sql`select ${sql.lit(index)} as sample, ${sql.lit(game)} as game, ${sql.lit(snapshot)} as snapshot`;
  });
  return sql.join(rows, sql` union all `);
}

/** Fills the real schema in bulk. Ratings are a stand-in, from wins less losses. */
export async function loadHistory(url: string): Promise<void> {
  const database = await (await backendFor(url, logger)).open(migrate);
  const lead = sql`400 * sum(2 * won - 1) / (count(*) + 5)`;
  const ratingsBy = (game: RawBuilder<unknown>, grouping: RawBuilder<unknown>): RawBuilder<unknown> => sql`
    insert into ratings (member_id, guild_id, season, game, points, certainty, matches, opponents, first_at, sort_key)
    select member_id, guild_id, 1, ${game}, 1000 + ${lead}, 0.0001, count(*), count(*), 0, 1000 + ${lead}
    from seats group by ${grouping} order by ${grouping}`;
  const steps = [
    sql`create temporary table pairings as ${pairings()}`,
    sql`create temporary table samples as ${samples()}`,
    sql`create temporary view seats as
      select n, id, guild_id, game, winner as member_id, 1 as won from pairings join samples using (sample)
      union all select n, id, guild_id, game, loser, 0 from pairings join samples using (sample)`,
    sql`insert into matches (id, guild_id, finished_at, snapshot)
      select id, guild_id, ${sql.lit(NOW - MATCHES)} + n, replace(replace(replace(replace(snapshot,
        '@id', id), '@guild', guild_id), '@winner', winner), '@loser', loser)
      from pairings join samples using (sample)`,
    sql`insert into match_members (member_id, finished_at, match_id)
      select member_id, ${sql.lit(NOW - MATCHES)} + n, id from seats order by 1, 2`,
    sql`insert into tallies (member_id, game, wins, draws, losses, streak, levels_beaten)
      select member_id, game, sum(won), 0, sum(1 - won), 0, 0 from seats group by 1, 2 order by 1, 2`,
    ratingsBy(sql`game`, sql`member_id, guild_id, game`),
    ratingsBy(sql.lit(ALL_GAMES), sql`member_id, guild_id`),
    sql`insert into rating_counts (guild_id, season, game, sort_key, members)
      select guild_id, season, game, sort_key, count(*) from ratings group by 1, 2, 3, 4`,
    // What autovacuum would have done by the time a real database is this large.
    ...(database.kind === "postgres"
      ? [sql`vacuum analyze matches, match_members, tallies, ratings, rating_counts`]
      : []),
  ];
  try {
    for (const step of steps) await step.execute(database.patient);
  } finally {
    await database.close();
  }
}
