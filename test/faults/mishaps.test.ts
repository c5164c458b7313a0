import { describe, expect, test, vi } from "vitest";
import { DAY, MINUTE } from "../../src/base/time.js";
import { games } from "../../src/index.js";
import { isPrivate, liveControlsOf, pictureOf, textOf } from "../../src/playground/stand-in/index.js";
import { useLiveBot } from "../support/live-bot.js";
import { Room } from "../support/room.js";

const live = useLiveBot();

test("a token that Discord ends early is replaced by the channel's route", async () => {
  const room = new Room(live);
  const old = await room.duel();
  live.discord.faults.inject("edit-reply", { kind: "error", code: 50027 });
  await room.move(room.ana, "b2");
  expect(liveControlsOf(live.discord.current(old))).toEqual([]);
  expect(await room.position()).toBe(".../.x./... o");
});

test("a button in an archived thread plays its move, and a command brings the board back", async () => {
  const parent = new Room(live);
  const room = parent.in(live.discord.createThread(parent.channel));
  const board = await room.duel();
  live.discord.archiveThread(room.channel);
  const answer = await room.press(room.ana, board, "b2");
  expect([isPrivate(answer), textOf(answer)]).toEqual([false, expect.stringContaining("1. b2")]);
  expect(textOf(await room.press(room.ben, await room.command(room.ben, "board"), "a1"))).toContain("2. a1");
});

test("a match whose channel is deleted ends with no result at its reminder", async () => {
  const room = new Room(live);
  await room.duel();
  live.discord.deleteChannel(room.channel);
  await live.pass(10 * MINUTE);
  expect(await room.table()).toBeUndefined();
  const elsewhere = room.in(live.discord.createChannel(room.server));
  expect(textOf(await elsewhere.command(room.ana, "stats"))).toContain("No finished matches");
});

test("a bot that is removed from a server keeps its match for a week, in case it is added again", async () => {
  const [kept, left] = [new Room(live), new Room(live)];
  for (const room of [kept, left]) {
    await room.press(room.ana, await room.duel(), "b2");
    live.discord.removeBot(room.server);
  }
  await live.pass(6 * DAY);
  live.discord.addBot(kept.server);
  expect(await kept.position()).toBe(".../.x./... o");
  await kept.move(kept.ben, "a1");
  await live.pass(DAY);
  expect([await kept.position(), await left.table()]).toEqual(["o../.x./... x", undefined]);
});

describe("a gateway drop", () => {
  test("with a resume delivers the press that was made meanwhile, once", async () => {
    const room = new Room(live);
    const board = await room.duel();
    const { resumes } = live.discord.connections;
    live.discord.dropConnections({ resume: true });
    expect(textOf(await room.press(room.ana, board, "b2"))).toContain("1. b2");
    expect(live.discord.connections.resumes).toBe(resumes + 1);
    expect(await room.position()).toBe(".../.x./... o");
  });

  test("without one loses that press, but neither the match nor time on its clock", async () => {
    const room = new Room(live);
    const board = await room.duel();
    live.discord.dropConnections({ resume: false });
    expect((await live.discord.press(room.ana, board, "b2")).kind).toBe("none");
    await vi.waitUntil(() => !live.bot.isHealthy(), { interval: 1 });
    await live.pass(30 * MINUTE);
    await vi.waitUntil(() => live.bot.isHealthy(), { timeout: 60_000 });
    await live.pass(9 * MINUTE);
    expect(textOf(await room.command(room.ben, "board"))).not.toContain("may claim");
    expect(textOf(await room.press(room.ana, board, "b2"))).toContain("1. b2");
  });
});

test("an interaction that is delivered twice is played and answered once", async () => {
  const room = new Room(live);
  const position = "......./......./......./...c.../......./......./....... cat";
  await room.command(room.ana, "start trap-the-cat", { side: "cat", level: "easy", position });
  await room.command(room.ana, "move", { to: "e" }, { twice: true });
  expect((await room.table()).match.moves).toHaveLength(2);
  expect(room.channel.messages).toHaveLength(2);
});

describe("a board falls back to text, with its buttons,", () => {
  async function expectTextBoard(room, board) {
    expect(pictureOf(board)).toBeUndefined();
    expect(textOf(board)).toMatch(/1\. b2.*```/s);
    expect(pictureOf(await room.press(room.ben, board, "a1"))).toBeDefined();
  }

  test("when its picture cannot be drawn", async () => {
    const room = new Room(live);
    const board = await room.duel();
    vi.spyOn(games["tic-tac-toe"].view, "picture").mockImplementationOnce(() => {
      throw new RangeError("Out of memory");
    });
    await expectTextBoard(room, await room.press(room.ana, board, "b2"));
    expect(live.logs.map(({ kind }) => kind)).toEqual(["picture"]);
  });

  test.each([50013, 40005])("when Discord refuses the picture with %i", async (code) => {
    const room = new Room(live);
    const board = await room.duel();
    live.discord.faults.inject("callback", { kind: "error", code });
    await expectTextBoard(room, await room.press(room.ana, board, "b2"));
  });
});

test("a channel whose requests hang holds up no other, and its own next answer is in time", async () => {
  const [slow, other] = [new Room(live), new Room(live)];
  const [first, second] = [await slow.duel(), await other.duel()];
  live.discord.faults.inject("callback", { kind: "delay", forMs: 4000, when: "after" });
  const { message: board } = await live.discord.press(slow.ana, first, "b2");
  const waiting = live.discord.press(slow.ben, board, "a1");
  expect((await live.discord.press(other.ana, second, "c3")).kind).toBe("update");
  expect((await waiting).kind).toBe("deferred-update");
  expect(textOf(await slow.settle(waiting))).toContain("2. a1");
});
