import { describe, expect, test } from "vitest";
import { isPrivate, liveControlsOf, textOf } from "../../src/playground/stand-in/index.js";
import { useLiveBot } from "../support/live-bot.js";
import { labelsOf, mention, Room } from "../support/room.js";

const live = useLiveBot();
const THREAD = "Play in a new thread";

describe("where Discord makes a member's answers private", () => {
  function roomForApps() {
    const room = new Room(live, { withBot: false });
    live.discord.denyMember(room.channel, room.ben, ["UseExternalApps"]);
    return room;
  }

  test("their challenge is taken back with the cause, and blocks nothing", async () => {
    const room = roomForApps();
    await room.command(room.ben, "start morris", { opponent: room.ana });
    expect(await room.table()).toBeUndefined();
    expect(room.channel.messages.flatMap(liveControlsOf)).toEqual([]);
    expect(textOf(room.channel.messages.at(-1))).toContain("Use External Apps");
  });

  test("their /move leaves the public board with the opponent, and up to date", async () => {
    const room = roomForApps();
    const board = await room.press(room.ana, await room.duel(), "b2");
    expect(isPrivate(await room.move(room.ben, "a1"))).toBe(true);
    expect(textOf(await room.press(room.ana, live.discord.current(board), "c3"))).toContain("2. a1 · 3. c3");
  });

  test("a match alone is played on one message", async () => {
    const room = roomForApps();
    const board = await room.command(room.ben, "start tic-tac-toe", { opponent: room.ben });
    await room.press(room.ben, await room.press(room.ben, board, "a1"), "b2");
    expect(room.channel.messages.map(textOf)).toEqual([expect.stringContaining("2. b2")]);
  });
});

test.each([
  ["in a forum's post", ({ server }) => live.discord.createThread(live.discord.createForum(server))],
  [
    "in a private thread",
    (room) =>
      live.discord.createPrivateThread(room.channel, [room.ana, room.ben, room.cleo, live.discord.bot]),
  ],
  [
    "where Gato could not write in it",
    ({ channel }) => void live.discord.denyBot(channel, ["SendMessagesInThreads"]),
  ],
  [
    "to a member who may not create one",
    ({ channel, cleo }) => void live.discord.denyMember(channel, cleo, ["CreatePublicThreads"]),
  ],
  [
    "where only the commands are installed",
    () => live.discord.createChannel(live.discord.createServer({ withBot: false, withCommands: true })),
  ],
])("no thread is offered %s", async (_, arrange) => {
  const base = new Room(live);
  const room = base.in(arrange(base) ?? base.channel);
  await room.duel();
  expect(labelsOf(await room.command(room.cleo, "start morris"))).toEqual(["Show the board"]);
});

test("a thread is named after the game and its players, and the challenged member is told where to go", async () => {
  const base = new Room(live);
  const room = base.in(live.discord.createThread(base.channel));
  await room.duel();
  await room.press(
    room.cleo,
    await room.command(room.cleo, "start morris", { opponent: room.ben, pace: "slow", games: 2 }),
    THREAD,
  );
  const thread = live.discord.threadsOf(base.channel).at(-1);
  expect(thread.name).toBe("Three men's morris: Cleo – Ben");
  expect([thread.messages[0].pinged, textOf(thread.messages[0])]).toEqual([
    [room.ben.id],
    expect.stringMatching(/slow.*series of 2/s),
  ]);
  expect([textOf(room.latest), room.latest.pinged]).toEqual([
    expect.stringMatching(`^${mention(room.ben)}.*<#${thread.id}>`),
    [],
  ]);
});

test("/restart keeps to the allowed channels", async () => {
  const room = new Room(live);
  await room.command(room.ana, "start tic-tac-toe");
  await room.command(room.manager, "settings server", {
    "allow-channel": live.discord.createChannel(room.server),
  });
  await room.expectRefusal(() => room.command(room.ana, "restart"), /cannot start in this channel/);
});
