import { expect, test } from "vitest";
import { DAY, MINUTE } from "../../src/base/time.js";
import { describeOnEachDatabase } from "../support/databases.js";
import {
  ANA,
  BEN,
  challenge,
  clockSince,
  dailyAttempt,
  freshStore,
  GUILD,
  games,
  matchTable,
  NOW,
  ONE_SHARD,
  open,
  put,
  win,
} from "./support.js";

const at = (minutes) => NOW + minutes * MINUTE;
const minutesOf = (slots) =>
  Object.fromEntries(slots.map(({ table }) => [table.key, (table.clock.since - NOW) / MINUTE]));

async function restart(database, minutes, shards = ONE_SHARD) {
  const { journal } = await open(database.url);
  return { journal, clocks: minutesOf(await journal.restore(shards, at(minutes))) };
}

/** Above 2^53, with low bits that a floating-point shift would round into the next shard. */
const guildOn = (shard) => String(((300_000_000_000n + BigInt(shard)) << 22n) + 4_194_303n);

describeOnEachDatabase("restoring", (kind) => {
  test("does not count time that the bot was down, over several restarts", async () => {
    const { journal, database } = await freshStore(kind);
    await put(journal, matchTable({ key: "match" }));
    await put(journal, challenge({ key: "challenge", clock: clockSince(at(1)) }), at(1));
    await journal.beat(at(3));

    const second = await restart(database, 63);
    expect(second.clocks).toEqual({ match: 60, challenge: 61 });
    await second.journal.beat(at(65));
    expect((await restart(database, 100)).clocks).toEqual({ match: 95, challenge: 96 });
    const afterNoBeat = await restart(database, 110);
    expect(afterNoBeat.clocks).toEqual({ match: 105, challenge: 106 });
    expect(minutesOf([await afterNoBeat.journal.read("match")])).toEqual({ match: 105 });
  });

  test("moves a clock neither past now nor back with the system clock", async () => {
    const { journal, database } = await freshStore(kind);
    await put(journal, matchTable({ key: "early" }));
    await put(journal, matchTable({ key: "after the beat", clock: clockSince(at(2)) }), at(2));
    await journal.beat(at(1));
    expect((await restart(database, 30)).clocks).toEqual({ early: 29, "after the beat": 30 });
    expect((await restart(database, 29.5)).clocks).toEqual({ early: 29, "after the beat": 29.5 });
  });

  test("splits tables as Discord splits servers, and follows a change of shard count", async () => {
    const { journal, database } = await freshStore(kind);
    for (const shard of [0, 1, 2, 3, 4, 5]) {
      await put(journal, matchTable({ key: `g${shard}`, guildId: guildOn(shard) }));
    }
    await put(journal, matchTable({ key: "direct", guildId: undefined }));

    const even = await restart(database, 10, { count: 2, ids: [0] });
    const odd = await restart(database, 20, { count: 2, ids: [1] });
    expect(even.clocks).toEqual({ direct: 10, g0: 10, g2: 10, g4: 10 });
    expect(odd.clocks).toEqual({ g1: 20, g3: 20, g5: 20 });
    await even.journal.beat(at(21));
    await odd.journal.beat(at(22));

    const { clocks } = await restart(database, 50, { count: 3, ids: [0, 1] });
    expect(clocks).toEqual({ direct: 39, g0: 39, g4: 39, g1: 48, g3: 48 });
    expect((await restart(database, 5000, { count: 3, ids: [2] })).clocks).toEqual({ g2: 4989, g5: 4998 });
  });

  test("shifts only this process's clocks, and only those written before the shift", async () => {
    const { journal, database } = await freshStore(kind);
    const other = await open(database.url);
    await put(journal, matchTable({ key: "before" }));
    await put(other.journal, matchTable({ key: "theirs" }));
    await journal.shiftClocks(2 * MINUTE);
    await put(journal, matchTable({ key: "after", clock: clockSince(at(3)) }), at(3));
    await journal.shiftClocks(MINUTE + 0.25);

    const slots = await Promise.all(["before", "after", "theirs"].map((key) => other.journal.read(key)));
    expect(minutesOf(slots)).toEqual({ before: 3, after: 4, theirs: 0 });
    await journal.beat(at(5));
    await other.journal.beat(at(5));
    expect((await restart(database, 15)).clocks).toEqual({ before: 13, after: 14, theirs: 10 });
  });

  test("leaves a daily puzzle to be read on demand", async () => {
    const { journal, database } = await freshStore(kind);
    const table = await put(journal, dailyAttempt(ANA, 100, { moves: ["b2"] }));
    const next = await restart(database, 10);
    expect(next.clocks).toEqual({});
    expect(await next.journal.read(table.key)).toEqual({ revision: 1, table });
  });

  test("keeps all of a game that is not loaded, and stops its clocks until it is back", async () => {
    const { journal, database } = await freshStore(kind);
    const finished = await win(journal, ANA, BEN);
    await put(journal, matchTable({ key: "waits" }));
    await put(journal, matchTable({ key: "runs", game: "morris" }));
    await journal.beat(at(2));

    for (const minutes of [10, 3000]) {
      const without = await open(database.url, { loaded: new Map([["morris", games.get("morris")]]) });
      expect((await without.journal.restore(ONE_SHARD, at(minutes))).map(({ table }) => table.key)).toEqual([
        "runs",
      ]);
      expect(await without.journal.read("waits")).toMatchObject({ revision: 1, missingGame: "tic-tac-toe" });
      expect(await without.journal.read(finished.key)).toEqual({ revision: 1 });
      expect(await without.records.recentMatches(ANA, 5)).toEqual([]);
      expect(await without.records.stats(ANA, GUILD)).toEqual([]);
      await without.journal.beat(at(minutes + 100));
      expect(without.logged).toEqual([]);
    }

    expect((await restart(database, 4000)).clocks).toEqual({ waits: 3998, runs: 3798 });
    const { records } = await open(database.url);
    expect(await records.match(finished.id)).toEqual(finished);
    expect(await records.stats(ANA, GUILD)).toMatchObject([
      { wins: 1, rating: finished.ratingChanges[0].after },
    ]);
  });

  test("returns more tables than fit in one batch", async () => {
    const { journal, database } = await freshStore(kind);
    await put(journal, challenge({ key: "seed" }));
    await database.query(`
      with recursive numbers (n) as (select 1 union all select n + 1 from numbers where n < 1999)
      insert into places (key, revision, shard_key, run_id, waiting_since, snapshot)
      select 'c' || n, 1, 0, run_id, waiting_since, replace(snapshot, 'seed', 'c' || n) from places, numbers where key = 'seed'`);
    expect(await journal.restore(ONE_SHARD, NOW)).toHaveLength(2000);
  });

  test("forgets old runs that own nothing", async () => {
    const { journal, database } = await freshStore(kind);
    await put(journal, matchTable());
    await journal.beat(NOW);
    await restart(database, 1);
    await restart(database, (2 * DAY) / MINUTE);
    expect(await database.query("select id from runs")).toHaveLength(1);
    expect(await database.query("select key from places")).toHaveLength(1);
  });
});
