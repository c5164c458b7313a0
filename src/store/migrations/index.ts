import { type Kysely, type Migration, Migrator } from "kysely";
import type { Database } from "../schema.js";
import * as firstFormat from "./0001-first-format.js";
import * as secondFormat from "./0002-second-format.js";
import * as thirdFormat from "./0003-third-format.js";

/**
 * Applied in the order of their names. Once released, a migration is never edited: add another.
 * For the same reason it imports no code from outside this folder.
 */
export function migrationsFor(kind: Database["kind"]): Record<string, Migration> {
  return {
    "0001-first-format": firstFormat,
    "0002-second-format": secondFormat,
    "0003-third-format": { up: (db) => thirdFormat.up(db, kind) },
  };
}

export const MIGRATION_NAMES: readonly string[] = Object.keys(migrationsFor("sqlite"));
export const LATEST_FORMAT = MIGRATION_NAMES.length;
export const MIGRATION_TABLE = "gato_migrations";

/** All or nothing, and safe while another process does the same. */
export async function migrate<Schema>(
  db: Kysely<Schema>,
  kind: Database["kind"],
  schemaName?: string,
): Promise<void> {
  const { error } = await new Migrator({
    db,
    provider: { getMigrations: async () => migrationsFor(kind) },
    migrationTableName: MIGRATION_TABLE,
    migrationLockTableName: `${MIGRATION_TABLE}_lock`,
    migrationTableSchema: schemaName,
  }).migrateToLatest();
  if (error) throw error;
}
