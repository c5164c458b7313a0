import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test, vi } from "vitest";
import { describeOnEachDatabase, freshDatabase, POSTGRES_URL } from "../support/databases.js";
import { relayTo } from "./relay.js";
import { ANA, freshStore, GUILD, matchTable, NOW, open, put, X_WINS } from "./support.js";

describeOnEachDatabase("another process's lock", (kind) => {
  async function lockedStore() {
    const store = await freshStore(kind);
    const table = await put(store.journal, matchTable());
    await store.database.query("begin");
    await store.database.query("update places set revision = revision");
    const after = (moves) => matchTable({ key: table.key, id: table.id, moves });
    return { ...store, table, after };
  }

  test("is waited for, while timers and reads go on", async () => {
    const { journal, database, table, after } = await lockedStore();
    const writing = journal.write(table, 1, after(["b2"]), NOW);
    await sleep(20);
    expect(await journal.read(table.key)).toEqual({ revision: 1, table });
    await database.query("commit");
    expect((await writing).revision).toBe(2);
  });

  test("fails the writes that it outlasts, and later writes are still committed", async () => {
    const { journal, database, table, after } = await lockedStore();
    const writes = await Promise.allSettled(
      [["b2"], X_WINS].map((moves) => journal.write(table, 1, after(moves), NOW)),
    );
    expect(writes.map((write) => write.reason?.message)).toEqual(
      Array(2).fill(expect.stringMatching(/locked|timeout/)),
    );
    await database.query("commit");

    const unrelated = await put(journal, matchTable());
    const other = await open(database.url);
    expect(await other.journal.read(unrelated.key)).toEqual({ revision: 1, table: unrelated });
    expect(await other.journal.read(table.key)).toEqual({ revision: 1, table });
  });
});

describe.skipIf(!POSTGRES_URL)("a PostgreSQL server", () => {
  test("that falls silent fails a write, which can be repeated once it is back", async () => {
    const { url, line } = await relayTo((await freshDatabase("PostgreSQL")).url);
    const { journal, records } = await open(url);
    await journal.beat(NOW);
    const table = matchTable({ moves: X_WINS });
    line.silent = true;
    // One write finds a connection in the pool; the other must make its own.
    const writes = await Promise.allSettled([journal.write(table, 0, table, NOW), journal.beat(NOW)]);
    expect(writes.map((write) => write.reason?.message)).toEqual(
      Array(2).fill(expect.stringContaining("timeout")),
    );
    line.silent = false;
    await journal.write(table, 0, table, NOW);
    expect(await records.stats(ANA, GUILD)).toMatchObject([{ wins: 1 }]);
  });

  test("that drops idle and busy connections does not end the process", async () => {
    const { url, line, hangUp } = await relayTo((await freshDatabase("PostgreSQL")).url);
    const { journal, logged } = await open(url);
    await Promise.all([journal.beat(NOW), journal.read("idle")]);
    const table = matchTable({ moves: X_WINS });
    line.silent = true;
    const writing = journal.write(table, 0, table, NOW);
    await sleep(20);
    hangUp();
    line.silent = false;
    await expect(writing).rejects.toThrow(/terminated|ECONNRESET/);
    await vi.waitFor(() => expect(logged).toHaveLength(2), { timeout: 10_000 });
    expect((await journal.write(table, 0, table, NOW)).revision).toBe(1);
  });
});
