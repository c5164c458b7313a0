import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { delimiter, join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { checkStore } from "../../src/store/open.js";
import { freshDatabase, freshFolder, POSTGRES_URL } from "../support/databases.js";
import { ANA, GUILD, matchTable, NOW, ONE_SHARD, open, put, win } from "./support.js";

const PGBOUNCER = [...(process.env.PATH ?? "").split(delimiter), "/usr/sbin"]
  .map((folder) => join(folder, "pgbouncer"))
  .find((path) => existsSync(path));

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as { port: number };
  await once(server.close(), "close");
  return port;
}

/** With nothing set but where to listen, whom to let in, and `setting`. */
async function pgBouncerBefore(database, setting) {
  const { hostname, port, username, password, pathname } = new URL(database.url);
  const [{ schema }] = await database.query("select current_schema() as schema");
  const [folder, ownPort] = [freshFolder(), await freePort()];
  chmodSync(folder, 0o755);
  writeFileSync(join(folder, "users"), `"${username}" "${password}"`);
  const lines = [
    "[databases]",
    `gato = host=${hostname} port=${port} dbname=${pathname.slice(1)} connect_query='set search_path = ${schema}'`,
    "[pgbouncer]",
    "listen_addr = 127.0.0.1",
    `listen_port = ${ownPort}`,
    "unix_socket_dir =",
    `auth_file = ${join(folder, "users")}`,
    setting,
  ];
  writeFileSync(join(folder, "ini"), lines.join("\n"));
  const user = process.getuid?.() === 0 ? ["--user", "nobody"] : [];
  const pooler = spawn(PGBOUNCER, [...user, join(folder, "ini")], { stdio: "ignore" });
  onTestFinished(() => void pooler.kill("SIGKILL"));
  const url = `postgres://${username}:${password}@127.0.0.1:${ownPort}/gato`;
  await vi.waitFor(() => checkStore(url), { timeout: 10_000 });
  return url;
}

describe.skipIf(!POSTGRES_URL || !PGBOUNCER)("PostgreSQL behind PgBouncer", () => {
  // The session mode's reset would undo the search path, which stands in for a database of the test's own.
  test.for(["server_reset_query =", "pool_mode = transaction"])(
    "serves the store with %s",
    async (setting) => {
      const url = await pgBouncerBefore(await freshDatabase("PostgreSQL"), setting);
      const first = await open(url);
      await first.claim(ONE_SHARD);
      const table = await put(first.journal, matchTable());
      await first.journal.beat(NOW);
      await Promise.all(Array.from({ length: 12 }, (_, loser) => win(first.journal, ANA, `${loser}`)));
      expect(await first.records.stats(ANA, GUILD)).toMatchObject([{ wins: 12 }]);

      const second = await open(url);
      await expect(second.claim(ONE_SHARD)).rejects.toThrow("Another copy");
      await first.close();
      await second.claim(ONE_SHARD);
      expect(await second.journal.restore(ONE_SHARD, NOW)).toEqual([{ revision: 1, table }]);
      await expect(checkStore(`${url}?statement_timeout=9`)).rejects.toThrow("PgBouncer does not pass it on");
    },
  );
});
