import type { ColumnDefinitionBuilder, Kysely } from "kysely";

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

export async function up({ schema }: Kysely<unknown>): Promise<void> {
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
