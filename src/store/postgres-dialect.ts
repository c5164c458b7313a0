import { setTimeout as sleep } from "node:timers/promises";
import {
  type CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  PostgresAdapter,
  PostgresIntrospector,
  PostgresQueryCompiler,
  type QueryResult,
  SelectQueryNode,
} from "kysely";
import pg from "pg";
import { SECOND } from "../base/time.js";
import { within } from "../base/within.js";
import { WriteInDoubt } from "../hall/journal.js";
import { causeOf } from "./failures.js";
import { isSentAhead } from "./send-ahead.js";

/** Limits are set in each transaction, since PgBouncer refuses them at login and shares a session's. */
const BEGIN =
  "begin; set local statement_timeout = '1200ms'; set local idle_in_transaction_session_timeout = '10s'";
/** A little longer than the server's own limit, whose refusal leaves the connection usable. */
export const ANSWER_WAIT = 1.4 * SECOND;
const INQUIRY_WAIT = 0.6 * SECOND;
const INQUIRIES = 10;
const BETWEEN_INQUIRIES = 20;

const END_AND_ASK = `select txid_status($1::bigint) as status, (
  select count(pg_terminate_backend(pid)) from pg_stat_activity where backend_xid::text = ($1 % 4294967296)::text
)`;
/** After a failover, the new server may never have heard of the transaction. */
const UNKNOWN_TRANSACTION = "22023";

/** Ends a transaction whose commit got no answer, if it still runs, and says whether it was committed. */
async function wasCommitted(pool: pg.Pool, transactionId: number): Promise<boolean> {
  for (let asked = 0; asked < INQUIRIES; asked++) {
    try {
      const { rows } = await pool.query<{ status: string | null }>(END_AND_ASK, [transactionId]);
      if (rows[0]?.status !== "in progress") return rows[0]?.status === "committed";
    } catch (error) {
      if (error instanceof pg.DatabaseError && error.code === UNKNOWN_TRANSACTION) return false;
      throw error;
    }
    await sleep(BETWEEN_INQUIRIES);
  }
  throw new Error("An earlier write is still being committed.");
}

/** The commits whose fate is unknown. Nothing is read or written until each is final. */
class Doubts {
  readonly #inquiries = new Map<number, Promise<boolean> | undefined>();

  constructor(private readonly pool: pg.Pool) {}

  inquire(transactionId: number): Promise<boolean> {
    const underWay = this.#inquiries.get(transactionId);
    if (underWay) return underWay;
    const inquiry = wasCommitted(this.pool, transactionId);
    this.#inquiries.set(transactionId, inquiry);
    inquiry.then(
      () => this.#inquiries.delete(transactionId),
      () => this.#inquiries.set(transactionId, undefined),
    );
    return inquiry;
  }

  async settle(): Promise<void> {
    await Promise.all([...this.#inquiries.keys()].map((transactionId) => this.inquire(transactionId)));
  }
}

function isRefusal(error: unknown): boolean {
  // Class 08 comes from a pooler that has lost the server, and knows no more than we do.
  return error instanceof pg.DatabaseError && error.severity !== "FATAL" && !error.code?.startsWith("08");
}

/**
 * One caller's use of a connection. Every write is a transaction whose commit is sent only once the server
 * has answered, so a write to a frozen server fails for certain: it cannot land when the server thaws.
 */
class Lease implements DatabaseConnection {
  #unanswered: Promise<unknown>[] = [];
  #transactionId: Promise<number> | undefined;
  /** A connection that has failed is not asked again, even to roll back: that would double the wait. */
  #failure: Error | undefined;
  #isReleased = false;

  constructor(
    private readonly client: pg.PoolClient,
    private readonly doubts: Doubts,
  ) {}

  begin(): void {
    this.#send(BEGIN);
    this.#transactionId = this.#send("select txid_current() as id").then(({ rows }) => rows[0].id);
    this.#transactionId.catch(() => {});
  }

  async commit(): Promise<void> {
    const transactionId = await this.#transactionId;
    this.#transactionId = undefined;
    try {
      await this.#ask("commit");
    } catch (error) {
      if (isRefusal(error) || transactionId === undefined) throw error;
      // The inquiry may need this connection's place in the pool.
      this.release();
      const answer = await within(INQUIRY_WAIT, this.doubts.inquire(transactionId)).catch(() => undefined);
      if (!answer) throw new WriteInDoubt(causeOf(error), { cause: error });
      if (!answer.value) throw error;
    }
  }

  async rollBack(): Promise<void> {
    if (!this.#transactionId) return;
    this.#transactionId = undefined;
    await this.#ask("rollback").catch(() => {});
  }

  release(): void {
    if (!this.#isReleased) this.client.release(this.#failure);
    this.#isReleased = true;
  }

  async executeQuery<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
    const { sql, parameters } = query;
    if (this.#transactionId) {
      if (!isSentAhead(query)) return resultOf(await this.#ask(sql, parameters));
      this.#send(sql, parameters);
      return { rows: [] };
    }
    if (SelectQueryNode.is(query.query)) {
      this.#send(BEGIN);
      const reading = this.#send(sql, parameters);
      await this.#ask("commit");
      return resultOf(await reading);
    }
    this.begin();
    try {
      const result = await this.#ask(sql, parameters);
      await this.commit();
      return resultOf(result);
    } finally {
      await this.rollBack();
    }
  }

  streamQuery(): never {
    throw new Error("The store does not stream queries.");
  }

  #send(text: string, parameters: readonly unknown[] = []): Promise<pg.QueryResult> {
    const answer = this.#failure ? Promise.reject(this.#failure) : this.client.query(text, [...parameters]);
    this.#unanswered.push(answer);
    answer.catch((error: Error) => {
      if (!isRefusal(error)) this.#failure ??= error;
    });
    return answer;
  }

  /** Waits for all that was sent before as well, and throws the first error among them. */
  async #ask(text: string, parameters?: readonly unknown[]): Promise<pg.QueryResult> {
    const answer = this.#send(text, parameters);
    const outcomes = await Promise.allSettled(this.#unanswered.splice(0));
    for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
    return answer;
  }
}

function resultOf<Row>({ rows, rowCount }: pg.QueryResult): QueryResult<Row> {
  return { rows, numAffectedRows: BigInt(rowCount ?? 0) };
}

/** For a pool in pipeline mode, whose connections take a statement before they have answered the last. */
export function promptDialect(pool: pg.Pool): Dialect {
  const doubts = new Doubts(pool);
  const driver: Driver = {
    init: async () => {},
    async acquireConnection() {
      await doubts.settle();
      return new Lease(await pool.connect(), doubts);
    },
    beginTransaction: async (lease: Lease) => lease.begin(),
    commitTransaction: (lease: Lease) => lease.commit(),
    rollbackTransaction: (lease: Lease) => lease.rollBack(),
    releaseConnection: async (lease: Lease) => lease.release(),
    destroy: () => pool.end(),
  };
  return {
    createDriver: () => driver,
    createAdapter: () => new PostgresAdapter(),
    createQueryCompiler: () => new PostgresQueryCompiler(),
    createIntrospector: (db) => new PostgresIntrospector(db),
  };
}
