import { pino } from "pino";
import { expect, onTestFinished, test, vi } from "vitest";
import { boardsIn } from "../../bench/harness/board.js";
import { MINUTE } from "../../src/base/time.js";
import { builtInGames } from "../../src/gato.js";
import { WriteInDoubt } from "../../src/hall/journal.js";
import { shardOf, textOf } from "../../src/playground/stand-in/index.js";
import { StoredDocuments } from "../../src/store/documents.js";
import { openStore } from "../../src/store/open.js";
import { buildProgram, standInForTest } from "../program/spawn.js";
import { describeOnEachDatabase, freshDatabase } from "../support/databases.js";
import { LiveBot } from "../support/live-bot.js";
import { Club, LOSS, QUICK_WIN } from "./club.js";

const announcementsIn = ({ channel }) => channel.messages.filter((each) => textOf(each).includes("is over!"));

async function expectOneOfEach(club, store) {
  expect(club.threads.map((thread) => boardsIn(thread).length)).toEqual([2]);
  expect(announcementsIn(club).map(textOf)).toEqual([expect.stringContaining("🥇 **Ana**")]);
  expect(await store.records.stats(club.ana.id, club.server.id)).toMatchObject([{ wins: 2, losses: 0 }]);
  expect(await store.documents.naming("tournament-title", club.ana.id, Date.now())).toHaveLength(1);
}

describeOnEachDatabase("a tournament", (kind) => {
  test("goes on in a new process after being cut off before and after each of its writes", async () => {
    const { write } = StoredDocuments.prototype;
    const writes = vi.spyOn(StoredDocuments.prototype, "write");
    onTestFinished(() => writes.mockRestore());
    const live = await new LiveBot({ databaseUrl: (await freshDatabase(kind)).url }).open();
    onTestFinished(() => live.close());
    const club = new Club(live);
    await club.create();
    await club.enter(club.ana, club.ben);

    // From its first write on, each process is as good as dead. Every other one gets that write stored.
    let [lives, isDead] = [0, false];
    const restart = async () => {
      await live.stop();
      [lives, isDead] = [lives + 1, false];
      await live.start();
      await live.idle();
    };
    writes.mockImplementation(async function (...written) {
      if (!isDead && lives % 2 === 0) await write.apply(this, written);
      isDead = true;
      throw new WriteInDoubt("Killed.");
    });
    const recover = async () => {
      while (isDead) await restart();
    };

    await club.command(club.cleo, "tournament start");
    for (const game of [QUICK_WIN, LOSS]) {
      await recover();
      await club.play(club.threads[0], game);
    }
    await recover();
    await live.pass(MINUTE);
    await expectOneOfEach(club, live.store);
    expect(lives).toBeGreaterThan(12);
    await live.expectGoodConduct();
  });

  test("on one of two shards outlives kill -9 as Discord makes its thread and board, and an erasure on the other", async () => {
    const { url } = await freshDatabase(kind);
    const { discord, env } = await standInForTest();
    const { gato } = buildProgram();
    const run = async (shard) => {
      const program = gato([], {
        env: { ...env, DATABASE_URL: url, SHARD_COUNT: "2", SHARD_IDS: `${shard}` },
      });
      await program.printed(/Logged in/);
      return program;
    };
    // The bots are other processes, so a room cannot wait for them to go idle.
    const clubs = [0, 1].map(() => new Club({ discord, idle: async () => {} }));
    const [elsewhere, club] = clubs.toSorted(
      (one, other) => shardOf(one.server, 2) - shardOf(other.server, 2),
    );
    const [, first] = await Promise.all([run(0), run(1)]);
    await discord.waitForBot();
    await club.create();
    await club.enter(club.ana, club.ben);
    const until = (holds) => vi.waitUntil(holds, { timeout: 60_000, interval: 10 });

    for (const route of ["create-thread", "create-message"])
      discord.faults.inject(route, { kind: "hang", when: "after" });
    await club.command(club.cleo, "tournament start");
    await until(() => club.threads.length > 0);
    await first.signal("SIGKILL");
    const second = await run(1);
    const [thread] = club.threads;
    await until(() => club.boardIn(thread));
    await second.signal("SIGKILL");
    await run(1);

    await elsewhere.press(club.cleo, await elsewhere.command(club.cleo, "settings erase"), /^erase/);
    const clockRunsIn = (game) =>
      new RegExp(`game ${game} of 2.*<t:`, "s").test(textOf(club.boardIn(thread).message));
    await until(() => clockRunsIn(1));
    expect(boardsIn(thread)).toHaveLength(1);
    await club.in(thread).alternate(QUICK_WIN);
    await until(() => clockRunsIn(2));
    await club.in(thread).alternate(LOSS, club.ben);
    await until(() => announcementsIn(club).length > 0);
    // The note over the board before the last goes out beside the announcement, and may come after it.
    await until(() => boardsIn(thread).every(({ isOver }) => isOver));
    const store = await openStore(url, builtInGames, pino({ level: "silent" }));
    onTestFinished(() => store.close());
    await expectOneOfEach(club, store);
    expect(await store.documents.naming("tournament", club.cleo.id, Date.now())).toEqual([]);
    expect(discord.violations).toEqual([]);
  });
});
