import { type ColumnDefinitionBuilder, type Kysely, sql } from "kysely";
import { readHistory, type Tables } from "./0002-history.js";

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

async function addDocuments({ schema }: Kysely<Tables>): Promise<void> {
  const steps = [
    schema
      .createTable("documents")
      .addColumn("kind", "text", required)
      .addColumn("key", "text", required)
      .addColumn("guild_id", "text")
      .addColumn("shard_key", "bigint", required)
      .addColumn("revision", "bigint", required)
      .addColumn("expires_at", "bigint")
      .addColumn("members", "text")
      .addColumn("data", "text", required)
      .addPrimaryKeyConstraint("documents_key", ["kind", "key"]),
    schema.createIndex("documents_by_expiry").on("documents").column("expires_at"),
    schema
      .createTable("document_members")
      .addColumn("kind", "text", required)
      .addColumn("key", "text", required)
      .addColumn("member_id", "text", required)
      .addPrimaryKeyConstraint("document_members_key", ["kind", "key", "member_id"])
      .addForeignKeyConstraint("document_members_of", ["kind", "key"], "documents", ["kind", "key"], (key) =>
        key.onDelete("cascade"),
      ),
    schema.createIndex("document_members_by_member").on("document_members").columns(["member_id", "kind"]),
  ];
  for (const step of steps) await step.execute();
}

async function run(db: Kysely<Tables>, statements: readonly string[]): Promise<void> {
  for (const statement of statements) await sql.raw(statement).execute(db);
}

function dateMatches(db: Kysely<Tables>): Promise<void> {
  return run(db, [
    "alter table matches add column finished_at bigint not null default 0",
    "alter table matches add column voided integer not null default 0",
    "alter table matches add column ledger text",
    `update matches set finished_at = played.finished_at
      from (select match_id, max(finished_at) as finished_at from match_members group by match_id) as played
      where played.match_id = matches.id`,
    "create index matches_by_age on matches (finished_at)",
    "create index match_members_by_age on match_members (finished_at)",
  ]);
}

/** Each rating keeps its number. Format 1's sigma began at 25/3, and a deviation now begins at 200. */
async function moveRatingsIntoSeasons(db: Kysely<Tables>): Promise<void> {
  await run(db, [
    "create table seasons (guild_id text not null primary key, season integer not null)",
    "create table unlisted (guild_id text not null, member_id text not null, primary key (guild_id, member_id))",
    `create table pairs (
      guild_id text not null, season integer not null, game text not null, pair text not null,
      matches integer not null, score double precision not null, played_at bigint not null,
      primary key (guild_id, season, game, pair))`,
    "create table meetings (member_id text, guild_id text, game text, pair text)",
  ]);
  await readHistory(db);
  await run(db, [
    "create index meetings_by_member on meetings (member_id, guild_id, game, pair)",
    "alter table ratings rename to old_ratings",
    `create table ratings (
      member_id text not null, guild_id text not null, season integer not null, game text not null,
      points double precision not null, certainty double precision not null,
      matches integer not null, opponents integer not null, first_at bigint not null, sort_key integer,
      primary key (member_id, guild_id, season, game))`,
    `insert into ratings
      select member_id, guild_id, 1, game, rating, 1 / (576 * sigma * sigma), matches, (
        select count(distinct pair) from meetings
        where (meetings.member_id, meetings.guild_id, meetings.game) = (kept.member_id, kept.guild_id, kept.game)
      ), 0, rating from old_ratings as kept`,
    "update ratings set sort_key = sort_key + 1000000 where opponents >= 4",
    "drop table meetings",
    "drop table old_ratings",
    "drop table rating_counts",
    "create index ratings_in_order on ratings (guild_id, season, game, sort_key, matches, member_id)",
    `create table rating_counts (
      guild_id text not null, season integer not null, game text not null, sort_key integer not null,
      members integer not null, primary key (guild_id, season, game, sort_key))`,
    `insert into rating_counts
      select guild_id, season, game, sort_key, count(*) from ratings group by guild_id, season, game, sort_key`,
  ]);
}

export async function up(db: Kysely<Tables>): Promise<void> {
  await addDocuments(db);
  await dateMatches(db);
  await moveRatingsIntoSeasons(db);
}
