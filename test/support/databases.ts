import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Libsql from "libsql";
import pg from "pg";
import { describe, onTestFinished } from "vitest";

/** Set by scripts/with-postgres.sh. */
export const POSTGRES_URL = process.env.TEST_DATABASE_URL || undefined;

export type DatabaseKind = "SQLite" | "PostgreSQL";

export interface TestDatabase {
  /** For `openStore` or `DATABASE_URL`. */
  readonly url: string;
  /** Runs one statement on a connection of the test's own, and returns its rows. */
  query(sql: string): Promise<Record<string, unknown>[]>;
  tableNames(): Promise<string[]>;
}

/** A folder that is removed when the running test ends. */
export function freshFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "gato-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function sqliteAt(path: string): TestDatabase {
  let handle: Libsql.Database | undefined;
  onTestFinished(() => void handle?.close());
  const query = async (sql: string) => {
    handle ??= new Libsql(path);
    if (/^\s*select/.test(sql)) return handle.prepare(sql).all() as Record<string, unknown>[];
    handle.exec(sql);
    return [];
  };
  const tables = "select name from sqlite_master where type = 'table'";
  return { url: `file:${path}`, query, tableNames: async () => namesIn(await query(tables)) };
}

async function freshSchema(): Promise<TestDatabase> {
  if (!POSTGRES_URL)
    throw new Error("TEST_DATABASE_URL is not set: run this under scripts/with-postgres.sh.");
  const schema = `test_${randomUUID().replaceAll("-", "")}`;
  const url = new URL(POSTGRES_URL);
  url.searchParams.set("options", `-csearch_path=${schema}`);
  const client = new pg.Client({ connectionString: url.href });
  await client.connect();
  await client.query(`create schema ${schema}`);
  onTestFinished(async () => {
    await client.query("rollback");
    await client.query(`drop schema ${schema} cascade`);
    await client.end();
  });
  const query = async (sql: string) => (await client.query(sql)).rows;
  const tables = "select tablename as name from pg_tables where schemaname = current_schema()";
  return { url: url.href, query, tableNames: async () => namesIn(await query(tables)) };
}

function namesIn(rows: Record<string, unknown>[]): string[] {
  return rows.map((row) => String(row.name)).sort();
}

/** An empty database (on PostgreSQL, a schema) that is removed when the running test ends. */
export async function freshDatabase(kind: DatabaseKind): Promise<TestDatabase> {
  return kind === "SQLite" ? sqliteAt(join(freshFolder(), "gato.db")) : freshSchema();
}

/** Declares a suite once for each database. PostgreSQL's shows as skipped without TEST_DATABASE_URL. */
export function describeOnEachDatabase(title: string, suite: (kind: DatabaseKind) => void): void {
  describe(`${title} on SQLite`, () => suite("SQLite"));
  describe.skipIf(!POSTGRES_URL)(`${title} on PostgreSQL`, () => suite("PostgreSQL"));
}
