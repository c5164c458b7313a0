import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test, vi } from "vitest";
import { StorageFailure, WriteInDoubt } from "../../src/hall/journal.js";
import { describeOnEachDatabase, freshDatabase, POSTGRES_URL } from "../support/databases.js";
import { relayTo } from "./relay.js";
import { ANA, BEN, freshStore, GUILD, matchTable, NOW, open, put, win, X_WINS } from "./support.js";

describeOnEachDatabase("another process's lock", (kind) => {
  async function lockedStore() {
    const store = await freshStore(kind);
    const table = await put(store.journal, matchTable());
    await store.journal.beat(NOW);
    await store.database.query("begin");
    await store.database.query("update places set revision = revision");
    const after = (moves) => matchTable({ key: table.key, id: table.id, moves });
    return { ...store, table, after };
  }

  test("is waited for, while timers and reads go on", async () => {
    const { journal, database, table, after } = await lockedStore();
    const writing = journal.write(table, 1, { table: after(["b2"]) }, NOW);
    await sleep(20);
    expect(await journal.read(table.key)).toEqual({ revision: 1, table });
    await database.query("commit");
    expect((await writing).revision).toBe(2);
  });

  test("fails the writes and beats that it outlasts, and later writes are still committed", async () => {
    const { journal, database, table, after } = await lockedStore();
    const writes = await Promise.allSettled([
      ...[["b2"], X_WINS].map((moves) => journal.write(table, 1, { table: after(moves) }, NOW)),
      journal.beat(NOW),
    ]);
    expect(writes.map((write) => write.reason?.message)).toEqual(
      Array(3).fill(expect.stringMatching(/locked|timeout/)),
    );
    for (const { reason } of writes) expect(reason.constructor).toBe(StorageFailure);
    await database.query("commit");

    const unrelated = await put(journal, matchTable());
    const other = await open(database.url);
    expect(await other.journal.read(unrelated.key)).toEqual({ revision: 1, table: unrelated });
    expect(await other.journal.read(table.key)).toEqual({ revision: 1, table });
  });
});

describeOnEachDatabase("a database that cannot be used", (kind) => {
  test("fails every method with a StorageFailure", async () => {
    const { journal, records, daily, preferences, documents, close } = await freshStore(kind);
    await close();
    const table = matchTable();
    const calls = [
      journal.read("1"),
      journal.write(table, 0, { table }, NOW),
      journal.beat(NOW),
      records.stats(ANA, GUILD),
      records.erase(ANA),
      daily.streak(ANA, 1),
      preferences.member(ANA),
      documents.read("note", "1", NOW),
    ];
    for (const call of await Promise.allSettled(calls))
      expect(call).toMatchObject({ reason: expect.any(StorageFailure) });
  });

  test.for(["places", "ratings"])("fails a beat without its %s", async (table) => {
    const { journal, database } = await freshStore(kind);
    await database.query(`alter table ${table} rename to hidden`);
    await expect(journal.beat(NOW)).rejects.toThrow(StorageFailure);
  });
});

async function relayedStore() {
  const database = await freshDatabase("PostgreSQL");
  const relay = await relayTo(database.url);
  const store = await open(relay.url);
  const live = await put(store.journal, matchTable({ moves: X_WINS.slice(0, -1) }));
  const table = matchTable({ key: live.key, id: live.id, moves: X_WINS });
  const end = () => store.journal.write(table, 1, { table }, NOW);
  const atCommit = (act) => {
    relay.line.onRequest = (text) => {
      if (!text.includes("commit")) return;
      relay.line.onRequest = () => {};
      act();
    };
  };
  return { ...store, ...relay, database, live, end, atCommit };
}

