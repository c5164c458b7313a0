import { stat } from "node:fs/promises";
import { StartupError } from "../base/startup-error.js";
import { explaining, formatOf, type ReadRows } from "./backend.js";
import { type Batch, formatOfBackup, writeBackup } from "./backup-file.js";
import { backendFor } from "./database-url.js";
import { causeOf } from "./failures.js";
import { MIGRATION_TABLE } from "./migrations/index.js";
import { tablesOf } from "./schema.js";

export interface BackupOptions {
  readonly onBatch?: (batch: Batch) => void;
  readonly signal?: AbortSignal;
}

async function countRows(batches: ReturnType<ReadRows>): Promise<number> {
  let count = 0;
  for await (const rows of batches) count += rows.length;
  return count;
}

/** Writes the database to a file as it is, in whatever format, and returns its name. Throws a `StartupError`. */
export async function backUp(url: string, path: string, options: BackupOptions = {}): Promise<string> {
  const backend = await backendFor(url);
  const there = await stat(path).catch(() => undefined);
  if (there && !(there.isFile() && there.size === 0)) {
    await formatOfBackup(path).catch(() => {
      throw new StartupError(`${path} exists and is not a backup, so it was left alone. Name another file.`);
    });
  }
  async function copy(read: ReadRows): Promise<void> {
    // Counted in the snapshot, since a process that starts may upgrade the database at any moment.
    const format = await countRows(read(`select name from ${MIGRATION_TABLE}`));
    async function* batches(): AsyncGenerator<Batch> {
      for (const table of tablesOf(format)) {
        for await (const rows of read(`select * from ${table}`)) {
          options.onBatch?.({ table, rows });
          yield { table, rows };
        }
      }
    }
    await writeBackup(path, format, batches(), options.signal).catch((error: NodeJS.ErrnoException) => {
      if (options.signal?.aborted) throw new StartupError("Stopped, so no backup was written.");
      if (error.path === undefined && error.code !== "ENOSPC") throw error;
      throw new StartupError(
        `Cannot write ${path}: ${causeOf(error)}. Choose a folder that exists, has room, and this user may write to.`,
      );
    });
  }
  await explaining(backend, async () => {
    if ((await formatOf(backend)) === 0) {
      throw new StartupError(
        `There is nothing of Gato's in ${backend.name}. Run this in the bot's folder, or set DATABASE_URL.`,
      );
    }
    await backend.readSnapshot(copy);
  });
  return backend.name;
}
