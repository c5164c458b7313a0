import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";
import { pino } from "pino";

export const logger = pino({ level: "warn" });

export interface Scratch {
  readonly name: string;
  readonly url: string;
}

export async function inScratchFolder(work: (folder: string) => Promise<void>): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "gato-bench-"));
  try {
    await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Runs the work on an empty SQLite file, then on an empty PostgreSQL schema if there is a server. */
export async function onEachDatabase(work: (scratch: Scratch) => Promise<void>): Promise<void> {
  await inScratchFolder((folder) => work({ name: "SQLite", url: `file:${join(folder, "gato.db")}` }));

  const server = process.env.TEST_DATABASE_URL;
  if (!server)
    return console.log("PostgreSQL: skipped. Run this under scripts/with-postgres.sh to include it.");
  const schema = `bench_${randomUUID().replaceAll("-", "")}`;
  const url = new URL(server);
  url.searchParams.set("options", `-csearch_path=${schema}`);
  const owner = new pg.Client({ connectionString: server });
  await owner.connect();
  await owner.query(`create schema ${schema}`);
  try {
    await work({ name: "PostgreSQL", url: url.href });
  } finally {
    await owner.query(`drop schema ${schema} cascade`);
    await owner.end();
  }
}

export interface Timing {
  readonly median: number;
  readonly p99: number;
  readonly slowest: number;
  /** This process's mean, which a busy machine disturbs less. It leaves out PostgreSQL's own. */
  readonly cpu: number;
}

/** In milliseconds, with no warm-up: the first call counts like any other. */
export async function time(repeats: number, work: (repeat: number) => Promise<unknown>): Promise<Timing> {
  const taken = new Float64Array(repeats);
  const cpuBefore = process.cpuUsage();
  for (let repeat = 0; repeat < repeats; repeat++) {
    const start = performance.now();
    await work(repeat);
    taken[repeat] = performance.now() - start;
    // As between interactions. Native memory is given back only when the event loop turns.
    await new Promise(setImmediate);
  }
  const { user, system } = process.cpuUsage(cpuBefore);
  const cpu = Number(((user + system) / 1000 / repeats).toFixed(2));
  taken.sort();
  const at = (share: number): number => Number(taken[Math.ceil(share * repeats) - 1]?.toFixed(2));
  return { median: at(0.5), p99: at(0.99), slowest: at(1), cpu };
}
