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
import pRetry from "p-retry";
import type { SharedConnection } from "./sqlite-connection.js";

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

/** One caller's use of the connection, for a statement or a transaction. */
class Lease implements DatabaseConnection {
  #inTransaction = false;
  #hasCommitted = false;

  constructor(
    private readonly shared: SharedConnection,
    private readonly deadline: number,
    private handOn: () => void,
  ) {}

  /**
   * Every write takes the lock here first. libsql does not reset a prepared statement that met a lock,
   * and while such a statement lingers, later writes report success but are not committed.
   */
  async begin(): Promise<void> {
    await whenUnlocked(this.deadline, async (attempt) => {
      if (attempt > 1) this.handOn = await this.shared.hold();
      try {
        this.shared.begin();
      } catch (error) {
        // Reads may use the connection while this write waits. Handing it on twice does nothing.
        this.handOn();
        throw error;
      }
    });
    this.#inTransaction = true;
  }

  commit(): void {
    this.shared.commit();
    this.#inTransaction = false;
    this.#hasCommitted = true;
  }

  rollBack(): void {
    if (this.#inTransaction) this.shared.rollBack();
    this.#inTransaction = false;
  }

  /** The caller's result waits for the disk, but the connection does not, so later commits can share the sync. */
  async release(): Promise<void> {
    const synced = this.#hasCommitted && this.shared.sync();
    this.handOn();
    await synced;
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
    releaseConnection: (lease: Lease) => lease.release(),
    destroy: async () => {},
  };
  return {
    createDriver: () => driver,
    createAdapter: () => new TransactionalAdapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  };
}