describe.skipIf(!POSTGRES_URL)("a PostgreSQL server", () => {
  test("that thaws stores none of the writes that failed while it was frozen", async () => {
    const { journal, preferences, line, thaw, database } = await relayedStore();
    const tables = await Promise.all(Array.from({ length: 20 }, () => put(journal, matchTable())));
    line.frozen = true;
    const writes = await Promise.allSettled([
      preferences.saveMember(ANA, { textBoards: true, turnPings: true }),
      ...tables.map((table) => journal.write(table, 1, { table: undefined }, NOW)),
    ]);
    expect(writes.map((write) => write.reason?.constructor)).toEqual(Array(21).fill(StorageFailure));
    thaw();
    for (const table of tables) expect((await journal.write(table, 1, { table }, NOW)).revision).toBe(2);
    expect(await database.query("select * from member_settings")).toEqual([]);
  });

  test("whose answer to a commit is lost is asked, and the write succeeds", async () => {
    const { line, hangUp, end, atCommit, database } = await relayedStore();
    atCommit(() => {
      line.onAnswer = () => {
        line.onAnswer = () => {};
        line.silent = true;
        const isStored = async () => expect(await database.query("select id from matches")).toHaveLength(1);
        vi.waitFor(isStored, { timeout: 10_000 }).finally(() => {
          hangUp();
          line.silent = false;
        });
      };
    });
    expect((await end()).revision).toBe(2);
  });

  test("that never gets a commit is asked, and the write fails for certain", async () => {
    const { journal, line, end, atCommit, live } = await relayedStore();
    atCommit(() => {
      line.onRequest = (text) => {
        line.silent = !/txid_status|user/.test(text) && line.silent;
      };
      line.silent = true;
    });
    expect((await end().catch((error) => error)).constructor).toBe(StorageFailure);
    expect(await journal.read(live.key)).toEqual({ revision: 1, table: live });
    expect((await end()).revision).toBe(2);
  });

  test("that freezes during a commit leaves it in doubt, and the next read is final", async () => {
    const { journal, line, thaw, end, atCommit, live, database } = await relayedStore();
    atCommit(() => {
      line.frozen = true;
    });
    await expect(end()).rejects.toThrow(WriteInDoubt);
    await expect(journal.read(live.key)).rejects.toThrow(StorageFailure);
    thaw();
    const { revision } = await journal.read(live.key);
    const final = await database.query(
      `select cast(revision as integer) from places where key = '${live.key}' for update`,
    );
    expect(final).toEqual([{ revision }]);
  });

  test("takes four round trips for a rated ending, and twelve at once when each takes 80 ms", async () => {
    const { journal, line, end, records } = await relayedStore();
    line.delay = 40;
    line.roundTrips = 0;
    await end();
    expect(line.roundTrips).toBe(4);
    await Promise.all(Array.from({ length: 12 }, (_, pair) => win(journal, `1${pair}`, `2${pair}`)));
    await Promise.all(Array.from({ length: 12 }, () => win(journal, ANA, BEN)));
    expect((await records.leaderboard({ guildId: GUILD, memberId: ANA, offset: 0, limit: 1 })).total).toBe(
      26,
    );
  });

  test("that falls silent fails a write, which can be repeated once it is back", async () => {
    const { url, line } = await relayTo((await freshDatabase("PostgreSQL")).url);
    const { journal, records } = await open(url);
    await journal.read("one");
    const table = matchTable({ moves: X_WINS });
    line.silent = true;
    // One write finds a connection in the pool; the other must make its own.
    const writes = await Promise.allSettled([journal.write(table, 0, { table }, NOW), journal.beat(NOW)]);
    expect(writes.map((write) => write.reason?.message)).toEqual(
      Array(2).fill(expect.stringContaining("timeout")),
    );
    line.silent = false;
    await journal.write(table, 0, { table }, NOW);
    expect(await records.stats(ANA, GUILD)).toMatchObject([{ wins: 1 }]);
  });

  test("that drops idle and busy connections does not end the process", async () => {
    const { url, line, hangUp } = await relayTo((await freshDatabase("PostgreSQL")).url);
    const { journal, logged } = await open(url);
    // Reads, since a beat would start the sweep, which keeps a connection busy for as long as it takes.
    await Promise.all([journal.read("one"), journal.read("two")]);
    const table = matchTable({ moves: X_WINS });
    line.silent = true;
    const writing = journal.write(table, 0, { table }, NOW);
    await new Promise((resolve) => (line.onRequest = resolve));
    hangUp();
    line.silent = false;
    await expect(writing).rejects.toThrow(/terminated|ECONNRESET/);
    // The other reader's connection, and the one that migrated.
    const lost = { msg: "Lost a connection to PostgreSQL" };
    await vi.waitFor(() => expect(logged).toMatchObject([lost, lost]), { timeout: 10_000 });
    expect((await journal.write(table, 0, { table }, NOW)).revision).toBe(1);
  });
});
