import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { backUp } from "../../src/store/backup.js";
import { LATEST_FORMAT } from "../../src/store/migrations/index.js";
import { restore } from "../../src/store/restore.js";
import { tablesOf } from "../../src/store/schema.js";
import { describeOnEachDatabase, freshDatabase, freshFolder } from "../support/databases.js";
import { ANA, BEN, CAI, freshStore, GUILD, matchTable, NOW, open, put, win } from "./support.js";

const AN_EVENT = "insert into events (shard_key, name, data, created_at) values (0, 'n', '{}', 1)";

/** Every row of every table that the database really has, in a form that both kinds share. */
async function rowsIn(database) {
  const tables = (await database.tableNames()).filter((name) => !/^(gato_migrations|sqlite_)/.test(name));
  const rows = {};
  for (const table of tables) {
    const found = await database.query(`select * from ${table}`);
    rows[table] = found.map((row) => Object.values(row).map(String).join("|")).sort();
  }
  return rows;
}

async function backedUp(kind) {
  const store = await freshStore(kind);
  await Promise.all(Array.from({ length: 12 }, (_, index) => win(store.journal, index % 3 ? ANA : CAI, BEN)));
  await put(store.journal, matchTable({ moves: ["b2"] }));
  const data = "Ñandú 🐈 \u2028 '\"; \n \u0000".repeat(9000);
  await store.documents.write({ kind: "note", key: "1", revision: 0, data, members: [ANA] }, NOW);
  await store.database.query(AN_EVENT);
  const path = join(freshFolder(), "gato.backup");
  await backUp(store.database.url, path);
  return { ...store, path };
}

describeOnEachDatabase("a backup", (kind) => {
  test.for([...new Set([kind, "SQLite"])])("carries every row to and from %s", async (otherKind) => {
    const { database, path } = await backedUp(kind);
    const rows = await rowsIn(database);
    expect(Object.keys(rows).sort()).toEqual(tablesOf(LATEST_FORMAT).sort());
    const [there, back] = [await freshDatabase(otherKind), await freshDatabase(kind)];
    await restore(there.url, path);
    await backUp(there.url, path);
    await restore(back.url, path);
    expect([await rowsIn(there), await rowsIn(back)]).toEqual([rows, rows]);
    expect(statSync(path).mode & 0o077).toBe(0);

    const { journal, records } = await open(back.url);
    await win(journal, ANA, BEN);
    expect(await records.stats(ANA, GUILD)).toMatchObject([{ wins: 9 }]);
    await back.query(AN_EVENT);
  });

  test("is of one moment, while matches go on ending", async () => {
    const { database, journal, path } = await backedUp(kind);
    const endings = [];
    await backUp(database.url, path, { onBatch: () => endings.push(win(journal, ANA, BEN)) });
    await Promise.all(endings);
    const copy = await freshDatabase(kind);
    await restore(copy.url, path);
    const { matches, match_members } = await rowsIn(copy);
    expect([matches.length, match_members.length]).toEqual([12, 24]);
    expect(await (await open(copy.url)).records.stats(BEN, GUILD)).toMatchObject([{ losses: 12 }]);
  });

  test("that is stopped leaves the last one, and nothing else", async () => {
    const { database, journal, path } = await backedUp(kind);
    const before = readFileSync(path);
    await win(journal, ANA, BEN);
    const stopping = new AbortController();
    const options = {
      signal: stopping.signal,
      onBatch: ({ table }) => table === "matches" && stopping.abort(),
    };
    await expect(backUp(database.url, path, options)).rejects.toThrow("no backup was written");
    expect(readdirSync(dirname(path))).toEqual(["gato.backup"]);
    expect(readFileSync(path).equals(before)).toBe(true);
  });

  test("is refused over another kind of file, in a missing folder, and of a database that was never used", async () => {
    const { database } = await freshStore(kind);
    const path = join(freshFolder(), "notes.txt");
    writeFileSync(path, "Mine");
    await expect(backUp(database.url, path)).rejects.toThrow("not a backup, so it was left alone");
    await expect(backUp(database.url, join(dirname(path), "absent", "b"))).rejects.toThrow(
      /^Cannot write.*folder/,
    );
    await expect(backUp((await freshDatabase(kind)).url, `${path}2`)).rejects.toThrow("nothing of Gato's");
    expect(readdirSync(dirname(path))).toEqual(["notes.txt"]);
  });

  test("replaces data only when told to, and never under a running bot", async () => {
    const { path, database: source } = await backedUp(kind);
    const { database, journal, claim, close } = await freshStore(kind);
    await win(journal, "7", "8");
    await database.query("create table orders (id integer)");
    await claim({ count: 4, ids: [3] });
    await expect(restore(database.url, path, { replace: true })).rejects.toThrow(/running.*Stop it first/);
    await close();
    await expect(restore(database.url, path)).rejects.toThrow("add --replace");
    await database.query("drop table tallies");
    await restore(database.url, path, { replace: true });
    expect(await rowsIn(database)).toEqual({ ...(await rowsIn(source)), orders: [] });
  });

  test("that is damaged, newer or something else changes nothing", async () => {
    const { path } = await backedUp(kind);
    const { database, journal, close } = await freshStore(kind);
    await win(journal, "7", "8");
    await close();
    const before = await rowsIn(database);
    const bytes = readFileSync(path);
    const text = gunzipSync(bytes).toString();
    const cases: [Buffer, RegExp][] = [
      [bytes.subarray(0, -1), /damaged/],
      [bytes.subarray(0, bytes.length / 2), /damaged/],
      [Buffer.from(bytes).fill(1, 900, 901).fill(2, 901, 902), /damaged/],
      [Buffer.alloc(0), /not a file that gato backup wrote/],
      [readFileSync(new URL("fixtures/format-2.db", import.meta.url)), /not a file that gato backup wrote/],
      [gzipSync(text.replace(/"format":\d+/, '"format":99')), /newer version.*Upgrade/],
      [gzipSync(text.replace('"table":"tallies"', '"table":"orders"')), /unknown table/],
      // Found only when most of the rows are in.
      [gzipSync(`${text + text.split("\n").at(-2)}\n`), /unique/i],
    ];
    for (const [contents, refusal] of cases) {
      writeFileSync(path, contents);
      await expect(restore(database.url, path, { replace: true })).rejects.toThrow(refusal);
    }
    await expect(restore(database.url, `${path}2`)).rejects.toThrow(/^Cannot read.*no such file/);
    expect(await rowsIn(database)).toEqual(before);
  });
});
