import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { liveControlsOf, textOf } from "../../src/playground/stand-in/index.js";
import { useLiveBot } from "../support/live-bot.js";
import { Room } from "../support/room.js";

const live = useLiveBot();

/** Holds the journal's next write until the returned function is called. */
function holdNextWrite() {
  const { journal } = live.store;
  const write = journal.write.bind(journal);
  let release = () => {};
  const released = new Promise((resolve) => {
    release = resolve;
  });
  const spy = vi.spyOn(journal, "write").mockImplementationOnce(async (...given) => {
    await released;
    return write(...given);
  });
  onTestFinished(() => spy.mockRestore());
  return { release, reached: () => vi.waitUntil(() => spy.mock.calls.length > 0) };
}

function watchActions() {
  const spy = vi.spyOn(live.bot.parts.hall, "act");
  onTestFinished(() => spy.mockRestore());
  return (count) => vi.waitUntil(() => spy.mock.calls.length >= count, { timeout: 30_000, interval: 5 });
}

test("a hint that is ready just as the match moves on is neither shown nor counted", async () => {
  const room = new Room(live);
  const board = await room.command(room.ana, "start tic-tac-toe");
  const [write, actions] = [holdNextWrite(), watchActions()];
  const moved = live.discord.press(room.ana, board, "b2");
  await write.reached();
  const hint = live.discord.command(room.ana, room.channel, "hint");
  await actions(2);
  write.release();
  await room.settle(moved);
  expect(textOf(await room.settle(hint))).toContain("The match moved on");
  expect((await room.table()).assisted).toBe(false);
});

test("a board that had to wait its turn shows the match as it stands by then", async () => {
  const room = new Room(live);
  const first = await room.duel();
  live.discord.faults.inject("callback", { kind: "delay", forMs: 1000, when: "after" });
  const { message: board } = await live.discord.press(room.ana, first, "b2");
  const waiting = live.discord.press(room.ben, board, "a1");
  await vi.waitUntil(async () => (await room.table()).step === 2, { interval: 5 });
  const typed = live.discord.command(room.ana, room.channel, "move", { to: "c3" });
  expect(textOf(await (await waiting).settled())).toContain("3. c3");
  await room.settle(typed);
});

test.each(["en-US", "es-ES", "pt-BR"])(
  "a thread keeps the position that was asked for, in %s",
  async (locale) => {
    const room = new Room(live, { locale });
    await room.duel();
    const busy = await room.command(room.cleo, "start tic-tac-toe", { position: "x../.o./... x" });
    await room.press(room.cleo, busy, /^thread:/);
    const [thread] = live.discord.threadsOf(room.channel);
    expect((await room.in(thread).table()).match.opening).toBe("x../.o./... x");
  },
);

test.each([
  [50, "image"],
  [300, "text"],
  [700, "image"],
])(
  "a tap on the old board %i ms after /board leaves one live %s board, at the bottom",
  async (delay, boards) => {
    const room = new Room(live);
    for (const member of [room.ana, room.ben]) await room.command(member, "settings me", { boards });
    const old = await room.duel();
    live.discord.network.set({ uploadMs: 600, roundTripMs: boards === "text" ? 400 : 0 });
    const reposted = room.command(room.ben, "board");
    await sleep(delay);
    await Promise.all([reposted, room.press(room.ana, old, "b2")]);
    expect(room.channel.messages.filter((message) => liveControlsOf(message).length > 0)).toEqual([
      room.latest,
    ]);
    expect(textOf(room.latest)).toContain("1. b2");
  },
);
