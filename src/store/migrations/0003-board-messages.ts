import { type Kysely, sql } from "kysely";

/** Gathers message ids from places and from finished matches' snapshots, so it runs before those are rewritten. */
export async function addBoardMessages(db: Kysely<unknown>, kind: "sqlite" | "postgres"): Promise<void> {
  await sql`create table board_messages (
    table_id text primary key, message_id text not null, parent_id text, has_access integer not null)`.execute(
    db,
  );
  const inSnapshot =
    kind === "sqlite"
      ? sql`case when json_valid(snapshot) then json_extract(snapshot, '$.messageId') end`
      : sql`substring(snapshot from '"messageId":"([0-9]+)"')`;
  const sources = [
    sql`select table_id, message_id from places`,
    sql`select id as table_id, ${inSnapshot} as message_id from matches`,
  ];
  for (const source of sources) {
    await sql`insert into board_messages (table_id, message_id, has_access)
      select table_id, message_id, 1 from (${source}) as found
      where table_id is not null and message_id is not null
      on conflict (table_id) do nothing`.execute(db);
  }
  await sql`alter table places drop column message_id`.execute(db);
}

export function withoutMessageId(snapshot: Readonly<Record<string, unknown>>): typeof snapshot {
  const { messageId, ...rest } = snapshot;
  return messageId === undefined ? snapshot : rest;
}
