import pg from "pg";
import { SECOND } from "../base/time.js";
import type { Shard, ShardLocks } from "./claim.js";

/** A host that loses power closes no connection, so the server ends one that has been silent this long. */
const BEGIN = "begin isolation level read committed; set local idle_in_transaction_session_timeout = '30s'";
const RENEW_EVERY = 5 * SECOND;

/** A lock has two numbers. The first tells one Gato's schema from another's, and the second is the shard. */
const OWNER = "'gato_migrations'::regclass::oid";
const IDS_PER_COUNT = 2 ** 15;

/** Advisory locks in a transaction that stays open: behind PgBouncer, only a transaction keeps its session. */
export class AdvisoryLocks implements ShardLocks {
  #client: pg.Client | undefined;
  readonly #held = new Set<number>();
  #timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly config: pg.ClientConfig,
    private readonly onTaken: (() => void) | undefined,
  ) {}

  async take({ count, id }: Shard): Promise<boolean> {
    const key = count * IDS_PER_COUNT + id;
    if (!(await this.#lock(key))) return false;
    this.#held.add(key);
    this.#timer ??= setTimeout(() => this.#renew(), RENEW_EVERY).unref();
    return true;
  }

  async heldByOthers(): Promise<Shard[]> {
    const held = await this.#rows<{ key: number }>(`select objid as key from pg_locks
      where locktype = 'advisory' and objsubid = 2 and classid = ${OWNER} and pid != pg_backend_pid()
        and database = (select oid from pg_database where datname = current_database())`);
    return held.map(({ key }) => ({ count: Math.floor(key / IDS_PER_COUNT), id: key % IDS_PER_COUNT }));
  }

  async releaseAll(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#held.clear();
    await this.#disconnect();
  }

  /** Taking a lock again shows a sign of life, and gets it back after the server has restarted. */
  async #renew(): Promise<void> {
    try {
      for (const key of this.#held) if (!(await this.#lock(key)) && this.#timer) this.onTaken?.();
    } catch {
      await this.#disconnect();
    }
    this.#timer?.refresh();
  }

  async #lock(key: number): Promise<boolean> {
    const [row] = await this.#rows<{ taken: boolean }>(
      `select pg_try_advisory_xact_lock(${OWNER}::int, ${key}) as taken`,
    );
    return row?.taken === true;
  }

  /** Without parameters, since a statement with them keeps its snapshot, which would hold back vacuuming. */
  async #rows<Row extends pg.QueryResultRow>(text: string): Promise<Row[]> {
    const client = this.#client ?? new pg.Client(this.config).on("error", () => {});
    if (!this.#client) {
      this.#client = client;
      await client.connect();
      await client.query(BEGIN);
    }
    return (await client.query<Row>(text)).rows;
  }

  async #disconnect(): Promise<void> {
    const client = this.#client;
    this.#client = undefined;
    await client?.end();
  }
}
