import type { ColumnDefinitionBuilder, Kysely } from "kysely";

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
const primary = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull().primaryKey();

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  const steps = [
    schema
      .createTable("runs")
      .addColumn("id", "text", primary)
      .addColumn("beat_at", "bigint", required)
      .addColumn("clock_shift", "bigint", required),
    // No second index, so that a move rewrites one row and nothing else.
    schema
      .createTable("places")
      .addColumn("key", "text", primary)
      .addColumn("revision", "bigint", required)
      .addColumn("shard_key", "bigint", required)
      .addColumn("run_id", "text")
      .addColumn("table_id", "text")
      .addColumn("waiting_since", "bigint")
      .addColumn("message_id", "text")
      .addColumn("snapshot", "text"),
    schema
      .createTable("set_aside")
      .addColumn("key", "text", required)
      .addColumn("revision", "bigint", required)
      .addColumn("snapshot", "text", required),
    schema.createTable("matches").addColumn("id", "text", primary).addColumn("snapshot", "text", required),
    schema
      .createTable("match_members")
      .addColumn("member_id", "text", required)
      .addColumn("finished_at", "bigint", required)
      .addColumn("match_id", "text", required)
      .addPrimaryKeyConstraint("match_members_key", ["member_id", "finished_at", "match_id"]),
    schema
      .createTable("tallies")
      .addColumn("member_id", "text", required)
      .addColumn("game", "text", required)
      .addColumn("wins", "integer", required)
      .addColumn("draws", "integer", required)
      .addColumn("losses", "integer", required)
      .addColumn("streak", "integer", required)
      .addColumn("levels_beaten", "integer", required)
      .addPrimaryKeyConstraint("tallies_key", ["member_id", "game"]),
    schema
      .createTable("ratings")
      .addColumn("member_id", "text", required)
      .addColumn("guild_id", "text", required)
      .addColumn("game", "text", required)
      .addColumn("mu", "double precision", required)
      .addColumn("sigma", "double precision", required)
      .addColumn("rating", "integer", required)
      .addColumn("matches", "integer", required)
      .addPrimaryKeyConstraint("ratings_key", ["member_id", "guild_id", "game"]),
    schema
      .createIndex("ratings_in_order")
      .on("ratings")
      .columns(["guild_id", "game", "rating", "matches", "member_id"]),
    schema
      .createTable("rating_counts")
      .addColumn("guild_id", "text", required)
      .addColumn("game", "text", required)
      .addColumn("rating", "integer", required)
      .addColumn("members", "integer", required)
      .addPrimaryKeyConstraint("rating_counts_key", ["guild_id", "game", "rating"]),
    schema
      .createTable("daily_results")
      .addColumn("member_id", "text", required)
      .addColumn("day", "integer", required)
      .addColumn("won", "integer", required)
      .addColumn("blocks", "integer", required)
      .addColumn("finished_at", "bigint", required)
      .addPrimaryKeyConstraint("daily_results_key", ["member_id", "day"]),
    schema
      .createTable("daily_entries")
      .addColumn("guild_id", "text", required)
      .addColumn("day", "integer", required)
      .addColumn("member_id", "text", required)
      .addPrimaryKeyConstraint("daily_entries_key", ["guild_id", "day", "member_id"]),
    schema.createIndex("daily_entries_by_member").on("daily_entries").column("member_id"),
    ...["server_settings", "member_settings"].map((name) =>
      schema.createTable(name).addColumn("id", "text", primary).addColumn("settings", "text", required),
    ),
  ];
  for (const step of steps) await step.execute();
}
