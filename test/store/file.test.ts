import fs, { copyFileSync, existsSync, readdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { dirname, join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { StorageFailure, WriteInDoubt } from "../../src/hall/journal.js";
import { checkStore } from "../../src/store/open.js";
import { freshFolder, sqliteAt } from "../support/databases.js";
import { ANA, BEN, CAI, GUILD, matchTable, NOW, open, put, win } from "./support.js";

/** Puts `sync` in place of the disk's, until the returned function is called. */
function syncingWith(sync) {
  const spy = vi.spyOn(fs, "fdatasync").mockImplementation((_descriptor, done) => sync(done));
  const putBack = () => {
    spy.mockRestore();
    syncBuiltinESMExports();
  };
  syncBuiltinESMExports();
  onTestFinished(putBack);
  return putBack;
}

async function playedOn(path = join(freshFolder(), "data", "gato.db"), winner = ANA) {
  const store = await open(`file:${path}`);
  await win(store.journal, winner, BEN);
  return { ...store, path, live: await put(store.journal, matchTable({ moves: ["b2"] })) };
}

async function expectWhole(path, live, winner = ANA) {
  expect(await checkStore(`file:${path}`)).toContain("format");
  const { journal, records } = await open(`file:${path}`);
  expect((await journal.read(live.key)).table).toEqual(live);
  expect(await records.stats(winner, GUILD)).toMatchObject([{ wins: 1 }]);
}

describe("a commit", () => {
  test("is reported only after a sync that began after it, which later commits share", async () => {
    const { journal, path } = await playedOn();
    const tool = sqliteAt(path);
    const committed = async () => (await tool.query("select key from places where key like 'new%'")).length;
    const held = [];
    syncingWith((done) => held.push(done));
    let reported = 0;
    let made = 0;
    const write = () => put(journal, matchTable({ key: `new${made++}` })).then(() => reported++);
    const first = write();
    await vi.waitUntil(() => held.length === 1, 20_000);
    const others = Array.from({ length: 30 }, write);
    await vi.waitUntil(async () => (await committed()) === 31, 20_000);
    expect([reported, held.length]).toEqual([0, 1]);
    held[0](null);
    await first;
    await vi.waitUntil(() => held.length === 2, 20_000);
    expect(reported).toBe(1);
    held[1](null);
    await Promise.all(others);
    expect(held).toHaveLength(2);
  });

  test("is in doubt when the disk fails to sync it", async () => {
    const { journal } = await playedOn();
    const mend = syncingWith((done) => done(new Error("EIO: i/o error")));
    await expect(put(journal, matchTable())).rejects.toThrow(WriteInDoubt);
    mend();
    await put(journal, matchTable());
  });
});

describe("a SQLite file that is in use", () => {
  const deletions = {
    "is deleted": (path) => rmSync(path),
    "loses its log": (path) => rmSync(`${path}-wal`),
    "loses its folder": (path) => rmSync(dirname(path), { recursive: true }),
  };
  test.for(Object.keys(deletions))("and %s is put back, and takes no more moves", async (how) => {
    const { journal, path, live, logged, close } = await playedOn();
    deletions[how](path);
    const table = matchTable();
    await expect(journal.write(table, 0, { table }, NOW)).rejects.toThrow(StorageFailure);
    await expect(journal.beat(NOW)).rejects.toThrow(/put back.*restarted/);
    expect(logged).toMatchObject([{ level: 50, msg: expect.stringContaining(path) }]);
    await close();
    await expectWhole(path, live);
  });

  test("and is moved with its folder is whole in both places", async () => {
    const { journal, path, live, close } = await playedOn();
    renameSync(dirname(path), `${dirname(path)}.old`);
    await expect(journal.beat(NOW)).rejects.toThrow("put back");
    await close();
    await expectWhole(path, live);
    await expectWhole(`${dirname(path)}.old/gato.db`, live);
  });

  test("and is deleted just before the stop is put back", async () => {
    const { path, live, close } = await playedOn();
    rmSync(path);
    await close();
    await expectWhole(path, live);
  });

  test("and is replaced is saved beside the new one, which stays as it is", async () => {
    const other = await playedOn(undefined, CAI);
    await other.close();
    const { journal, path, live, close } = await playedOn();
    renameSync(other.path, path);
    const { message } = await journal.beat(NOW).catch((error) => error);
    await close();
    await expectWhole(/now in (\S+)\. /.exec(message)[1], live);
    await expectWhole(path, other.live, CAI);
  });

  test.for(["another database", "an earlier copy"])(
    "and is overwritten by %s is not written to",
    async (what) => {
      const earlier = await playedOn(undefined, CAI);
      await earlier.close();
      const copy = join(freshFolder(), "copy.db");
      copyFileSync(earlier.path, copy);
      const { journal, records, path, close } = await playedOn(
        what === "an earlier copy" ? earlier.path : undefined,
      );
      // It makes a checkpoint, before which the file would still be the same as its copy.
      await records.erase("nobody");
      await put(journal, matchTable());
      copyFileSync(copy, path);
      await expect(journal.beat(NOW)).rejects.toThrow("overwritten");
      await close();
      expect(readFileSync(path).equals(readFileSync(copy))).toBe(true);
      expect(existsSync(`${path}-wal`)).toBe(false);
    },
  );

  test("may be written to and checkpointed by others", async () => {
    const { journal, path, logged } = await playedOn();
    const other = await open(`file:${path}`);
    const tool = sqliteAt(path);
    for (const mode of ["passive", "truncate", "restart"]) {
      for (const each of [other.journal, other.journal, other.journal, journal]) {
        await put(each, matchTable());
        await tool.query(`pragma wal_checkpoint(${mode})`);
      }
    }
    expect([...logged, ...other.logged]).toEqual([]);
  });
});

describe("erasing", () => {
  const filesWith = (path, text) =>
    readdirSync(dirname(path)).filter((name) => readFileSync(join(dirname(path), name)).includes(text));

  test("leaves the id in no file while the bot runs", async () => {
    const { records, path } = await playedOn(undefined, CAI);
    expect(filesWith(path, CAI)).not.toEqual([]);
    await records.erase(CAI);
    expect([filesWith(path, CAI), filesWith(path, BEN)]).toEqual([[], ["gato.db"]]);
  });

  test("also clears the copies that SQLite leaves in a page when it moves rows", async () => {
    const { records, path } = await playedOn();
    const tool = sqliteAt(path);
    const ids = Array.from({ length: 60 }, (_, index) => `7${((index * 7) % 60) + 100}`.padEnd(18, "5"));
    const rows = Array.from(
      { length: 600 },
      (_, row) => `('${ids[(((row * row) % 97) * row) % 60]}', ${row}, 'mmmmmmmm')`,
    );
    await tool.query(`pragma secure_delete = on; pragma synchronous = off;
      create table moved (id text, row int, more text, primary key (id, row, more)); insert into moved values ${rows}`);
    let lingering: string;
    for (const id of ids) {
      await tool.query(`delete from moved where id = '${id}'; pragma wal_checkpoint(truncate)`);
      if (filesWith(path, id).length === 0) continue;
      lingering = id;
      break;
    }
    expect(lingering).toBeDefined();
    const before = await tool.query("select * from moved");
    await records.erase(lingering);
    expect(filesWith(path, lingering)).toEqual([]);
    expect(await tool.query("select * from moved")).toEqual(before);
    expect(await checkStore(`file:${path}`)).toContain("format");
  });

  test("empties the log once a backup has stopped reading it", async () => {
    const { records, path } = await playedOn();
    const reader = sqliteAt(path);
    await reader.query("begin");
    await reader.query("select * from matches");
    await records.erase(ANA);
    expect(readFileSync(`${path}-wal`).length).toBeGreaterThan(0);
    await reader.query("commit");
    await vi.waitUntil(() => readFileSync(`${path}-wal`).length === 0, 20_000);
  });
});
