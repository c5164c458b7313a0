/**
 * The ways in which game bots are known to fail their users. Restarts are in restart.test.ts, missing fonts and
 * an unread .env in test/program, the spread of levels in test/arena, and memory growth in bench/pictures.ts.
 */
import { describe, expect, test } from "vitest";
import { DAY, MINUTE } from "../../src/base/time.js";
import { isPrivate, liveControlsOf, picturesOf, textOf } from "../../src/playground/stand-in/index.js";
import { useLiveBot } from "../support/live-bot.js";
import { isOver, labelsOf, Room } from "../support/room.js";

const live = useLiveBot();

describe("a match goes on to its end", () => {
  test("when the bot loses access to the channel", async () => {
    const room = new Room(live);
    const board = await room.duel();
    live.discord.revokeAccess(room.channel);
    await live.pass(20 * MINUTE);
    await room.press(room.ana, board, "a1");
    expect(textOf(await room.alternate("a2 b1 b2 c1", room.ben))).toContain("X wins");
  });

  test("when its board is deleted, even under a press", async () => {
    const room = new Room(live);
    const board = await room.duel();
    live.discord.deleteMessage(board);
    const answer = await room.press(room.ana, board, "a1");
    expect([isPrivate(answer), textOf(answer)]).toEqual([false, expect.stringContaining("1. a1")]);
    live.discord.deleteMessage(answer);
    await room.press(room.ben, await room.command(room.ben, "board"), "a2");
    expect(textOf(await room.alternate("b1 b2 c1"))).toContain("X wins");
  });

  test("when the bot has no permission at all, let alone Manage Messages", async () => {
    const base = new Room(live);
    const room = base.in(live.discord.createChannel(live.discord.createServer({ botPermissions: [] })));
    const first = await room.duel();
    expect(textOf(await room.alternate("a1 a2 b1 b2 c1"))).toContain("X wins");
    expect(liveControlsOf(live.discord.current(first))).toEqual([]);
  });

  test("when it lasts for days, long past every token", async () => {
    const room = new Room(live);
    await room.duel();
    for (const [index, move] of ["a1", "a2", "b1", "b2"].entries()) {
      await live.pass(DAY);
      await room.press(index % 2 ? room.ben : room.ana, room.latest, move);
    }
    await live.pass(DAY);
    const board = room.latest;
    expect(textOf(await room.move(room.ana, "c1"))).toContain("X wins");
    expect(liveControlsOf(live.discord.current(board))).toEqual([]);
  });
});

test("of two clicks that land together, one plays and the other is told so", async () => {
  const room = new Room(live);
  const board = await room.duel();
  const answers = await Promise.all(["a1", "c3"].map((cell) => room.press(room.ana, board, cell)));
  expect(answers.map(isPrivate)).toEqual([false, true]);
  expect(await room.position()).toBe("x../.../... o");
});

test("of two challenges that land together, one stands and the other is offered a thread", async () => {
  const room = new Room(live);
  const [first, second] = await Promise.all([
    room.command(room.ana, "start morris", { opponent: room.ben }),
    room.command(room.ben, "start morris", { opponent: room.ana }),
  ]);
  expect(labelsOf(second)).toContain("Play in a new thread");
  expect(textOf(await room.press(room.ben, first, "Accept"))).toContain("Move 1");
});

test("every button answers a bystander privately, and every move the waiting player", async () => {
  const room = new Room(live);
  const board = await room.duel();
  for (const label of labelsOf(board).filter((each) => each !== "Rules")) {
    await room.expectRefusal(() => room.press(room.cleo, board, label), /not playing/);
  }
  await room.expectRefusal(() => room.press(room.ben, board, "b2"), /not your turn/);
});

test("a member named @everyone pings nobody but the players", async () => {
  const room = new Room(live);
  room.ana = live.discord.createMember({ name: "@everyone" });
  await room.duel();
  await room.alternate("a1 a2 b1 b2 c1");
  for (const name of ["leaderboard", "stats", "review", "reset"]) await room.command(room.ana, name);
  const { messages } = room.channel;
  expect(messages.map(textOf).join()).not.toContain("everyone");
  expect(new Set(messages.flatMap(({ pinged }) => pinged))).toEqual(new Set([room.ana.id, room.ben.id]));
});

test("a moderator ends a match whose players have left and whose board is out of reach", async () => {
  const room = new Room(live);
  live.discord.deleteMessage(await room.duel());
  live.discord.revokeAccess(room.channel);
  expect(textOf(await room.command(room.moderator, "reset"))).toContain("as a moderator");
  expect(textOf(await room.command(room.cleo, "start tic-tac-toe"))).toContain("Move 1");
});

test("an unanswered challenge keeps its target out of nothing", async () => {
  const room = new Room(live);
  const challenge = await room.command(room.ana, "start morris", { opponent: room.ben });
  const elsewhere = () => room.in(live.discord.createChannel(room.server));
  expect(textOf(await elsewhere().duel())).toContain("Move 1");
  expect(textOf(await elsewhere().command(room.ben, "start tic-tac-toe"))).toContain("Move 1");
  expect(textOf(await room.press(room.ben, challenge, "Accept"))).toContain("Move 1");
});

test("h10 is not h1", async () => {
  const room = new Room(live);
  await room.command(room.ana, "start trap-the-cat", { opponent: room.ana, blocks: 0 });
  await room.move(room.ana, "h10");
  const { rows } = await room.parsedPosition("trap-the-cat");
  expect([rows[0], rows[9]]).toEqual(["...........", ".......#..."]);
});

test("pictures never pile up on the board's message", async () => {
  const room = new Room(live);
  let board = await room.command(room.ana, "start tic-tac-toe");
  while (!isOver(board)) {
    const [before] = picturesOf(board);
    board = await room.press(room.ana, board, /^move:/);
    expect(board.attachments).toHaveLength(1);
    expect(picturesOf(board)[0].bytes.equals(before.bytes)).toBe(false);
  }
});
