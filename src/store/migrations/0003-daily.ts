import { type Kysely, sql } from "kysely";

export async function markResignations(db: Kysely<unknown>): Promise<void> {
  await sql`alter table daily_results add column resigned integer not null default 0`.execute(db);
}
