import { Mutex } from "async-mutex";
import type { CompiledQuery, QueryResult } from "kysely";
import type Libsql from "libsql";
import { LRUCache } from "lru-cache";
import { SECOND } from "../base/time.js";
import type { SqliteFile } from "./sqlite-file.js";

interface Prepared {
  readonly statement: Libsql.Statement<[readonly unknown[]]>;
  readonly returnsRows: boolean;
}

/** The process's one connection, which callers hold in turn. A database in memory has no `file`. */
export class SharedConnection {
  /** Preparing costs more than running, and libsql frees a statement only when it is collected. */
  readonly #prepared = new LRUCache<string, Prepared>({ max: 256 });
  readonly #line = new Mutex();

  constructor(
    private readonly handle: Libsql.Database,
    private readonly file?: SqliteFile,
  ) {}

  /** Waits for the connection, and returns the function that hands it on. */
  async hold(): Promise<() => void> {
    const handOn = await this.#line.acquire();
    if (this.handle.open && !this.file?.loss) return handOn;
    handOn();
    throw this.file?.loss ?? new Error("The database is closed.");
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

  begin(): void {
    this.file?.check();
    this.handle.exec("begin immediate");
    try {
      this.file?.stamp();
    } catch (error) {
      this.rollBack();
      throw error;
    }
  }

  commit(): void {
    this.handle.exec("commit");
    this.file?.noteCheckpoint();
  }

  rollBack(): void {
    // After some errors, such as a full disk, SQLite has rolled back already.
    if (this.handle.open && this.handle.inTransaction) this.handle.exec("rollback");
  }

  /** Resolves once every commit so far would outlive a power cut. It needs no hold. */
  async sync(): Promise<void> {
    await this.file?.sync();
  }

  /** Moves the log into the file and empties it. While another process is reading it, tries again every second. */
  async emptyLog(): Promise<void> {
    const handOn = await this.hold();
    try {
      if (!this.#checkpoint()) setTimeout(() => this.emptyLog().catch(() => {}), SECOND).unref();
    } finally {
      handOn();
    }
  }

  async close(): Promise<void> {
    const handOn = await this.#line.acquire();
    try {
      // libsql keeps the file open until its statements are collected, so closing would not do this.
      this.#checkpoint();
    } catch (error) {
      if (error !== this.file?.loss) throw error;
    } finally {
      this.#prepared.clear();
      this.handle.close();
      handOn();
      await this.file?.close();
    }
  }

  #checkpoint(): boolean {
    if (!this.file) return true;
    this.file.check();
    const [isBlocked] = this.handle.prepare("pragma wal_checkpoint(truncate)").pluck().all();
    this.file.noteCheckpoint();
    return !isBlocked;
  }
}
