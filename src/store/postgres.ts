import {
  type DatabaseIntrospector,
  Kysely,
  PostgresDialect,
  PostgresIntrospector,
  sql,
  type TableMetadata,
} from "kysely";
import pg from "pg";
import type { Logger } from "pino";
import { MINUTE, SECOND } from "../base/time.js";
import type { Backend, Row } from "./backend.js";
import { MIGRATION_TABLE } from "./migrations/index.js";
import { ANSWER_WAIT, promptDialect } from "./postgres-dialect.js";
import { AdvisoryLocks } from "./postgres-locks.js";
import { configsFor, firstAccepted, isAboutTls } from "./postgres-url.js";
import type { Queries } from "./schema.js";

/**
 * The migrator asks only whether its own tables exist. Kysely would read every column of every schema for that,
 * and fail if another program dropped a table meanwhile.
 */
class OwnSchemaDialect extends PostgresDialect {
  override createIntrospector(db: Kysely<unknown>): DatabaseIntrospector {
    const getTables = async (): Promise<TableMetadata[]> => {
      const { rows } = await sql<{ name: string; schema: string }>`
        select tablename as name, schemaname as schema from pg_tables where schemaname = current_schema()`.execute(
        db,
      );
      return rows.map((table) => ({ ...table, isView: false, columns: [] }));
    };
    return Object.assign(new PostgresIntrospector(db), { getTables });
  }
}

const PROMPT: pg.PoolConfig = {
  max: 10,
  pipeline: true,
  idleTimeoutMillis: 5 * MINUTE,
  connectionTimeoutMillis: ANSWER_WAIT,
  query_timeout: ANSWER_WAIT,
};
const PATIENT: pg.PoolConfig = { max: 1, connectionTimeoutMillis: 5 * SECOND, query_timeout: 10 * MINUTE };

/** No count, time or revision comes near 2^53, so they can be numbers, as they are on SQLite. */
const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.INT8, Number);

const COMMON: pg.ClientConfig = { types, application_name: "gato", keepAlive: true };

function poolFor(config: pg.PoolConfig, logger?: Logger): pg.Pool {
  const pool = new pg.Pool(config);
  // An error event without a listener would end the process. A connection in use also fails its query.
  pool.on("connect", (client) => client.on("error", () => {}));
  pool.on("error", (error) => logger?.warn({ cause: error.message }, "Lost a connection to PostgreSQL"));
  return pool;
}

function connect(config: pg.PoolConfig, logger?: Logger): Queries {
  return new Kysely({ dialect: new OwnSchemaDialect({ pool: poolFor(config, logger) }) });
}

async function* rowsOf(transaction: Queries, query: string): AsyncGenerator<Row[]> {
  await sql.raw(`declare whole no scroll cursor for ${query}`).execute(transaction);
  for (;;) {
    const { rows } = await sql<Row>`fetch 200 from whole`.execute(transaction);
    if (rows.length === 0) break;
    yield rows;
  }
  await sql`close whole`.execute(transaction);
}

interface Situation {
  readonly schema: string | null;
  readonly migrated: boolean;
  readonly mayCreate: boolean;
  readonly readOnly: boolean;
}

/** The schema that Gato's tables are in or will go to, and whether it has been used yet. */
async function findSchema(db: Queries): Promise<{ schema: string; migrated: boolean }> {
  const { rows } = await sql<Situation>`
    select current_schema() as schema,
      exists (
        select from pg_tables where schemaname = current_schema() and tablename = ${MIGRATION_TABLE}
      ) as migrated,
      has_schema_privilege(current_schema(), 'create') as "mayCreate",
      current_setting('transaction_read_only') = 'on' as "readOnly"`.execute(db);
  const [found] = rows;
  if (!found?.schema) throw new NotWritable("no schema on its search path can be used");
  if (found.readOnly) throw new NotWritable("it is read-only");
  if (!found.migrated && !found.mayCreate) throw new NotWritable("this user may not create tables there");
  return { schema: found.schema, migrated: found.migrated };
}

async function readMigrations(db: Queries): Promise<string[]> {
  if (!(await findSchema(db)).migrated) return [];
  return (await db.selectFrom(MIGRATION_TABLE).select("name").execute()).map((row) => row.name);
}

class NotWritable extends Error {}

/** The codes are from the appendix "PostgreSQL Error Codes" of PostgreSQL's manual. */
function cure(error: Error): string {
  const code = error instanceof pg.DatabaseError ? error.code : undefined;
  if (error instanceof NotWritable || code === "42501") {
    return "Set DATABASE_URL to a writable database that its user owns.";
  }
  if (code === "3D000") return "Create the database (createdb), or correct its name in DATABASE_URL.";
  if (code === "42P01" || code?.startsWith("XX") || code === "58P01")
    return "It is damaged: restore it from a backup (gato restore).";
  if (error.message.includes("unsupported startup parameter")) {
    return "PgBouncer does not pass it on: take it out of DATABASE_URL, and set it with ALTER ROLE.";
  }
  if (code === "42P07") return "Give Gato a database or a schema of its own.";
  if (isAboutTls(error)) {
    return "Correct sslmode in DATABASE_URL, or name the authority of the server's certificate there with sslrootcert=<file>.";
  }
  if (code?.startsWith("28") || error.message.includes("password")) {
    return "Correct the user and password in DATABASE_URL.";
  }
  return "Check that the server is running, and the host, port and sslmode in DATABASE_URL.";
}

export function postgresBackend(url: string, logger?: Logger): Backend {
  const configs = configsFor(url);
  // A client that never connects, for the defaults that a real one would use.
  const { host, port, database } = new pg.Client(configs[0]);
  let accepted: pg.ClientConfig | undefined;
  async function configWith(limits: pg.PoolConfig): Promise<pg.PoolConfig> {
    accepted ??= await firstAccepted(configs);
    return { ...COMMON, ...limits, ...accepted };
  }
  async function briefly<Value>(work: (db: Queries) => Promise<Value>, limits = PATIENT): Promise<Value> {
    const db = connect(await configWith(limits));
    try {
      return await work(db);
    } finally {
      await db.destroy();
    }
  }
  return {
    name: `the PostgreSQL database ${database} at ${host}:${port}`,
    cure,
    inspect: () => briefly(readMigrations, { ...PATIENT, query_timeout: 15 * SECOND }),
    verify: (tables) =>
      briefly(async (db) => {
        for (const table of tables)
          await sql`select sum(length(whole::text)) from ${sql.table(table)} as whole`.execute(db);
      }),
    readSnapshot: (work) =>
      briefly((db) =>
        db
          .transaction()
          .setIsolationLevel("repeatable read")
          .execute((transaction) => work((query) => rowsOf(transaction, query))),
      ),
    locks: async (onTaken) =>
      new AdvisoryLocks(await configWith({ ...PATIENT, query_timeout: 5 * SECOND }), onTaken),
    async open(setUp) {
      const patient = connect(await configWith(PATIENT), logger);
      try {
        await setUp(patient, "postgres", (await findSchema(patient)).schema);
      } catch (error) {
        await patient.destroy();
        throw error;
      }
      const pool = poolFor(await configWith(PROMPT), logger);
      const prompt: Queries = new Kysely({ dialect: promptDialect(pool) });
      const close = async (): Promise<void> => void (await Promise.all([pool.end(), patient.destroy()]));
      return { kind: "postgres", prompt, patient, purge: async () => {}, close };
    },
  };
}
