import { execFile } from "node:child_process";
import { chmodSync, copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { StartupError } from "../../src/base/startup-error.js";
import { MIGRATION_NAMES } from "../../src/store/migrations/index.js";
import { checkStore } from "../../src/store/open.js";
import { MATCHES_KEPT_IN_MEMORY } from "../../src/store/sqlite.js";
import {
  describeOnEachDatabase,
  freshDatabase,
  freshFolder,
  POSTGRES_URL,
  sqliteAt,
} from "../support/databases.js";
import { listenOnLoopback } from "./relay.js";
import { ANA, BEN, CASUAL, freshStore, GUILD, matchTable, NOW, open, put, win } from "./support.js";

const FROM_THE_FUTURE = "insert into gato_migrations values ('9999-future', '2099-01-01T00:00:00.000Z')";

/** Both the start and the doctor must refuse, in one line that holds no password. */
async function expectRefusal(url, pattern) {
  for (const attempt of [open, checkStore]) {
    const error = await attempt(url).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(StartupError);
    expect(error.message).toMatch(pattern);
    expect(error.message).not.toMatch(/\n|hunter|s3cret/);
  }
}

const filesIn = (folder) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "hex")]));

describeOnEachDatabase("opening", (kind) => {
  test("checks a database without setting it up or taking anything over", async () => {
    const database = await freshDatabase(kind);
    expect(await checkStore(database.url)).toMatch(new RegExp(`${kind}.*to be set up`));
    expect(await database.tableNames()).toEqual([]);
    await put((await open(database.url)).journal, matchTable());
    const before = await database.query("select * from places, runs");
    expect(await checkStore(database.url)).toMatch(/, format 3$/);
    expect(await database.query("select * from places, runs")).toEqual(before);
  });

  test("lets several stores migrate at once", async () => {
    const { url, query } = await freshDatabase(kind);
    const stores = await Promise.all([open(url), open(url), open(url)]);
    for (const { journal } of stores) await win(journal, ANA, BEN);
    expect(await query("select name from gato_migrations")).toEqual(
      MIGRATION_NAMES.map((name) => ({ name })),
    );
  });

  test("undoes a migration that fails", async () => {
    const { url, query, tableNames } = await freshDatabase(kind);
    await query("create table gato_migrations (name text primary key, timestamp text)");
    await query("create table ratings (stars integer)");
    await expect(open(url)).rejects.toThrow(StartupError);
    expect(await tableNames()).not.toContain("places");
  });

  test("refuses a database from a newer version", async () => {
    const { database } = await freshStore(kind);
    await database.query(FROM_THE_FUTURE);
    await expectRefusal(database.url, /newer version.*Upgrade Gato/);
  });

  test("is not passed by a check once it has lost a table", async () => {
    const { database } = await freshStore(kind);
    await database.query("drop table tallies");
    await expect(checkStore(database.url)).rejects.toThrow(/tallies.*from a backup/);
  });

  test("refuses work once it is closed", async () => {
    const { journal, close } = await freshStore(kind);
    await put(journal, matchTable());
    await close();
    await expect(journal.beat(NOW)).rejects.toThrow(/closed|after calling end/);
  });
});

