import type { Kysely } from "kysely";
import { addEvents } from "./0003-events.js";
import { upgradeSnapshots } from "./0003-snapshots.js";

export async function up(db: Kysely<unknown>, kind: "sqlite" | "postgres"): Promise<void> {
  await upgradeSnapshots(db);
  await addEvents(db, kind);
}
