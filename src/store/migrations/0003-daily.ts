import { type Kysely, sql } from "kysely";

export async function extendDaily(db: Kysely<unknown>): Promise<void> {
  await sql`alter table daily_results add column resigned integer not null default 0`.execute(db);
  await sql`drop index daily_entries_by_member`.execute(db);
  await sql`create index daily_entries_by_member on daily_entries (member_id, day)`.execute(db);
}
