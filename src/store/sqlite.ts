import { accessSync, constants, existsSync, mkdirSync, realpathSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { Kysely } from "kysely";
import Libsql from "libsql";
import type { Logger } from "pino";
import { SECOND } from "../base/time.js";
import type { Backend, Row, SetUp } from "./backend.js";
import type { ShardLocks } from "./claim.js";
import { MIGRATION_TABLE } from "./migrations/index.js";
import type { Database, Schema } from "./schema.js";
import { sharedRuns } from "./shared-runs.js";
import { SharedConnection } from "./sqlite-connection.js";
import { libsqlDialect, whenUnlocked } from "./sqlite-dialect.js";
import { SqliteFile } from "./sqlite-file.js";
import { FileLocks } from "./sqlite-locks.js";
import { wipeLeftovers } from "./sqlite-wipe.js";

const ROWS_AT_ONCE = 200;
const PROMPT_WAIT = 1.2 * SECOND;
const PATIENT_WAIT = 15 * SECOND;

/** `normal` syncs only at checkpoints. `full` would block the event loop at each commit, so `SqliteFile` syncs those. */
const FILE_PRAGMAS = `
  pragma journal_mode = wal;
  pragma synchronous = normal;
  pragma journal_size_limit = 16777216;
  pragma secure_delete = on`;

export const MATCHES_KEPT_IN_MEMORY = 2000;
const FORGET_OLD_MATCHES = `
  create trigger forget_old_matches after insert on matches when new.rowid % 200 = 0 begin
    delete from board_messages
      where table_id in (select id from matches where rowid <= new.rowid - ${MATCHES_KEPT_IN_MEMORY});
    delete from matches where rowid <= new.rowid - ${MATCHES_KEPT_IN_MEMORY};
    delete from match_members where match_id not in (select id from matches);
  end`;

async function openSqlite(handle: Libsql.Database, setUp: SetUp, file?: SqliteFile): Promise<Database> {
  const shared = new SharedConnection(handle, file);
  const waiting = (milliseconds: number): Kysely<Schema> =>
    new Kysely({ dialect: libsqlDialect(shared, milliseconds) });
  const patient = waiting(PATIENT_WAIT);
  try {
    handle.exec("pragma foreign_keys = on");
    await setUp(patient, "sqlite");
    await shared.emptyLog();
  } catch (error) {
    await shared.close().catch(() => {});
    throw error;
  }
  return {
    kind: "sqlite",
    prompt: waiting(PROMPT_WAIT),
    patient,
    purge: sharedRuns(async () => {
      if (file) await wipeLeftovers(patient);
      await shared.emptyLog();
    }),
    close: () => shared.close(),
  };
}

/** SQLite writes its log beside the file, so the folder must be writable as well. */
function checkWritable(path: string): void {
  if (existsSync(path)) {
    if (!statSync(path).isFile()) throw new Error("it is not a file");
    accessSync(path, constants.R_OK | constants.W_OK);
  }
  let folder = dirname(path);
  while (!existsSync(folder) && folder !== dirname(folder)) folder = dirname(folder);
  if (!statSync(folder).isDirectory()) throw new Error(`${folder} is not a folder`);
  accessSync(folder, constants.W_OK);
}

class ForeignDatabase extends Error {}

class Damage extends Error {}

type Column = (query: string) => string[];

function reading<Value>(path: string, work: (column: Column) => Value): Promise<Value> {
  return whenUnlocked(performance.now() + PATIENT_WAIT, () => {
    // Where there is no log to read, `immutable` keeps SQLite from leaving an empty one behind.
    const mode = existsSync(`${path}-wal`) ? "mode=ro" : "immutable=1";
    const handle = new Libsql(`${pathToFileURL(path).href}?${mode}`);
    try {
      return work((query) => handle.prepare(query).pluck().all() as string[]);
    } finally {
      handle.close();
    }
  });
}

const TABLE_NAMES = "select name from sqlite_master where type = 'table'";

function readMigrations(column: Column): string[] {
  const tables = column(TABLE_NAMES);
  if (tables.includes(MIGRATION_TABLE)) return column(`select name from ${MIGRATION_TABLE}`);
  if (tables.length > 0) throw new ForeignDatabase("it holds another program's tables");
  return [];
}

function findDamage(column: Column, tables: readonly string[]): void {
  const [finding] = column("pragma integrity_check(1)");
  if (finding !== "ok") throw new Damage(`it is corrupt (${finding?.split("\n").at(-1)})`);
  const present = column(TABLE_NAMES);
  const lost = tables.find((table) => !present.includes(table));
  if (lost) throw new Damage(`it has lost its table ${lost}`);
}

function cure(error: Error): string {
  const code = error instanceof Libsql.SqliteError ? error.code : "";
  if (code.startsWith("SQLITE_BUSY")) return "Close the other program that is using it.";
  if (code === "SQLITE_FULL") return "Free some space on its disk.";
  if (error instanceof ForeignDatabase || error instanceof Damage || /NOTADB|CORRUPT/.test(code)) {
    return "Move it away and restore it from a backup (gato restore), or set DATABASE_URL to file:<path> with a new file.";
  }
  return "Set DATABASE_URL to file:<path>, with a file and a folder that this user may write to.";
}

function* inBatches(rows: Iterable<unknown>): Generator<Row[]> {
  let batch: Row[] = [];
  for (const row of rows) {
    if (batch.push(row as Row) < ROWS_AT_ONCE) continue;
    yield batch;
    batch = [];
  }
  if (batch.length > 0) yield batch;
}

/**
 * A statement that rewrites or drops a table keeps a copy of each page, by default in memory. The database's
 * folder takes them instead: the system's temporary one may be in memory too, or read-only.
 */
async function spillingTo(folder: string, handle: Libsql.Database, work: () => Promise<void>): Promise<void> {
  handle.exec(`pragma temp_store = file; pragma temp_store_directory = '${folder.replaceAll("'", "''")}'`);
  await work();
  handle.exec("pragma temp_store_directory = ''; pragma temp_store = default");
}

export function fileBackend(givenPath: string, logger?: Logger): Backend {
  const path = resolve(givenPath);
  return {
    name: `the SQLite file ${path}`,
    cure,
    async inspect() {
      checkWritable(path);
      if (!existsSync(path)) return [];
      return reading(path, readMigrations);
    },
    verify: (tables) => reading(path, (column) => findDamage(column, tables)),
    async readSnapshot(work) {
      const handle = new Libsql(path, { timeout: PATIENT_WAIT });
      try {
        handle.exec("begin");
        await work((query) => inBatches(handle.prepare(query).iterate()));
      } finally {
        if (handle.inTransaction) handle.exec("rollback");
        handle.close();
      }
    },
    locks: async () => new FileLocks(path),
    async open(setUp) {
      mkdirSync(dirname(path), { recursive: true });
      const handle = new Libsql(path);
      const file = await whenUnlocked(performance.now() + PATIENT_WAIT, () => {
        handle.exec(FILE_PRAGMAS);
        return new SqliteFile(realpathSync(path), handle, logger);
      });
      return openSqlite(handle, (db, kind) => spillingTo(dirname(path), handle, () => setUp(db, kind)), file);
    },
  };
}

const NOBODY_ELSE: ShardLocks = {
  take: async () => true,
  heldByOthers: async () => [],
  releaseAll: async () => {},
};

export const memoryBackend: Backend = {
  name: "the database in memory",
  cure,
  inspect: async () => [],
  verify: async () => {},
  readSnapshot: (work) => work(() => []),
  locks: async () => NOBODY_ELSE,
  async open(setUp) {
    const handle = new Libsql(":memory:");
    const database = await openSqlite(handle, setUp);
    handle.exec(FORGET_OLD_MATCHES);
    return database;
  },
};
