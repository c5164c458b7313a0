import { expect, test } from "vitest";
import { SECOND } from "../../src/base/time.js";
import { isPrivate, textOf } from "../../src/playground/stand-in/index.js";
import { useLiveBot } from "../support/live-bot.js";
import { Room } from "../support/room.js";

const live = useLiveBot({ limits: { maxLive: 2, burst: 5, perSecond: 0.01, maxUnanswered: 8 } });

test("past the cap on live matches a new one is refused, even when several ask at once, and play goes on", async () => {
  const rooms = [1, 2, 3].map(() => new Room(live));
  const answers = await Promise.all(rooms.map((room) => room.command(room.ana, "start tic-tac-toe")));
  expect(answers.map(isPrivate)).toEqual([false, false, true]);
  expect(textOf(answers[2])).toContain("limit of 2 live matches");
  const [first, second, third] = rooms;
  expect(isPrivate(await first.command(first.ana, "restart"))).toBe(false);
  await second.resign(second.ana, answers[1]);
  expect(isPrivate(await third.command(third.ana, "start tic-tac-toe"))).toBe(false);
});

test("a member past their rate is refused, others are not, and the allowance comes back", async () => {
  const room = new Room(live);
  for (let count = 0; count < 5; count++)
    expect(textOf(await room.command(room.ana, "stats"))).toContain("The record");
  await room.expectRefusal(() => room.command(room.ana, "stats"), /too many actions/);
  expect(textOf(await room.command(room.ben, "stats"))).toContain("The record");
  await live.pass(100 * SECOND);
  expect(textOf(await room.command(room.ana, "stats"))).toContain("The record");
});

test("with too many interactions unanswered, the rest are told that Gato is busy", async () => {
  const room = new Room(live);
  live.discord.faults.inject("callback", { kind: "delay", forMs: 500, when: "after" }, 8);
  const members = Array.from({ length: 12 }, () => live.discord.createMember());
  const texts = (await Promise.all(members.map((member) => room.command(member, "stats")))).map(textOf);
  expect(texts.filter((text) => text.includes("Gato is busy"))).toHaveLength(4);
  expect(textOf(await room.command(room.ana, "stats"))).toContain("The record");
});
