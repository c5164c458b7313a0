import { expect, test } from "vitest";
import { features } from "../../commands/index.js";
import { games, solve } from "../../src/index.js";
import { isPrivate, isSilent, textOf, unknownUsersIn } from "../../src/playground/stand-in/index.js";
import { win } from "../store/support.js";
import { useLiveBot } from "../support/live-bot.js";
import { isOver, labelsOf, mention, Room } from "../support/room.js";

const medalsOf = new Map();
const medals = {
  name: "medals",
  words: {},
  serve: () => ({
    profile: async (memberId) => medalsOf.get(memberId) ?? [],
    forget: async (memberId) => void medalsOf.delete(memberId),
  }),
};
const live = useLiveBot({ features: [...features, medals] });

test("a rated match shows the change, and then counts in /stats and /leaderboard", async () => {
  const room = new Room(live);
  expect(textOf(await room.ratedDuel())).toContain("rated");
  const { ana, ben, cleo } = room;
  const final = textOf(await room.alternate("a1 a2 b1 b2 c1"));
  expect(final).toContain(
    "(+9)\n-# the opponent has met few others, so it counts less · provisional, needs 3 more",
  );
  const rating = new RegExp(`${mention(ana)} \\d+ → \\*\\*(\\d+)`).exec(final)[1];

  expect(textOf(await room.command(cleo, "stats", { member: ana }))).toContain(
    `**Tic-tac-toe**: 1 win, 0 draws, 0 losses · streak 1 · rating ${rating}? · provisional, needs 3 more opponents`,
  );
  const leaderboard = await room.command(ben, "leaderboard", { game: "tic-tac-toe" });
  expect(textOf(leaderboard)).toContain(`**1.** ${mention(ana)} · **${rating}?** · 1 match`);
  expect(textOf(leaderboard)).toContain(`${mention(ben)}, you are number 2 of 2`);
  expect(textOf(leaderboard)).toContain("needs 3 more opponents");
  expect([isSilent(leaderboard), unknownUsersIn(leaderboard)]).toEqual([true, []]);
  expect(textOf(await room.command(cleo, "leaderboard"))).toMatch(/all games[\s\S]*no rated match here/);
  expect(textOf(await room.command(ana, "leaderboard", { game: "morris" }))).toContain("Nobody is rated");
  expect(textOf(await new Room(live).command(ana, "leaderboard"))).toContain("Nobody is rated");
});

test("a match from a given position, against yourself or against the bot is not rated", async () => {
  const room = new Room(live);
  for (const start of [
    () => room.duel("tic-tac-toe", { position: "xx./oo./... x", rated: undefined }),
    () => room.duel("atrapados", { gaps: "1", rated: undefined }),
    () => room.command(room.ana, "start morris", { opponent: room.ana }),
    () => room.command(room.ana, "start tic-tac-toe"),
  ]) {
    expect(textOf(await room.resign(room.ana, await start()))).not.toMatch(/rated|→/);
  }
  expect(textOf(await room.command(room.ana, "leaderboard"))).toContain("Nobody is rated");
});

test("only an unassisted win from the usual start counts as beating a level", async () => {
  const room = new Room(live);
  async function beat(level, withHint) {
    let board = await room.command(room.ana, "start morris", { level, side: "x" });
    if (withHint) await room.command(room.ana, "hint");
    while (!isOver(board))
      board = await room.move(room.ana, solve(games.morris, (await room.table()).match.position).move);
    return textOf(await room.command(room.ana, "stats"));
  }
  expect(await beat("hard", false)).toContain("highest level beaten: hard");
  expect(await beat("master", true)).toContain(
    "2 wins, 0 draws, 0 losses · streak 2 · highest level beaten: hard",
  );
});

test("the leaderboard is paged, and whoever else turns it gets their own copy", async () => {
  const room = new Room(live);
  const hall = { guildId: room.server.id };
  for (let count = 0; count < 11; count++)
    await win(live.store.journal, room.ana.id, live.discord.createMember().id, hall);
  const first = await room.command(room.ana, "leaderboard");
  expect(textOf(first).match(/^\*\*\d+\.\*\*/gm)).toHaveLength(10);
  expect(labelsOf(first)).toEqual(["Next"]);
  const theirs = await room.press(room.cleo, first, "Next");
  expect(isPrivate(theirs)).toBe(true);
  const spare = await room.command(room.ana, "leaderboard");
  const second = await room.press(room.ana, first, "Next");
  expect(second.id).toBe(first.id);
  expect(textOf(second).match(/^\*\*\d+\.\*\*/gm)).toHaveLength(2);
  expect(textOf(second)).toMatch(/number 1 of 12[\s\S]*Page 2 of 2/);

  for (const { memberId } of (
    await live.store.records.leaderboard({ ...hall, memberId: "", offset: 9, limit: 3 })
  ).standings) {
    await live.store.records.erase(memberId);
  }
  const shrunk = await room.press(room.ana, spare, "Next");
  expect(textOf(shrunk).match(/^\*\*\d+\.\*\*/gm)).toHaveLength(9);
});

test("the leaderboard is shown only to its reader where games may not start", async () => {
  const room = new Room(live);
  const allowed = live.discord.createChannel(room.server, "games");
  await room.command(room.manager, "settings server", { "allow-channel": allowed });
  expect(isPrivate(await room.command(room.ana, "leaderboard"))).toBe(true);
  expect(isPrivate(await room.in(allowed).command(room.ana, "leaderboard"))).toBe(false);
});

test("/stats has other features' lines, on as many pages as they need, and erasing tells those features", async () => {
  const room = new Room(live);
  const medals = Array.from({ length: 30 }, (_, index) => `Medal ${index}`.padEnd(100, "!"));
  medalsOf.set(room.ana.id, medals);
  const first = await room.command(room.ana, "stats");
  const second = await room.press(room.ana, first, "Next");
  expect((textOf(first) + textOf(second)).match(/Medal \d+!+/g)).toEqual(medals);
  await room.press(room.ana, await room.command(room.ana, "settings erase"), "Erase my records");
  expect(textOf(await room.command(room.ana, "stats"))).not.toContain("Medal");
});

test("erasing takes a confirmation, and leaves the opponent's record", async () => {
  const room = new Room(live);
  await room.ratedDuel();
  const final = await room.alternate("a1 a2 b1 b2 c1");
  await room.press(room.ana, await room.command(room.ana, "settings erase"), "Keep them");
  expect(textOf(await room.command(room.ana, "stats"))).toContain("1 win");

  await room.press(room.ana, await room.command(room.ana, "settings erase"), "Erase my records");
  expect(textOf(await room.command(room.ana, "stats"))).toContain("No finished matches");
  expect(textOf(await room.command(room.ben, "leaderboard"))).not.toContain(room.ana.id);
  expect(textOf(await room.command(room.ben, "stats"))).toContain("1 loss");
  expect(textOf(await room.command(room.ben, "review"))).toContain("X: a former player");
  await room.expectRefusal(() => room.press(room.ben, final, "Play again"), /no longer on record/);
});

test.for(["ana", "ben"])("erasing withdraws a waiting challenge that names %s", async (name) => {
  const room = new Room(live);
  await room.command(room.ana, "start tic-tac-toe", { opponent: room.ben });
  expect((await room.table()).kind).toBe("challenge");
  await room.press(room[name], await room.command(room[name], "settings erase"), "Erase my records");
  expect(await room.table()).toBeUndefined();
});