describe("a SQLite file", () => {
  test("gets its folder from opening, but not from checking", async () => {
    const folder = join(freshFolder(), "new folder #1", "100% año?");
    const path = join(folder, "gato.db");
    await checkStore(`file:${path}`);
    expect(existsSync(folder)).toBe(false);
    const table = await put((await open(`file:${path}`)).journal, matchTable());
    expect((await (await open(pathToFileURL(path).href)).journal.read(table.key)).table).toEqual(table);
  });

  test("keeps a write of a process that is killed", async () => {
    const { url } = await freshDatabase("SQLite");
    const table = matchTable({ moves: ["b2"] });
    const script = `
      const { openStore } = await import("./src/store/open.ts");
      const table = ${JSON.stringify({ ...table, setup: { game: { id: "tic-tac-toe" }, options: {} } })};
      await (await openStore(${JSON.stringify(url)}, new Map(), console)).journal.write(table, 0, { table }, ${NOW});
      process.kill(process.pid, "SIGKILL");`;
    const child = promisify(execFile)(process.execPath, [
      "--import=tsx",
      "--input-type=module",
      "-e",
      script,
    ]);
    await expect(child).rejects.toMatchObject({ signal: "SIGKILL" });
    expect(await (await open(url)).journal.read(table.key)).toEqual({ revision: 1, table });
  });

  test.for(["closed", "killed"])("from a newer version that was %s stays byte for byte", async (ending) => {
    const { database } = await freshStore("SQLite");
    await database.query(FROM_THE_FUTURE);
    if (ending === "closed") await database.query("pragma wal_checkpoint(truncate)");
    const folder = freshFolder();
    for (const suffix of ending === "closed" ? [""] : ["", "-wal"]) {
      copyFileSync(database.url.slice("file:".length) + suffix, join(folder, `newer.db${suffix}`));
    }
    const before = filesIn(folder);
    await expectRefusal(`file:${join(folder, "newer.db")}`, /newer version/);
    // Reading a log needs SQLite's index of it, which holds no data.
    const index = ending === "killed" ? { "newer.db-shm": expect.any(String) } : {};
    expect(filesIn(folder)).toEqual({ ...before, ...index });
  });

  test.for([1, 2, 3])("in format %i passes a check, but not with a page overwritten", async (format) => {
    const path = join(freshFolder(), "gato.db");
    const bytes = readFileSync(new URL(`fixtures/format-${format}.db`, import.meta.url));
    writeFileSync(path, bytes);
    expect(await checkStore(`file:${path}`)).toContain(`format ${format}`);
    writeFileSync(path, bytes.fill(7, bytes.length - 4096));
    await expect(checkStore(`file:${path}`)).rejects.toThrow(/(corrupt|malformed).*from a backup/);
  });

  test("is in the home folder when its path begins with ~", async () => {
    const home = freshFolder();
    vi.stubEnv("HOME", home);
    onTestFinished(() => void vi.unstubAllEnvs());
    await open("file:~/gato.db");
    expect(readdirSync(home)).toContain("gato.db");
  });

  test("is not made under a name that holds a slip, but is found under one", async () => {
    const folder = freshFolder();
    for (const comment of [" # matches", " #matches", " # see docs/storage.md"]) {
      for (const start of ["file:", "file://"])
        await expectRefusal(`${start}${folder}/gato.db${comment}`, /comment/);
    }
    await expectRefusal(`file:${folder}/gato.db?mode=rwc`, /options/);
    await expectRefusal("file:~ana/gato.db", /home folder/);
    await expectRefusal("file::memory:", /set it to memory/);
    expect(readdirSync(folder)).toEqual([]);
    copyFileSync(new URL("fixtures/format-1.db", import.meta.url), `${folder}/gato.db # matches`);
    expect(await checkStore(`file:${folder}/gato.db # matches`)).toContain("format 1");
  });

  test("is refused untouched when it is something else", async () => {
    const folder = freshFolder();
    writeFileSync(join(folder, "notes.txt"), "Not a database. ".repeat(100));
    await sqliteAt(join(folder, "shop.db")).query("create table orders (id integer)");
    const before = filesIn(folder);
    await expectRefusal(`file:${folder}/notes.txt`, /notes\.txt: file is not a database.*backup/);
    await expectRefusal(`file:${folder}/shop.db`, /another program's tables/);
    await expectRefusal(`file:${folder}`, /not a file.*DATABASE_URL/);
    await expectRefusal(`file:${folder}/notes.txt/data/gato.db`, /notes\.txt is not a folder/);
    expect(filesIn(folder)).toEqual(before);
  });

  test.skipIf(!process.getuid?.())("is refused in a folder that this user cannot write to", async () => {
    const folder = freshFolder();
    chmodSync(folder, 0o500);
    await expectRefusal(`file:${folder}/gato.db`, /permission denied.*may write to/);
  });
});

test("memory shares nothing between stores, and forgets old matches but not their results", async () => {
  expect(await checkStore("memory")).toContain("nothing is stored");
  const { journal, records } = await open("memory");
  const played = MATCHES_KEPT_IN_MEMORY + 200;
  const first = await win(journal, ANA, BEN);
  for (let count = 1; count < played; count++) await win(journal, ANA, BEN, { terms: CASUAL });
  expect(await records.recentMatches(ANA, played)).toHaveLength(MATCHES_KEPT_IN_MEMORY);
  expect(await journal.read(first.key)).toEqual({ revision: 1 });
  expect(await records.stats(ANA, GUILD)).toMatchObject([{ wins: played }]);
  expect(await (await open("memory")).records.stats(ANA, GUILD)).toEqual([]);
});

test("a URL that cannot be read is refused without being repeated", async () => {
  const { port } = await listenOnLoopback((socket) => socket.destroy());
  const server = `127.0.0.1:${port}`;
  for (const url of [
    "",
    "file:",
    "data/gato.db",
    `mysql://gato:hunter2@${server}/gato`,
    `postgres://gato:hunter2@${server}x/gato`,
    ...["/", "#", "?"].map((mark) => `postgres://${server}${mark}hunter2@${server}/gato`),
  ]) {
    await expectRefusal(url, /DATABASE_URL cannot be read/);
  }
});

test("a PostgreSQL server that hangs up is named, and its password is not", async () => {
  const { port } = await listenOnLoopback((socket) => socket.destroy());
  for (const url of [
    `postgres://gato:hunter2@127.0.0.1:${port}/cats`,
    `postgresql://gato@127.0.0.1:${port}/cats?password=s3cret`,
  ]) {
    await expectRefusal(url, new RegExp(`cats at 127.0.0.1:${port}: .*server is running`));
  }
});

test.skipIf(!POSTGRES_URL)("PostgreSQL's refusals come with their cures", async () => {
  const changed = (parts) => Object.assign(new URL(POSTGRES_URL), parts).href;
  await expectRefusal(
    changed({ username: "stranger", password: "hunter2" }),
    /Correct the user and password/,
  );
  await expectRefusal(changed({ pathname: "/absent" }), /does not exist.*Create the database/);
  await expectRefusal(changed({ search: "options=-csearch_path%3Dabsent" }), /no schema/);
  await expectRefusal(changed({ search: "options=-cdefault_transaction_read_only%3Don" }), /read-only/);
});
