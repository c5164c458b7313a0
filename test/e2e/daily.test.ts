import { expect, test } from "vitest";
import { DAY } from "../../src/base/time.js";
import { games, solve } from "../../src/index.js";
import { isPrivate, textOf } from "../../src/playground/stand-in/index.js";
import { privateKeyOf } from "../../src/tables/table.js";
import { useLiveBot } from "../support/live-bot.js";
import { isOver, labelsOf, mention, Room } from "../support/room.js";

const live = useLiveBot();
const attemptOf = (member) => live.bot.parts.hall.read({ key: privateKeyOf(member.id) });

/** Day 4 was a Monday, which has the easiest board, and so the quickest searches. */
async function goToNextMonday() {
  const week = 7 * DAY;
  await live.pass(week - ((live.clock() - 4 * DAY) % week) + DAY / 2);
}

async function winDaily(room, member) {
  let board = await room.command(member, "daily");
  while (!isOver(board)) {
    const { move } = solve(games["trap-the-cat"], (await attemptOf(member)).match.position, {
      maxNodes: 1e8,
    });
    const mayEnd = labelsOf(board).includes("End it here");
    board = mayEnd ? await room.press(member, board, "End it here") : await room.tap(member, board, move);
  }
  return board;
}

test("the puzzle is private, the same for everyone, and leaves the channel free", async () => {
  await goToNextMonday();
  const room = new Room(live);
  const board = await room.command(room.ana, "daily");
  await new Room(live).command(room.ben, "daily");
  expect(isPrivate(board)).toBe(true);
  expect(textOf(board)).toMatch(/difficulty 1 of 7[\s\S]*Gato \(master\)[\s\S]*the one that counts/);
  expect((await attemptOf(room.ana)).match.opening).toBe((await attemptOf(room.ben)).match.opening);
  expect(await room.table()).toBeUndefined();

  expect(labelsOf(board)).not.toContain("Hint");
  await room.expectRefusal(() => room.command(room.ana, "hint"), /no hints or undo/);
  const typed = await room.move(
    room.ana,
    labelsOf(board).find((label) => /^[a-k]\d+$/.test(label)),
  );
  expect([isPrivate(typed), textOf(typed)]).toEqual([true, expect.stringContaining("Move 3")]);
  await room.expectRefusal(() => room.press(room.ana, board, /^move:/), /\/daily/);
  expect(textOf(await room.command(room.ana, "daily"))).toContain("Move 3");
  expect(live.discord.read(room.channel)).toEqual([]);
});

test("the first attempt gives blocks, streak, the server's table and a line to share; the rest are practice", async () => {
  await goToNextMonday();
  const room = new Room(live);
  const lost = await room.resign(room.ben, await room.command(room.ben, "daily"));
  expect(textOf(lost)).toContain("Streak: 0 days");

  const won = textOf(await winDaily(room, room.ana));
  const blocks = Math.ceil((await attemptOf(room.ana)).match.moves.length / 2);
  expect(won).toContain(`You trapped the cat with ${blocks} blocks. Streak: 1 day.`);
  expect(won).toContain(`1. ${mention(room.ana)} · ${blocks} blocks\n2. ${mention(room.ben)} · it got away`);
  expect(/```\n(.+)\n```/.exec(won)[1]).toMatch(/^Gato daily \d{4}-\d\d-\d\d \S+ trapped with \d+ blocks$/);

  const practice = await room.press(room.ana, await room.command(room.ana, "daily"), "Practise");
  expect(textOf(practice)).toContain("This is practice");
  expect(labelsOf(practice)).toContain("Hint");
  await room.resign(room.ana, practice);
  expect(textOf(await room.command(room.ana, "daily"))).toContain(
    `You trapped the cat with ${blocks} blocks`,
  );

  const monday = (await attemptOf(room.ana)).match.opening;
  await live.pass(DAY);
  expect(textOf(await room.command(room.ana, "daily"))).toMatch(
    /difficulty 2 of 7[\s\S]*the one that counts/,
  );
  expect((await attemptOf(room.ana)).match.opening).not.toBe(monday);
});
