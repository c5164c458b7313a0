import { type Kysely, type Migration, Migrator } from "kysely";
import * as firstFormat from "./0001-first-format.js";
import * as secondFormat from "./0002-second-format.js";

/** Applied in the order of their names. Once released, a migration is never edited: add another. */
const MIGRATIONS: Record<string, Migration> = {
  "0001-first-format": firstFormat,
  "0002-second-format": secondFormat,
};

export const MIGRATION_NAMES: readonly string[] = Object.keys(MIGRATIONS);
export const MIGRATION_TABLE = "gato_migrations";

/** All or nothing, and safe while another process does the same. */
export async function migrate<Schema>(db: Kysely<Schema>, schemaName?: string): Promise<void> {
  const { error } = await new Migrator({
    db,
    provider: { getMigrations: async () => MIGRATIONS },
    migrationTableName: MIGRATION_TABLE,
    migrationLockTableName: `${MIGRATION_TABLE}_lock`,
    migrationTableSchema: schemaName,
  }).migrateToLatest();
  if (error) throw error;
}
