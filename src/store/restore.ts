import { type Kysely, sql } from "kysely";
import { StartupError } from "../base/startup-error.js";
import { explaining, formatOf, type Row } from "./backend.js";
import { type Batch, damaged, formatOfBackup, readBackup } from "./backup-file.js";
import { ALL_SERVERS, claimShards } from "./claim.js";
import { backendFor } from "./database-url.js";
import { LATEST_FORMAT, MIGRATION_TABLE, migrationsFor } from "./migrations/index.js";
import { type Database, tablesOf } from "./schema.js";

export interface RestoreOptions {
  /** Whether what the database holds may be deleted. */
  readonly replace?: boolean;
  readonly onBatch?: (batch: Batch) => void;
}

type AnyTables = Kysely<Record<string, Row>>;

async function holdsData(db: AnyTables, tables: readonly string[]): Promise<boolean> {
  for (const table of tables)
    if (await db.selectFrom(table).selectAll().limit(1).executeTakeFirst()) return true;
  return false;
}

/** The table of migrations is emptied and not dropped, since PostgreSQL's shard locks are named after it. */
async function clear(db: AnyTables, tables: readonly string[]): Promise<void> {
  for (const table of tables.toReversed()) await db.schema.dropTable(table).ifExists().execute();
  await sql`create table if not exists ${sql.table(MIGRATION_TABLE)} (
    name varchar(255) not null primary key, "timestamp" varchar(255) not null)`.execute(db);
  await db.deleteFrom(MIGRATION_TABLE).execute();
}

/** Kysely's migrator cannot stop half way through a transaction for the rows to be put in. */
async function applyMigrations(
  db: AnyTables,
  kind: Database["kind"],
  from: number,
  to: number,
): Promise<void> {
  for (const [name, migration] of Object.entries(migrationsFor(kind)).slice(from, to)) {
    await migration.up(db);
    await db.insertInto(MIGRATION_TABLE).values({ name, timestamp: new Date().toISOString() }).execute();
  }
}

/** PostgreSQL's counters do not follow the values that are put in their columns, as SQLite's do. */
async function advanceCounters(db: AnyTables, tables: readonly string[]): Promise<void> {
  const { rows } = await sql<{ table: string; column: string }>`
    select table_name as table, column_name as column from information_schema.columns
    where table_schema = current_schema() and is_identity = 'YES' and table_name in (${sql.join(tables)})`.execute(
    db,
  );
  for (const { table, column } of rows) {
    await sql`select setval(pg_get_serial_sequence(${table}, ${column}), max(${sql.ref(column)}))
      from ${sql.table(table)}`.execute(db);
  }
}

/** Fills the database from a backup and upgrades it, in one transaction. Returns its name, or throws a `StartupError`. */
export async function restore(url: string, path: string, options: RestoreOptions = {}): Promise<string> {
  if (url === "memory")
    throw new StartupError("DATABASE_URL is memory, which keeps nothing. Set it to a database.");
  const backend = await backendFor(url);
  const format = await formatOfBackup(path);
  if (format > LATEST_FORMAT)
    throw new StartupError(`A newer version of Gato wrote ${path}, so nothing was restored. Upgrade Gato.`);
  const tables = tablesOf(format);

  async function fill(db: AnyTables, kind: Database["kind"], oldTables: readonly string[]): Promise<void> {
    if (!options.replace && (await holdsData(db, oldTables))) {
      throw new StartupError(
        `There is data in ${backend.name}, so nothing was restored. To delete it for the backup's, add --replace.`,
      );
    }
    await clear(db, oldTables);
    await applyMigrations(db, kind, 0, format);
    for await (const { table, rows } of readBackup(path)) {
      await db.insertInto(table).values(rows).execute();
      options.onBatch?.({ table, rows });
    }
    if (kind === "postgres") await advanceCounters(db, tables);
    await applyMigrations(db, kind, format, LATEST_FORMAT);
  }

  // Read through first: the checksum is at the end, and a damaged row would be blamed on the database.
  for await (const { table } of readBackup(path))
    if (!tables.includes(table)) throw damaged(path, "it holds an unknown table");

  await explaining(backend, async () => {
    const oldFormat = await formatOf(backend);
    const locks = oldFormat > 0 ? await backend.locks() : undefined;
    try {
      if (locks) await claimShards(locks, ALL_SERVERS, backend.name);
      const database = await backend.open((db, kind) =>
        db
          .transaction()
          .execute((transaction) => fill(transaction as unknown as AnyTables, kind, tablesOf(oldFormat))),
      );
      await database.close();
    } finally {
      await locks?.releaseAll();
    }
  });
  return backend.name;
}
