import { describe, expect, test } from "vitest";
import { MINUTE } from "../../src/base/time.js";
import { liveControlsOf, textOf } from "../../src/playground/stand-in/index.js";
import { LiveBot, useLiveBot } from "../support/live-bot.js";
import { Room } from "../support/room.js";

const live = useLiveBot();

const FAULTS = [
  ["a short 429", { kind: "rate-limit", retryAfterMs: 50 }],
  ["a 429 of an hour", { kind: "rate-limit", retryAfterMs: 60 * MINUTE }],
  ["a 500", { kind: "server-error" }],
  ["a 502 after it took effect", { kind: "server-error", status: 502, when: "after" }],
  ["a connection that is cut", { kind: "hang", forMs: 20 }],
  ["a time-out after it took effect", { kind: "hang", when: "after" }],
];

const showing = (room, text) => room.channel.messages.filter((message) => textOf(message).includes(text));

/** Runs `act` with the next request on the route spoiled, and waits for all that follows from it. */
async function spoiling(route, fault, act) {
  const { discord } = live;
  discord.requests.length = 0;
  discord.faults.inject(route, fault);
  const answered = act();
  const { status } = await discord.waitForRequest(route);
  expect(status === 0 || status >= 429).toBe(true);
  await live.idle();
  // An answer that never comes is given up by the stand-in in its own time.
  answered.catch(() => {});
}

/** Ends the match too, so that its reminder cannot take a later test's fault. */
async function expectPlayGoesOn(room, position, mover) {
  expect(await room.position()).toBe(position);
  const board = await room.command(room.cleo, "board");
  const next = await room.press(mover, board, "c3");
  expect(textOf(next)).toMatch(/\d\. c3/);
  await room.resign(mover, next);
}

describe.each(FAULTS)("after %s", (_, fault) => {
  const isGivenUp = fault.retryAfterMs > MINUTE;

  test("on the answer to a button, the move stands once and is shown", async () => {
    const room = new Room(live);
    const board = await room.duel();
    await spoiling("callback", fault, () => live.discord.press(room.ana, board, "b2"));
    expect(textOf(live.discord.current(board))).toContain("1. b2");
    await expectPlayGoesOn(room, ".../.x./... o", room.ben);
  });

  test.each([
    ["edit-reply", 0],
    ["edit-message", 16 * MINUTE],
  ])("on %s, the old board is retired or harmless", async (route, age) => {
    const room = new Room(live);
    await room.command(room.manager, "settings server", { "idle-minutes": 60 });
    await room.command(room.ana, "settings me", { pings: false });
    const old = await room.duel();
    await live.pass(age);
    await spoiling(route, fault, () => live.discord.command(room.ana, room.channel, "move", { to: "b2" }));
    expect(showing(room, "1. b2")).toHaveLength(1);
    if (!isGivenUp) expect(liveControlsOf(live.discord.current(old))).toEqual([]);
    await room.expectRefusal(() => room.press(room.ben, old, "a1"), /earlier board/);
    await expectPlayGoesOn(room, ".../.x./... o", room.ben);
  });

  test.each([
    ["follow-up", ["SendMessages"]],
    ["create-message", []],
  ])("on %s, a reminder is never doubled, and the win can be claimed", async (route, denied) => {
    const room = new Room(live);
    live.discord.denyBot(room.channel, denied);
    await room.duel();
    await spoiling(route, fault, () => live.pass(10 * MINUTE));
    await live.bot.sweep();
    const isRetried = route === "create-message" || fault.kind === "rate-limit";
    const arrives = fault.when === "after" || (isRetried && !isGivenUp);
    expect(room.channel.messages.filter(({ pinged }) => pinged.includes(room.ana.id))).toHaveLength(
      arrives ? 1 : 0,
    );
    expect(textOf(room.latest)).toContain("may claim the win");
    await expectPlayGoesOn(room, ".../.../... x", room.ana);
  });

  test("on create-thread, the member is told, and no second thread is made", async () => {
    const room = new Room(live);
    await room.duel();
    const offer = await room.command(room.cleo, "start morris");
    await spoiling("create-thread", fault, () => live.discord.press(room.cleo, offer, /^thread:/));
    expect(showing(room, "Your game is in").length + showing(room, "could not open").length).toBe(1);
    expect(live.discord.threadsOf(room.channel).length).toBeLessThan(2);
    await expectPlayGoesOn(room, ".../.../... x", room.ana);
  });
});

test("with every route failing for a while, moves are kept, and /board shows them afterwards", async () => {
  const room = new Room(live);
  const board = await room.duel();
  live.discord.faults.injectBy(() => ({ kind: "server-error", status: 503 }));
  expect((await live.discord.press(room.ana, board, "b2")).kind).toBe("none");
  await live.idle();
  live.discord.faults.clear();
  await room.expectRefusal(() => room.press(room.ben, board, "a1"), /earlier board/);
  expect(textOf(live.discord.current(board))).toContain("1. b2");
  await expectPlayGoesOn(room, ".../.x./... o", room.ben);
});

test.each(["gateway", "put-commands"])("the bot starts through a 429 and a 5xx on %s", async (route) => {
  const starting = new LiveBot();
  await starting.open((discord) => {
    discord.faults.inject(route, { kind: "rate-limit" });
    discord.faults.inject(route, { kind: "server-error" }, 2);
  });
  try {
    const statuses = starting.discord.requests.filter((each) => each.route === route);
    expect(statuses.map(({ status }) => status).slice(0, 4)).toEqual([429, 500, 500, 200]);
    expect(textOf(await new Room(starting).duel())).toContain("Move 1");
  } finally {
    await starting.close();
  }
});
