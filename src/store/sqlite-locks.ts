import { readdirSync, realpathSync } from "node:fs";
import { basename, dirname } from "node:path";
import Libsql from "libsql";
import type { Shard, ShardLocks } from "./claim.js";

const LOCK_NAME = /^(.*)-shard-(\d+)-of-(\d+)\.lock$/;

/** An empty file beside the database for each shard. Node cannot lock a file, but SQLite can. */
export class FileLocks implements ShardLocks {
  readonly #path: string;
  readonly #held: Libsql.Database[] = [];

  constructor(databasePath: string) {
    this.#path = realpathSync(databasePath);
  }

  async take(shard: Shard): Promise<boolean> {
    const handle = this.#lock(shard);
    if (handle) this.#held.push(handle);
    return handle !== undefined;
  }

  async heldApartFrom(ownCount: number): Promise<Shard[]> {
    return readdirSync(dirname(this.#path)).flatMap((name) => {
      const [, database, id, count] = LOCK_NAME.exec(name) ?? [];
      if (database !== basename(this.#path) || Number(count) === ownCount) return [];
      const shard = { id: Number(id), count: Number(count) };
      const handle = this.#lock(shard);
      handle?.close();
      return handle ? [] : shard;
    });
  }

  async releaseAll(): Promise<void> {
    for (const handle of this.#held.splice(0)) handle.close();
  }

  #lock({ id, count }: Shard): Libsql.Database | undefined {
    const handle = new Libsql(`${this.#path}-shard-${id}-of-${count}.lock`, { timeout: 0 });
    try {
      handle.exec("pragma journal_mode = memory; begin immediate");
      return handle;
    } catch (error) {
      handle.close();
      if (error instanceof Libsql.SqliteError && error.code.startsWith("SQLITE_BUSY")) return undefined;
      throw error;
    }
  }
}
