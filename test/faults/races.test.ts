import { expect, onTestFinished, test, vi } from "vitest";
import { textOf } from "../../src/playground/stand-in/index.js";
import { claimWin } from "../../src/tables/endings.js";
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
  const spy = vi.spyOn(live.bot.services.tables, "act");
  onTestFinished(() => spy.mockRestore());
  return (count) => vi.waitUntil(() => spy.mock.calls.length >= count, { timeout: 30_000, interval: 5 });
}

test("a bot's move that was found for one match is not played in the next", async () => {
  const room = new Room(live);
  await room.command(room.ana, "start tic-tac-toe", { side: "o" });
  const { opponent, tables } = live.bot.services;
  const table = await room.table();
  const owing = (id) => ({ ...table, id, match: { ...table.match, seats: table.match.seats.toReversed() } });
  await tables.act(table, () => ({ ok: true, value: owing("next") }));
  expect(await opponent.reply(owing("earlier"))).toBeUndefined();
  expect((await room.table()).match.moves).toHaveLength(1);
});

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

test("a win cannot be claimed before the time is up", async () => {
  const room = new Room(live);
  await room.duel();
  const table = await room.table();
  const claimAfter = (milliseconds) => claimWin(table, room.ben.id, table.waitingSince + milliseconds);
  expect(claimAfter(599_999)).toEqual({ ok: false, reason: "not-idle" });
  expect(claimAfter(600_000).ok).toBe(true);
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
