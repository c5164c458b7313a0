import { expect, test } from "vitest";
import { textOf } from "../../src/playground/stand-in/index.js";
import { buildProgram, standInForTest } from "../program/spawn.js";
import { describeOnEachDatabase, freshDatabase } from "../support/databases.js";
import { Room } from "../support/room.js";

const { gato } = buildProgram();

async function cluster(kind) {
  const database = await freshDatabase(kind);
  const { discord, env } = await standInForTest();
  const start = (count, ids, more = {}) =>
    gato([], {
      env: { ...env, ...more, DATABASE_URL: database.url, SHARD_COUNT: `${count}`, SHARD_IDS: ids },
    });
  async function run(count, ids) {
    const program = start(count, ids);
    await program.printed(/Logged in/);
    const [, restored] = await program.printed(/"liveMatches":(\d+)/);
    return { ...program, restored: Number(restored) };
  }
  // The bots are other processes, so a room cannot wait for them to go idle.
  const newRoom = () => new Room({ discord, idle: async () => {} });
  return { discord, start, run, newRoom };
}

describeOnEachDatabase("two processes", (kind) => {
  test("split the servers, outlive each other, and follow a change of shard count", {
    timeout: 300_000,
  }, async () => {
    const { discord, run, newRoom } = await cluster(kind);
    const [even, odd] = await Promise.all([run(2, "0"), run(2, "1")]);
    expect(discord.requests.filter(({ route }) => route === "put-commands")).toHaveLength(1);

    // The nth server falls on shard n modulo the count, and direct messages on shard 0.
    const rooms = Array.from({ length: 5 }, newRoom);
    const boards = [];
    for (const room of rooms) boards.push(await room.press(room.ana, await room.duel(), "a1"));
    const direct = rooms[0].in(discord.createBotDm(rooms[0].ana));
    const directBoard = await direct.command(direct.ana, "start tic-tac-toe", { level: "master" });

    await odd.signal("SIGKILL");
    expect(textOf(await rooms[0].move(rooms[0].ben, "a2"))).toContain("2. a2");
    const oddAgain = await run(2, "1");
    expect(oddAgain.restored).toBe(2);
    for (const [index, room] of [...rooms.entries()].slice(1)) {
      expect(textOf(await room.press(room.ben, boards[index], "a2"))).toContain("1. a1 · 2. a2");
    }

    await Promise.all([even.signal("SIGTERM"), oddAgain.signal("SIGTERM")]);
    const regrouped = await Promise.all([run(3, "0"), run(3, "1,2")]);
    expect(regrouped.map(({ restored }) => restored)).toEqual([3, 3]);
    for (const room of rooms) expect(textOf(await room.alternate("b1 b2 c1"))).toContain("X wins");
    await direct.press(direct.ana, directBoard, "a1");
    await discord.waitForMessage(direct.channel, (each) => textOf(each).includes("2. b2"), 60_000);

    // Ana of the second server asks in the first, which the other process serves.
    expect(textOf(await rooms[0].command(rooms[1].ana, "stats"))).toContain("1 win");
    expect(discord.violations).toEqual([]);
  });

  test.for(["SIGTERM", "SIGKILL"])(
    "are never given the same shard: the second stands by until %s",
    async (signal) => {
      const { discord, start, run, newRoom } = await cluster(kind);
      const first = await run(1, "0");
      const room = newRoom();
      const board = await room.duel();
      const requests = discord.requests.length;
      const second = start(1, "0", { METRICS_PORT: "0" });
      const [, url] = await second.printed(/Serving (\S+)\/metrics/);
      await second.printed(/Standing by/);
      const health = await fetch(`${url}/health`);
      expect([health.status, await health.text()]).toEqual([200, "standing by\n"]);
      expect(discord.requests.slice(requests).filter(({ route }) => /gateway|commands/.test(route))).toEqual(
        [],
      );
      const moved = await room.press(room.ana, board, "a1");
      expect(textOf(moved)).toContain("1. a1");

      await first.signal(signal);
      await second.printed(/Logged in/);
      expect(await (await fetch(`${url}/health`)).text()).toBe("ok\n");
      expect(textOf(await room.press(room.ben, moved, "a2"))).toContain("2. a2");
      expect(discord.violations).toEqual([]);
    },
  );

  test("on one machine hand the port over with the shard", async () => {
    const { start } = await cluster(kind);
    const first = start(1, "0", { METRICS_PORT: "0" });
    const [, url, port] = await first.printed(/Serving (\S+:(\d+))\/metrics/);
    await first.printed(/Logged in/);
    const second = start(1, "0", { METRICS_PORT: port });
    await second.printed(/Standing by/);
    await first.signal("SIGTERM");
    await second.printed(/Logged in/);
    expect((await fetch(`${url}/health`)).status).toBe(200);
  });
});
