import { expect, onTestFinished, test } from "vitest";
import { games } from "../../src/index.js";
import { liveControlsOf, textOf } from "../../src/playground/stand-in/index.js";
import { MAX_WAITING_DEEP } from "../../src/search/pool.js";
import { useLiveBot } from "../support/live-bot.js";
import { Room } from "../support/room.js";

const live = useLiveBot();

/** Gives every deep thread an endless search, and `waiting` more of a kind. Returns the way to end them. */
function occupyThreads(waiting = 0, kind = "judge") {
  const { pool } = live.bot.services;
  const job = { game: "cat-and-mice", position: games["cat-and-mice"].setup(), level: "master", seed: 1 };
  const threads = pool.threads.length - 1;
  const ids = Array.from({ length: threads + waiting }, (_, index) => `other ${index}`);
  for (const [index, id] of ids.entries()) {
    void pool.forMatch(id, (run) => run({ ...job, kind: index < threads ? "judge" : kind, maxNodes: 1e12 }));
  }
  const release = () => {
    for (const id of ids.toReversed()) pool.cancel(id);
  };
  onTestFinished(release);
  return release;
}

async function faceMaster() {
  const room = new Room(live);
  const board = await room.command(room.ana, "start cat-and-mice", { side: "cat", level: "master" });
  const move = async () => (await live.discord.press(room.ana, board, "d4-d3")).settled();
  return { room, board, move };
}

test("a slow bot shows the member's move as it thinks, refuses another, and then edits its own in", async () => {
  const { room, move } = await faceMaster();
  const release = occupyThreads();
  const thinking = await move();
  expect(textOf(thinking)).toMatch(/1\. d4-d3\n.*Gato is thinking/s);
  const early = await live.discord.command(room.ana, room.channel, "move", { to: "d3-d2" });
  expect(textOf(await early.settled())).toContain("It is Gato's turn");
  release();
  expect(textOf(await live.discord.waitForEdit(thinking, undefined, 60_000))).toContain("Move 3");
});

test("/reset does not wait for the search, and cancels it", async () => {
  const { room, board, move } = await faceMaster();
  occupyThreads();
  const { pool } = live.bot.services;
  const others = pool.depth;
  await move();
  expect(pool.depth).toBe(others + 1);
  expect(textOf(await room.command(room.ana, "reset"))).toContain("cleared");
  expect([pool.depth, await room.table()]).toEqual([others, undefined]);
  expect(liveControlsOf(live.discord.current(board))).toEqual([]);
});

test("a full queue refuses a hint, and gives the bot a quick move", async () => {
  const { room, move } = await faceMaster();
  occupyThreads(MAX_WAITING_DEEP, "move");
  await room.expectRefusal(() => room.command(room.ana, "hint"), /too much to think about/);
  expect(textOf(await move())).toContain("Move 3");
});
