import { readdirSync, realpathSync } from "node:fs";
import { basename, dirname } from "node:path";
import Libsql from "libsql";
import type { Shard, ShardLocks } from "./claim.js";

const LOCK_NAME = /^(.*)-shard-(\d+)-of-(\d+)\.lock$/;

function lock(path: string): Libsql.Database | undefined {
  const handle = new Libsql(path, { timeout: 0 });
  try {
    handle.exec("pragma journal_mode = memory; begin immediate");
    return handle;
  } catch (error) {
    handle.close();
    if (error instanceof Libsql.SqliteError && error.code.startsWith("SQLITE_BUSY")) return undefined;
    throw error;
  }
}

/** An empty file beside the database for each shard. Node cannot lock a file, but SQLite can. */
export class FileLocks implements ShardLocks {
  readonly #path: string;
  /** By path. */
  readonly #held = new Map<string, Libsql.Database>();

  constructor(databasePath: string) {
    this.#path = realpathSync(databasePath);
  }

  async take(shard: Shard): Promise<boolean> {
    const path = this.#pathOf(shard);
    const handle = this.#held.get(path) ?? lock(path);
    if (handle) this.#held.set(path, handle);
    return handle !== undefined;
  }

  async heldByOthers(): Promise<Shard[]> {
    return readdirSync(dirname(this.#path)).flatMap((name) => {
      const [, database, id, count] = LOCK_NAME.exec(name) ?? [];
      const shard = { id: Number(id), count: Number(count) };
      if (database !== basename(this.#path) || this.#held.has(this.#pathOf(shard))) return [];
      const handle = lock(this.#pathOf(shard));
      handle?.close();
      return handle ? [] : shard;
    });
  }

  async releaseAll(): Promise<void> {
    for (const handle of this.#held.values()) handle.close();
    this.#held.clear();
  }

  #pathOf({ id, count }: Shard): string {
    return `${this.#path}-shard-${id}-of-${count}.lock`;
  }
}
