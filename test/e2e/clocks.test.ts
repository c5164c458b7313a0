import { expect, test } from "vitest";
import { DAY, MINUTE } from "../../src/base/time.js";
import { isPrivate, liveControlsOf, textOf } from "../../src/playground/stand-in/index.js";
import { useLiveBot } from "../support/live-bot.js";
import { labelsOf, mention, Room } from "../support/room.js";

const live = useLiveBot();
const remindersIn = (room) =>
  room.channel.messages.filter((message) => textOf(message).includes("has been your turn"));

test("after ten minutes a waiting person gets one reminder sent, and may claim a rated win", async () => {
  const room = new Room(live);
  const board = await room.duel();
  await live.pass(9 * MINUTE);
  await room.press(room.ana, board, "Offer draw");
  expect(remindersIn(room)).toEqual([]);
  await live.pass(MINUTE);
  await live.pass(30 * MINUTE);
  const [reminder, ...more] = remindersIn(room);
  expect([reminder.pinged, more]).toEqual([[room.ana.id], []]);
  expect(labelsOf(live.discord.current(board))).toContain("Claim the win");

  await room.expectRefusal(() => room.press(room.ana, reminder, "Claim the win"), /not yours/);
  await room.expectRefusal(() => room.press(room.cleo, reminder, "Claim the win"), /not playing/);
  const final = await room.press(room.ben, reminder, "Claim the win");
  expect(textOf(final)).toMatch(`**O wins**: ${mention(room.ben)} · ${mention(room.ana)} ran out of time.`);
  expect(textOf(final)).toContain("Ratings");
  expect(liveControlsOf(live.discord.current(board))).toEqual([]);
});

test("a move in time ends the claim, and the next wait gets its own reminder", async () => {
  const room = new Room(live);
  await room.duel();
  await live.pass(10 * MINUTE);
  await room.move(room.ana, "b2");
  await room.expectRefusal(
    () => room.press(room.ben, remindersIn(room)[0], "Claim the win"),
    /earlier board/,
  );
  await live.pass(10 * MINUTE);
  expect(remindersIn(room).map(({ pinged }) => pinged)).toEqual([[room.ana.id], [room.ben.id]]);
  const refusal = await room.expectRefusal(() => room.move(room.ana, "a1"), /may claim/);
  const final = await room.press(room.ana, refusal, "Claim the win");
  expect([isPrivate(final), textOf(final)]).toEqual([false, expect.stringContaining("X wins")]);
});

test("an idle match against the bot gets no reminder, and anyone may replace it with no result", async () => {
  const room = new Room(live);
  const old = await room.command(room.ana, "start tic-tac-toe");
  expect(labelsOf(await room.command(room.cleo, "start morris"))).not.toContain("Replace it");
  await live.pass(10 * MINUTE);
  expect(remindersIn(room)).toEqual([]);
  const overtaken = await room.command(room.cleo, "start morris");
  await room.press(room.ana, old, "b2");
  await room.expectRefusal(() => room.press(room.cleo, overtaken, "Replace it"), /busy/);

  await live.pass(20 * MINUTE);
  const board = await room.press(
    room.cleo,
    await room.command(room.cleo, "start morris", { level: "hard" }),
    "Replace it",
  );
  expect([isPrivate(board), textOf(board)]).toEqual([false, expect.stringContaining("Gato (hard)")]);
  expect(textOf(live.discord.current(old))).toContain("no result");
  expect(textOf(await room.command(room.ana, "stats"))).toContain("No finished matches");
});

test("the server's idle time takes the place of ten minutes", async () => {
  const room = new Room(live);
  await room.command(room.manager, "settings server", { "idle-minutes": 60 });
  await room.duel();
  await live.pass(59 * MINUTE);
  expect(remindersIn(room)).toEqual([]);
  await live.pass(MINUTE);
  expect(textOf(remindersIn(room)[0])).toContain("60 minutes");
});

test("a match that nobody touches for seven days is dropped with no result", async () => {
  const room = new Room(live);
  const board = await room.duel();
  await live.pass(7 * DAY - MINUTE);
  expect(await room.table()).toBeDefined();
  await live.pass(MINUTE);
  expect(await room.table()).toBeUndefined();
  expect(live.bot.services.tables.size).toBe(0);
  expect(textOf(live.discord.current(board))).toContain("7 days");
  expect(textOf(await room.command(room.ben, "stats"))).toContain("No finished matches");
});
