import type { Logger } from "pino";
import type { Shards } from "../base/shards.js";
import { StartupError } from "../base/startup-error.js";
import { claimShards } from "./claim.js";
import { causeOf } from "./failures.js";
import { pathIn } from "./file-url.js";
import { MIGRATION_NAMES } from "./migrations/index.js";
import { type Backend, type Database, TABLES_SINCE } from "./schema.js";

const URL_FORMS = "file:<path>, postgres://user:password@host:port/database, or memory";

/** Each driver is loaded only if it is used. No message repeats the URL, which may hold a password. */
async function backendFor(url: string, logger?: Logger): Promise<Backend> {
  try {
    if (url === "memory") return (await import("./sqlite.js")).memoryBackend;
    if (/^file:./.test(url)) {
      return (await import("./sqlite.js")).fileBackend(pathIn(url));
    }
    // A bare / ? or # in a password would end the host early, and the rest would be shown as the database.
    if (/^postgres(ql)?:\/\/(?![^/?#]*[/#][^?]*@|[^/]*\?[^=]*@)/.test(url)) {
      return (await import("./postgres.js")).postgresBackend(url, logger);
    }
  } catch (error) {
    if (error instanceof StartupError) throw error;
    if (!(error instanceof TypeError || error instanceof URIError)) {
      throw new StartupError(`Cannot use DATABASE_URL: ${causeOf(error)}. Correct it, or reinstall Gato.`);
    }
  }
  throw new StartupError(
    `DATABASE_URL cannot be read. Set it to ${URL_FORMS}, and percent-encode any / ? # or % in a password.`,
  );
}

async function explaining<Value>(backend: Backend, work: () => Promise<Value>): Promise<Value> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof StartupError) throw error;
    const cause = causeOf(error);
    const cure = backend.cure(error instanceof Error ? error : new Error(cause));
    throw new StartupError(`Cannot use ${backend.name}: ${cause}. ${cure}`, { cause: error });
  }
}

/** The number of migrations applied, or 0 for a new database. */
async function formatOf(backend: Backend): Promise<number> {
  const applied = await explaining(backend, () => backend.inspect());
  if (applied.every((name) => MIGRATION_NAMES.includes(name))) return applied.length;
  throw new StartupError(
    `Cannot use ${backend.name}: a newer version of Gato wrote it, so it was left untouched. ` +
      "Upgrade Gato, or set DATABASE_URL to another database.",
  );
}

export async function openDatabase(
  url: string,
  logger: Logger,
): Promise<{ database: Database; claim(shards: Shards): Promise<void> }> {
  const backend = await backendFor(url, logger);
  await formatOf(backend);
  const database = await explaining(backend, () => backend.open());
  return {
    database,
    claim: (shards) => explaining(backend, () => claimShards(database.locks, shards, backend.name)),
  };
}

export async function describeDatabase(url: string): Promise<string> {
  if (url === "memory") return "memory: nothing is stored, so a restart ends every match";
  const backend = await backendFor(url);
  const format = await formatOf(backend);
  if (format === 0) return `${backend.name}, to be set up at the first start`;
  const tables = Object.entries(TABLES_SINCE).flatMap(([table, since]) => (since <= format ? table : []));
  await explaining(backend, () => backend.verify(tables));
  const upgrade = format < MIGRATION_NAMES.length ? ", to be upgraded at the next start" : "";
  return `${backend.name}, format ${format}${upgrade}`;
}
