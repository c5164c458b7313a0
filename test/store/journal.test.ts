import { expect, test } from "vitest";
import { WriteConflict } from "../../src/hall/journal.js";
import { describeOnEachDatabase } from "../support/databases.js";
import {
  ANA,
  BEN,
  bot,
  challenge,
  freshStore,
  GUILD,
  games,
  matchTable,
  member,
  NOW,
  O_WINS,
  ONE_SHARD,
  open,
  put,
  win,
  X_WINS,
} from "./support.js";

describeOnEachDatabase("the journal", (kind) => {
  test("gives another process every field of a challenge and a match", async () => {
    const { journal, database } = await freshStore(kind);
    const tables = [
      challenge({ target: BEN, side: "o", language: "pt" }),
      challenge({
        guildId: undefined,
        setup: { game: games.get("tic-tac-toe"), options: {}, position: "x../.../... o" },
      }),
      matchTable({
        moves: ["b2", "a1"],
        step: 6,
        offer: { kind: "takeback", by: "x" },
        weakened: true,
        alternates: true,
      }),
      matchTable({
        terms: { pace: "fast", rated: false, tallied: false, help: true, binding: true },
        clock: {
          since: NOW,
          allowed: 30_000,
          firstMove: 60_000,
          forfeits: true,
          paused: true,
          rung: "warning",
        },
        occasion: { feature: "series", data: { score: [1, 0.5] } },
      }),
      matchTable({ seats: [bot("hard"), member(ANA)], assisted: true, winnable: true, sidesByLot: true }),
    ];
    for (const table of tables)
      expect(await journal.write(table, 0, { table }, NOW)).toEqual({ revision: 1, table });

    const other = await open(database.url);
    for (const table of tables) expect(await other.journal.read(table.key)).toEqual({ revision: 1, table });
    const restored = await other.journal.restore(ONE_SHARD, NOW);
    expect(restored).toHaveLength(5);
    expect(restored).toEqual(expect.arrayContaining(tables.map((table) => ({ revision: 1, table }))));
    expect(JSON.stringify(await database.query("select snapshot from places"))).not.toContain("rows");
  });

  test("keeps counting revisions after a place is cleared", async () => {
    const { journal } = await freshStore(kind);
    const table = matchTable();
    expect(await journal.read(table.key)).toEqual({ revision: 0 });
    await journal.write(table, 0, { table }, NOW);
    expect(await journal.write(table, 1, { table: undefined }, NOW)).toEqual({ revision: 2 });
    expect(await journal.read(table.key)).toEqual({ revision: 2 });
    for (const stale of [0, 1, 3]) {
      await expect(journal.write(table, stale, { table }, NOW)).rejects.toThrow(WriteConflict);
    }
    expect(await journal.restore(ONE_SHARD, NOW)).toEqual([]);
  });

  test("lets one of two processes write a move, be it the first, a later or the last", async () => {
    const one = await freshStore(kind);
    const other = await open(one.database.url);
    for (const [revision, moves] of [[], ["a1"], X_WINS].entries()) {
      const table = matchTable({ key: "shared", id: "same", moves });
      const writes = await Promise.allSettled(
        [one, other].map(({ journal }) => journal.write(table, revision, { table }, NOW)),
      );
      expect(writes.flatMap((write) => write.reason ?? [])).toEqual([expect.any(WriteConflict)]);
    }
    expect((await one.journal.read("shared")).revision).toBe(3);
    expect(await one.records.stats(ANA, GUILD)).toMatchObject([{ wins: 1 }]);
  });

  test("reads a finished match until its place is cleared, and never restores it", async () => {
    const { journal, records } = await freshStore(kind);
    const outcome = { winner: "o", reason: "resignation" };
    const table = await put(journal, matchTable({ moves: ["a1"], outcome }));
    expect(table.match.outcome).toEqual(outcome);
    expect(await journal.restore(ONE_SHARD, NOW + 5000)).toEqual([]);
    expect(await journal.read(table.key)).toEqual({ revision: 1, table });
    await journal.write(table, 1, { table: undefined }, NOW);
    expect(await journal.read(table.key)).toEqual({ revision: 2 });
    expect(await records.match(table.id)).toEqual(table);
  });

  test("records a match once, however often it is written", async () => {
    const { journal, records } = await freshStore(kind);
    const table = matchTable({ moves: X_WINS });
    const first = await put(journal, table);
    expect(await put(journal, table, NOW + 1)).toEqual(first);
    expect(await records.stats(ANA, GUILD)).toMatchObject([
      { wins: 1, rating: first.ratingChanges[0].after },
    ]);
    expect(await records.recentMatches(ANA, 5)).toEqual([{ table: first, finishedAt: NOW }]);
  });

  test("records a match that ends while the place is cleared, or goes on to the next", async () => {
    const { journal, records } = await freshStore(kind);
    const ended = () => matchTable({ key: "here", moves: X_WINS });
    const [same, next] = [ended(), matchTable({ key: "here" })];
    const entries = [
      { table: undefined, ended: ended() },
      { table: next, ended: ended() },
      { table: same, ended: same },
    ];
    for (const [revision, entry] of entries.entries()) {
      const written = await journal.write({ key: "here" }, revision, entry, NOW);
      expect(written.ended.ratingChanges).toHaveLength(2);
      expect(await records.match(entry.ended.id)).toEqual(written.ended);
      expect(written.table).toEqual(entry.table === same ? written.ended : entry.table);
      expect((await journal.read("here")).table).toEqual(written.table);
    }
    expect(await records.stats(ANA, GUILD)).toMatchObject([{ wins: 3 }]);
  });

  test("never puts a match over another with the same id", async () => {
    const { journal, records } = await freshStore(kind);
    const first = await win(journal, ANA, BEN);
    await expect(put(journal, matchTable({ id: first.id, moves: O_WINS }))).rejects.toThrow("Another match");
    expect(await records.match(first.id)).toEqual(first);
  });

  test("leaves everything as it was when recording a finish fails half way", async () => {
    const { journal, records, database } = await freshStore(kind);
    const live = await put(journal, matchTable({ moves: X_WINS.slice(0, -1) }));
    const finished = matchTable({ key: live.key, id: live.id, moves: X_WINS });
    await database.query("alter table ratings rename to hidden");
    await expect(put(journal, finished)).rejects.toThrow("ratings");
    await database.query("alter table hidden rename to ratings");

    expect(await journal.read(live.key)).toEqual({ revision: 1, table: live });
    expect(await records.match(live.id)).toBeUndefined();
    expect(await records.stats(ANA, GUILD)).toEqual([]);
    expect((await put(journal, finished)).ratingChanges).toHaveLength(2);
  });

  test("keeps the latest message of each table, until it is removed", async () => {
    const { boardMessages } = await freshStore(kind);
    const latest = { tableId: "a", messageId: "88", parentId: "5", hasAccess: false };
    for (const tableId of ["a", "b"])
      await boardMessages.write({ tableId, messageId: "77", hasAccess: true });
    await boardMessages.write(latest);
    await boardMessages.remove("b");
    expect(await boardMessages.read(["a", "b"])).toEqual([latest]);
  });

  test.for(["restore", "read"])("sets unreadable tables aside in %s, and frees their places", async (how) => {
    const { journal, database, logged } = await freshStore(kind);
    const damage = {
      cut: "substr(snapshot, 1, 40)",
      empty: "''",
      move: `replace(snapshot, '"b2"', '"a1"')`,
      ended: `replace(snapshot, '"b2"', '"b2","c1"')`,
      opening: "replace(snapshot, '.../.../... x', 'nonsense')",
      seats: "replace(snapshot, 'member', 'ghost')",
      place: `replace(snapshot, '"place"', '"elsewhere"')`,
    };
    const keys = Object.keys(damage).sort();
    const sound = await put(journal, matchTable());
    for (const key of keys) {
      await put(journal, matchTable({ key, moves: X_WINS.slice(0, -1) }));
      await database.query(`update places set snapshot = ${damage[key]} where key = '${key}'`);
    }
    const damaged = await database.query(
      `select key, snapshot from places where key != '${sound.key}' order by key`,
    );

    if (how === "restore")
      expect(await journal.restore(ONE_SHARD, NOW)).toEqual([{ revision: 1, table: sound }]);
    else for (const key of keys) await Promise.all([journal.read(key), journal.read(key)]);

    expect(await database.query("select key, snapshot from set_aside order by key")).toEqual(damaged);
    expect(logged.map((line) => line.key).sort()).toEqual(keys);
    for (const key of keys) expect(await journal.read(key)).toEqual({ revision: 2 });
    expect((await journal.write({ key: "cut" }, 2, { table: challenge({ key: "cut" }) }, NOW)).revision).toBe(
      3,
    );
  });

  test("skips a finished match that cannot be read", async () => {
    const { journal, records, database } = await freshStore(kind);
    const sound = await win(journal, ANA, BEN);
    const damaged = await win(journal, ANA, BEN);
    await database.query(`update matches set snapshot = '{' where id = '${damaged.id}'`);
    expect(await records.match(damaged.id)).toBeUndefined();
    expect(await records.recentMatches(ANA, 5)).toEqual([{ table: sound, finishedAt: NOW }]);
    expect(await journal.read(damaged.key)).toEqual({ revision: 2 });
  });
});
