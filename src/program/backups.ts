import { StartupError } from "../base/startup-error.js";
import { SECOND } from "../base/time.js";
import { backUp } from "../store/backup.js";
import type { Batch } from "../store/backup-file.js";
import { restore } from "../store/restore.js";
import { loadNative, nativesFor } from "./natives.js";
import { oneLine } from "./secrets.js";
import { loadStorageSettings } from "./settings.js";

const PROGRESS_EVERY = 2 * SECOND;

/** Counts the rows that are copied, and shows how far it has come. */
class Progress {
  readonly #rows = new Map<string, number>();
  #shownAt = performance.now();

  readonly onBatch = ({ table, rows }: Batch): void => {
    this.#rows.set(table, (this.#rows.get(table) ?? 0) + rows.length);
    if (performance.now() - this.#shownAt < PROGRESS_EVERY) return;
    this.#shownAt = performance.now();
    console.log(`Copying ${table}: ${this.rowsOf(table)} rows`);
  };

  rowsOf(table: string): string {
    return (this.#rows.get(table) ?? 0).toLocaleString("en");
  }
}

/** Prints the line that `work` returns, or why it failed. Returns the exit code. */
async function report(work: (databaseUrl: string, progress: Progress) => Promise<string>): Promise<number> {
  let secrets: readonly string[] = [];
  try {
    const settings = loadStorageSettings(process.env, process.cwd());
    secrets = settings.secrets;
    if (nativesFor(settings.databaseUrl).includes("libsql")) loadNative("libsql");
    const progress = new Progress();
    const done = await work(settings.databaseUrl, progress);
    console.log(`${done}. Finished matches: ${progress.rowsOf("matches")}.`);
    return 0;
  } catch (error) {
    console.error(oneLine(error instanceof StartupError ? error.message : `Unexpected ${error}`, secrets));
    return 1;
  }
}

/** `gato backup <file>`. */
export function runBackup(path: string): Promise<number> {
  const stopping = new AbortController();
  for (const signal of ["SIGTERM", "SIGINT"]) process.on(signal, () => stopping.abort());
  return report(
    async (url, { onBatch }) =>
      `Backed up ${await backUp(url, path, { onBatch, signal: stopping.signal })} to ${path}`,
  );
}

/** `gato restore <file>`. A signal just ends the process, which undoes the transaction. */
export function runRestore(path: string, replace: boolean): Promise<number> {
  return report(
    async (url, { onBatch }) => `Restored ${await restore(url, path, { replace, onBatch })} from ${path}`,
  );
}
