import { expect, onTestFinished, test, vi } from "vitest";
import { liveControlsOf, textOf } from "../../src/playground/stand-in/index.js";
import { useLiveBot } from "../support/live-bot.js";
import { Room } from "../support/room.js";

const live = useLiveBot();

/** Holds every search until the returned function is called, as busy threads would. */
function holdSearches() {
  const { search } = live.bot.parts;
  const run = search.run.bind(search);
  const signals = [];
  let release = () => {};
  const released = new Promise((resolve) => {
    release = resolve;
  });
  const spy = vi.spyOn(search, "run").mockImplementation(async (job, asker) => {
    signals.push(asker.signal);
    await Promise.race([released, new Promise((resolve) => asker.signal.addEventListener("abort", resolve))]);
    return run(job, asker);
  });
  onTestFinished(() => {
    release();
    spy.mockRestore();
  });
  return { release, signals };
}

async function faceMaster() {
  const room = new Room(live);
  const board = await room.command(room.ana, "start cat-and-mice", { side: "cat", level: "master" });
  const move = async () => (await live.discord.press(room.ana, board, "d3")).settled();
  return { room, board, move };
}

test("a slow bot shows the member's move as it thinks, refuses another, and then edits its own in", async () => {
  const { room, move } = await faceMaster();
  const { release } = holdSearches();
  const thinking = await move();
  expect(textOf(thinking)).toMatch(/1\. d4-d3\n.*Gato is thinking/s);
  const early = await live.discord.command(room.ana, room.channel, "move", { to: "d3-d2" });
  expect(textOf(await early.settled())).toContain("It is Gato's turn");
  release();
  expect(textOf(await live.discord.waitForEdit(thinking, undefined, 60_000))).toContain("Move 3");
});

test("/reset does not wait for the search, and cancels it", async () => {
  const { room, board, move } = await faceMaster();
  const { signals } = holdSearches();
  await move();
  expect(signals.map(({ aborted }) => aborted)).toEqual([false]);
  expect(textOf(await room.command(room.ana, "reset"))).toContain("cleared");
  expect([signals[0].aborted, await room.table()]).toEqual([true, undefined]);
  expect(liveControlsOf(live.discord.current(board))).toEqual([]);
});

test("a full queue refuses a hint, and a move that no worker could search is said to be weaker", async () => {
  const { room, move } = await faceMaster();
  const spy = vi.spyOn(live.bot.parts.search, "run");
  onTestFinished(() => spy.mockRestore());
  spy.mockResolvedValueOnce({ ok: false, reason: "search-full" });
  await room.expectRefusal(() => room.command(room.ana, "hint"), /too much to think about/);
  spy.mockResolvedValueOnce({ ok: false, reason: "search-failed" });
  expect(textOf(await move())).toMatch(/Move 3.*below its level/s);
});
