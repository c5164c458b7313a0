import { Kysely, PostgresDialect, type PostgresPoolClient, sql } from "kysely";
import pg from "pg";
import type { Logger } from "pino";
import { MINUTE, SECOND } from "../base/time.js";
import { MIGRATION_TABLE, migrate } from "./migrations/index.js";
import type { Backend, Queries } from "./schema.js";

/** The server gives up before the client does, so that a write reported as failed does not land later. */
const PROMPT: pg.PoolConfig = {
  max: 10,
  idleTimeoutMillis: 5 * MINUTE,
  connectionTimeoutMillis: 1.4 * SECOND,
  lock_timeout: 0.7 * SECOND,
  statement_timeout: 1.2 * SECOND,
  query_timeout: 1.4 * SECOND,
  idle_in_transaction_session_timeout: 10 * SECOND,
};
const PATIENT: pg.PoolConfig = { max: 1, connectionTimeoutMillis: 5 * SECOND, query_timeout: 10 * MINUTE };

/** No count, time or revision comes near 2^53, so they can be numbers, as they are on SQLite. */
const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.INT8, Number);

/** A connection that has failed is not asked again, even to roll back: that would double the wait. */
function failingFast(client: pg.PoolClient): PostgresPoolClient {
  let failure: Error | undefined;
  async function query(text: string, parameters: unknown[]): Promise<pg.QueryResult> {
    if (failure) throw failure;
    try {
      return await client.query(text, parameters);
    } catch (error) {
      if (!(error instanceof pg.DatabaseError) || error.severity === "FATAL") failure = error as Error;
      throw error;
    }
  }
  // Kysely's type also has a form of `query` for cursors, which the store does not use.
  return { query, release: () => client.release(failure) } as unknown as PostgresPoolClient;
}

function connect(connectionString: string, limits: pg.PoolConfig, logger?: Logger): Queries {
  const pool = new pg.Pool({ connectionString, types, application_name: "gato", keepAlive: true, ...limits });
  // An error event without a listener would end the process. A connection in use also fails its query.
  pool.on("connect", (client) => client.on("error", () => {}));
  pool.on("error", (error) => logger?.warn({ cause: error.message }, "Lost a connection to PostgreSQL"));
  return new Kysely({
    dialect: new PostgresDialect({
      pool: { connect: async () => failingFast(await pool.connect()), end: () => pool.end() },
    }),
  });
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

class NotWritable extends Error {}

/** The codes are from the appendix "PostgreSQL Error Codes" of PostgreSQL's manual. */
function cure(error: Error): string {
  const code = error instanceof pg.DatabaseError ? error.code : undefined;
  if (error instanceof NotWritable || code === "42501") {
    return "Set DATABASE_URL to a writable database that its user owns.";
  }
  if (code === "3D000") return "Create the database (createdb), or correct its name in DATABASE_URL.";
  if (code === "42P07") return "Give Gato a database or a schema of its own.";
  if (code?.startsWith("28") || error.message.includes("password")) {
    return "Correct the user and password in DATABASE_URL.";
  }
  return "Check that the server is running, and the host, port and sslmode in DATABASE_URL.";
}

export function postgresBackend(url: string, logger?: Logger): Backend {
  // Only parses the URL, with the same defaults as a real connection.
  const { host, port, database } = new pg.Client({ connectionString: url });
  return {
    name: `the PostgreSQL database ${database} at ${host}:${port}`,
    cure,
    async inspect() {
      const db = connect(url, { ...PATIENT, query_timeout: 15 * SECOND });
      try {
        if (!(await findSchema(db)).migrated) return [];
        return (await db.selectFrom(MIGRATION_TABLE).select("name").execute()).map((row) => row.name);
      } finally {
        await db.destroy();
      }
    },
    async open() {
      const patient = connect(url, PATIENT, logger);
      try {
        await migrate(patient, (await findSchema(patient)).schema);
      } catch (error) {
        await patient.destroy();
        throw error;
      }
      const prompt = connect(url, PROMPT, logger);
      const close = async (): Promise<void> =>
        void (await Promise.all([prompt.destroy(), patient.destroy()]));
      return { kind: "postgres", prompt, patient, close };
    },
  };
}
