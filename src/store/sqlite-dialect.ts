import { Mutex } from "async-mutex";
import {
  type CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryResult,
  SelectQueryNode,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from "kysely";
import Libsql from "libsql";
import { LRUCache } from "lru-cache";
import pRetry from "p-retry";

const RETRY_MILLISECONDS = 10;

/** Repeats a call while another process holds the lock. SQLite's own wait would block the event loop. */
export function whenUnlocked<Value>(
  deadline: number,
  call: (attempt: number) => Value | Promise<Value>,
): Promise<Value> {
  return pRetry(call, {
    retries: Number.POSITIVE_INFINITY,
    minTimeout: RETRY_MILLISECONDS,
    factor: 1,
    maxRetryTime: Math.max(0, deadline - performance.now()),
    shouldRetry: ({ error }) => error instanceof Libsql.SqliteError && error.code.startsWith("SQLITE_BUSY"),
  });
}

interface Prepared {
  readonly statement: Libsql.Statement<[readonly unknown[]]>;
  readonly returnsRows: boolean;
}

/** The process's one connection, which callers hold in turn. */
export class SharedConnection {
  /** Preparing costs more than running, and libsql frees a statement only when it is collected. */
  readonly #prepared = new LRUCache<string, Prepared>({ max: 256 });
  readonly #line = new Mutex();

  constructor(readonly handle: Libsql.Database) {}

  /** Waits for the connection, and returns the function that hands it on. */
  async hold(): Promise<() => void> {
    const handOn = await this.#line.acquire();
    if (this.handle.open) return handOn;
    handOn();
    throw new Error("The database is closed.");
  }

  run<Row>({ sql, parameters }: CompiledQuery): QueryResult<Row> {
    let prepared = this.#prepared.get(sql);
    if (!prepared) {
      const statement = this.handle.prepare<[readonly unknown[]]>(sql);
      prepared = { statement, returnsRows: statement.reader };
      this.#prepared.set(sql, prepared);
    }
    if (prepared.returnsRows) return { rows: prepared.statement.all(parameters) as Row[] };
    return { rows: [], numAffectedRows: BigInt(prepared.statement.run(parameters).changes) };
  }

  async close(): Promise<void> {
    const handOn = await this.hold();
    try {
      // libsql keeps the file open until its statements are collected, so closing would not do this.
      this.handle.exec("pragma wal_checkpoint(truncate)");
    } finally {
      this.#prepared.clear();
      this.handle.close();
      handOn();
    }
  }
}

/** One caller's use of the connection, for a statement or a transaction. */
class Lease implements DatabaseConnection {
  #inTransaction = false;

  constructor(
    private readonly shared: SharedConnection,
    private readonly deadline: number,
    public handOn: () => void,
  ) {}

  /**
   * Every write takes the lock here first. libsql does not reset a prepared statement that met a lock,
   * and while such a statement lingers, later writes report success but are not committed.
   */
  async begin(): Promise<void> {
    await whenUnlocked(this.deadline, async (attempt) => {
      if (attempt > 1) this.handOn = await this.shared.hold();
      try {
        this.shared.handle.exec("begin immediate");
      } catch (error) {
        // Reads may use the connection while this write waits. Handing it on twice does nothing.
        this.handOn();
        throw error;
      }
    });
    this.#inTransaction = true;
  }

  commit(): void {
    this.shared.handle.exec("commit");
    this.#inTransaction = false;
  }

  rollBack(): void {
    this.#inTransaction = false;
    // After some errors, such as a full disk, SQLite has rolled back already.
    if (this.shared.handle.open && this.shared.handle.inTransaction) this.shared.handle.exec("rollback");
  }

  async executeQuery<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
    if (this.#inTransaction) return this.shared.run(query);
    if (SelectQueryNode.is(query.query)) return whenUnlocked(this.deadline, () => this.shared.run(query));
    await this.begin();
    try {
      const result = this.shared.run<Row>(query);
      this.commit();
      return result;
    } catch (error) {
      this.rollBack();
      throw error;
    }
  }

  streamQuery(): never {
    throw new Error("The store does not stream queries.");
  }
}

/** With this, kysely migrates inside one transaction, whose lock keeps other processes out. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

/** Kysely's SQLite dialect, but with cached statements and a wait for locks that leaves the event loop free. */
export function libsqlDialect(shared: SharedConnection, waitMilliseconds: number): Dialect {
  const driver: Driver = {
    init: async () => {},
    acquireConnection: async () =>
      new Lease(shared, performance.now() + waitMilliseconds, await shared.hold()),
    beginTransaction: (lease: Lease) => lease.begin(),
    commitTransaction: async (lease: Lease) => lease.commit(),
    rollbackTransaction: async (lease: Lease) => lease.rollBack(),
    releaseConnection: async (lease: Lease) => lease.handOn(),
    destroy: async () => {},
  };
  return {
    createDriver: () => driver,
    createAdapter: () => new TransactionalAdapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  };
}
