import { describe, expect, test } from "vitest";
import { MINUTE } from "../../src/base/time.js";
import { liveControlsOf, textOf } from "../../src/playground/stand-in/index.js";
import { useLiveBot } from "../support/live-bot.js";
import { isOver, labelsOf, Room } from "../support/room.js";

const live = useLiveBot();

test("every command that needs no server is registered for both installs and all three contexts", () => {
  for (const command of live.discord
    .registeredCommands()
    .filter(({ name }) => !["moderate", "tournament"].includes(name))) {
    expect(command).toMatchObject({ integration_types: [0, 1], contexts: [0, 1, 2] });
  }
});

test("in a direct message with the bot, a game is played and recorded", async () => {
  const inServer = new Room(live);
  const room = inServer.in(live.discord.createBotDm(inServer.ana));
  let board = await room.command(room.ana, "start tic-tac-toe");
  expect(labelsOf(await room.command(room.ana, "start morris"))).toEqual(["Show the board"]);
  while (!isOver(board)) board = await room.press(room.ana, board, /^move:/);
  expect(textOf(await room.command(room.ana, "stats"))).toContain("Tic-tac-toe");
  await room.expectRefusal(() => room.command(room.ana, "leaderboard"), /belongs to a server/);
});

describe.each([
  ["a server that has not added the bot", () => new Room(live, { withBot: false })],
  [
    "a group chat",
    () => {
      const room = new Room(live);
      return room.in(live.discord.createGroupChat([room.ana, room.ben, room.cleo]));
    },
  ],
])("in %s", (_, open) => {
  test("a long match with a reminder needs nothing but interaction tokens", async () => {
    const room = open();
    live.discord.requests.length = 0;
    const first = await room.duel();
    expect(labelsOf(await room.command(room.cleo, "start morris"))).toEqual(["Show the board"]);
    const second = await room.move(room.ana, "a1");
    expect(liveControlsOf(live.discord.current(first))).toEqual([]);

    await live.pass(10 * MINUTE);
    expect(room.channel.messages.at(-1).pinged).toEqual([room.ben.id]);
    await live.pass(10 * MINUTE);
    const third = await room.move(room.ben, "a2");
    await room.expectRefusal(() => room.press(room.ben, second, "c3"), /earlier board/);
    await room.press(room.ana, third, "b1");
    expect(textOf(await room.alternate("b2 c1", room.ben))).toContain("X wins");

    const { requests } = live.discord;
    expect(new Set(requests.map(({ route }) => route))).toEqual(
      new Set(["callback", "delete-reply", "edit-reply", "follow-up"]),
    );
    expect(requests.filter(({ status }) => status >= 400)).toEqual([]);
  });
});
