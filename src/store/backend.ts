import { StartupError } from "../base/startup-error.js";
import type { ShardLocks } from "./claim.js";
import { causeOf } from "./failures.js";
import { MIGRATION_NAMES } from "./migrations/index.js";
import type { Database, Queries } from "./schema.js";

export type Row = Record<string, string | number | null>;

/** Runs a query, and gives its rows a few hundred at a time. */
export type ReadRows = (query: string) => Iterable<Row[]> | AsyncIterable<Row[]>;

/** Gives a database its tables. `schemaName` is where they go in PostgreSQL. */
export type SetUp = (db: Queries, kind: Database["kind"], schemaName?: string) => Promise<void>;

/** Where a database is, and what differs between SQLite and PostgreSQL in reaching it. */
export interface Backend {
  /** For the operator. It holds no password. */
  readonly name: string;
  /** The migrations that have been applied. Changes nothing, and throws if Gato could not write there. */
  inspect(): Promise<string[]>;
  /** Reads all of these tables, and throws if the database is damaged. Changes nothing. */
  verify(tables: readonly string[]): Promise<void>;
  /** Lets `work` read the database as it is at one moment, while others write to it. */
  readSnapshot(work: (read: ReadRows) => Promise<void>): Promise<void>;
  /** For a database that has been set up. `onTaken` hears if a lock is lost to another process. */
  locks(onTaken?: () => void): Promise<ShardLocks>;
  /** Creates the database if need be. */
  open(setUp: SetUp): Promise<Database>;
  /** What to do about an error from any of these. */
  cure(error: Error): string;
}

/** Turns whatever `work` throws into a `StartupError` that names the database and the cure. */
export async function explaining<Value>(backend: Backend, work: () => Promise<Value>): Promise<Value> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof StartupError) throw error;
    const cause = causeOf(error);
    const cure = backend.cure(error instanceof Error ? error : new Error(cause));
    throw new StartupError(`Cannot use ${backend.name}: ${cause}. ${cure}`, { cause: error });
  }
}

/** The number of migrations applied, or 0 for a new database. Throws for one that a newer version wrote. */
export async function formatOf(backend: Backend): Promise<number> {
  const applied = await backend.inspect();
  if (applied.every((name) => MIGRATION_NAMES.includes(name))) return applied.length;
  throw new StartupError(
    `Cannot use ${backend.name}: a newer version of Gato wrote it, so it was left untouched. ` +
      "Upgrade Gato, or set DATABASE_URL to another database.",
  );
}
