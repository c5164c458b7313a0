import { randomInt } from "node:crypto";
import {
  closeSync,
  existsSync,
  fdatasync,
  fstatSync,
  fsyncSync,
  ftruncateSync,
  mkdirSync,
  openSync,
  readSync,
  renameSync,
  rmSync,
  statSync,
} from "node:fs";
import { dirname } from "node:path";
import { promisify } from "node:util";
import type Libsql from "libsql";
import type { Logger } from "pino";
import { WriteInDoubt } from "../hall/journal.js";
import { causeOf } from "./failures.js";
import { sharedRuns } from "./shared-runs.js";

/** Where `user_version` stands in the header of a SQLite file. */
const STAMP_OFFSET = 60;

/** An open file, and whether its path still leads to it. */
class OpenFile {
  readonly descriptor: number;
  readonly #inode: bigint;

  constructor(readonly path: string) {
    this.descriptor = openSync(path, "r+");
    this.#inode = fstatSync(this.descriptor, { bigint: true }).ino;
  }

  get isInPlace(): boolean {
    return statSync(this.path, { bigint: true, throwIfNoEntry: false })?.ino === this.#inode;
  }
}

/**
 * What SQLite leaves undone for its file: syncing commits off the main thread, and noticing that the file was
 * deleted or replaced. A file that is copied over keeps its inode, so it is known by a stamp in its header,
 * which rises with every checkpoint.
 */
export class SqliteFile {
  /** Never closed, since closing any descriptor of a file drops the locks that SQLite holds on it. */
  readonly #main: OpenFile;
  readonly #log: OpenFile;
  readonly #readStamp: Libsql.Statement<[]>;
  #stampSeen: number;
  #stampWritten = 0;
  /** Set once the file has been found gone, and there is nothing more to save. */
  #loss: Error | undefined;

  constructor(
    path: string,
    private readonly handle: Libsql.Database,
    private readonly logger: Logger | undefined,
  ) {
    this.#readStamp = handle.prepare<[]>("pragma user_version").pluck();
    // The first read makes the log.
    this.#latestStamp();
    this.#main = new OpenFile(path);
    this.#log = new OpenFile(`${path}-wal`);
    this.#stampSeen = this.#stampOnDisk();
  }

  get loss(): Error | undefined {
    return this.#loss;
  }

  /** Throws if a write would no longer reach the file that the next start opens, having saved what it can. */
  check(): void {
    if (this.#loss) throw this.#loss;
    const isOverwritten = this.#isOverwritten();
    if (!isOverwritten && this.#main.isInPlace && this.#log.isInPlace) return;
    const story = isOverwritten ? "was overwritten, and what it held is lost" : this.#save();
    this.#loss = new Error(
      `The SQLite file ${this.#main.path} ${story}. Gato takes no moves until it is restarted`,
    );
    this.logger?.error(this.#loss.message);
    // The connection would apply its log to the new contents when it closes.
    if (isOverwritten) ftruncateSync(this.#log.descriptor);
    this.#removeLog();
    throw this.#loss;
  }

  /** For the start of a transaction: sees to it that the next checkpoint changes the stamp on disk. */
  stamp(): void {
    this.#stampWritten = this.#latestStamp();
    if (this.#stampWritten > this.#stampSeen) return;
    // Each database counts from a number of its own.
    this.#stampWritten += this.#stampWritten === 0 ? randomInt(1, 2 ** 30) : 1;
    this.handle.exec(`pragma user_version = ${this.#stampWritten}`);
  }

  /** For after a commit, which may have made a checkpoint. */
  noteCheckpoint(): void {
    if (this.#stampOnDisk() === this.#stampWritten) this.#stampSeen = this.#stampWritten;
  }

  /** Resolves once every commit so far is on the disk. Those made during one sync share the next. */
  readonly sync = sharedRuns(() =>
    promisify(fdatasync)(this.#log.descriptor).catch((cause) => {
      throw new WriteInDoubt(causeOf(cause), { cause });
    }),
  );

  async close(): Promise<void> {
    // No sync may be under way when the descriptor goes.
    await this.sync().catch(() => {});
    closeSync(this.#log.descriptor);
  }

  #latestStamp(): number {
    return Number(this.#readStamp.all()[0]);
  }

  #stampOnDisk(): number {
    const bytes = Buffer.alloc(4);
    readSync(this.#main.descriptor, bytes, 0, bytes.length, STAMP_OFFSET);
    return bytes.readInt32BE();
  }

  /** Another process may have made checkpoints, but none writes a stamp that the database has not reached. */
  #isOverwritten(): boolean {
    const stamp = this.#stampOnDisk();
    if (stamp < this.#stampSeen || (stamp > this.#stampSeen && stamp > this.#latestStamp())) return true;
    this.#stampSeen = stamp;
    return false;
  }

  /** The connection can still read files that have lost their names. Says what happened, and what was done. */
  #save(): string {
    const { path } = this.#main;
    const isReplaced = existsSync(path) && !this.#main.isInPlace;
    const copy = `${path}-saved-${Date.now()}`;
    try {
      mkdirSync(dirname(path), { recursive: true });
      this.handle.exec(`vacuum into '${copy.replaceAll("'", "''")}'`);
      const descriptor = openSync(copy, "r+");
      fsyncSync(descriptor);
      closeSync(descriptor);
    } catch (error) {
      rmSync(copy, { force: true });
      throw new Error(`The SQLite file ${path} is gone, and cannot be saved: ${causeOf(error)}`);
    }
    if (isReplaced) return `was replaced. All that it held is now in ${copy}`;
    renameSync(copy, path);
    return "or its log was deleted. All that it held has been put back";
  }

  /** The next start would apply the old log to the file that is there now. */
  #removeLog(): void {
    if (existsSync(this.#log.path) && !this.#log.isInPlace) return;
    for (const suffix of ["-wal", "-shm"]) rmSync(this.#main.path + suffix, { force: true });
  }
}
