import { expect, test } from "vitest";
import { buttonsOf, textOf } from "../../src/playground/stand-in/index.js";
import { useLiveBot } from "../support/live-bot.js";
import { mention, Room } from "../support/room.js";

const live = useLiveBot();

test("each kind of bad move has its own private sentence and changes nothing", async () => {
  const room = new Room(live);
  const { ana, ben, cleo } = room;
  await room.expectRefusal(() => room.move(ana, "b2"), /no match in this channel.*\/start/);
  const first = await room.duel();
  const board = await room.press(ana, first, "b2");

  await room.expectRefusal(() => room.move(ben, "b2"), /`b2` is taken/);
  await room.expectRefusal(() => room.move(ben, "d4"), /off the board.*a to c.*1 to 3/);
  await room.expectRefusal(() => room.move(ben, "banana"), /not a move.*Type a cell/);
  await room.expectRefusal(() => room.move(ana, "a1"), `not your turn. Wait for ${mention(ben)}`);
  await room.expectRefusal(() => room.press(ana, board, "a1"), /not your turn/);
  await room.expectRefusal(() => room.move(cleo, "a1"), /not playing in this match/);
  await room.expectRefusal(() => room.press(cleo, board, "a1"), /not playing in this match/);
  await room.expectRefusal(() => room.press(cleo, board, "Resign"), /not playing in this match/);
  await room.expectRefusal(() => room.press(ben, first, "a1"), /earlier board/);

  await room.alternate("a1 b1 a2 b3", ben);
  await room.expectRefusal(() => room.move(ben, "c3"), /match is over/);
  await room.expectRefusal(() => room.press(ben, board, "c3"), /match is over/);
});

test("a button of an earlier match does nothing to the next one, even at the same move", async () => {
  const room = new Room(live);
  const old = await room.command(room.ana, "start tic-tac-toe");
  await room.command(room.ana, "restart");
  const refusal = await room.expectRefusal(() => room.press(room.ana, old, "b2"), /earlier board/);
  expect(textOf(await room.press(room.ana, refusal, "Show the board"))).toContain("Move 1");
});

test.each([
  ["trap-the-cat", "...../...../..c../...../..... cat", "a1"],
  ["morris", "xox/..o/ox. x", "b3-a2"],
  ["morris", "xox/..o/ox. x", "b2"],
  ["atrapados", "x.o.. x", "e1"],
  ["cat-and-mice", "--...--/--...--/......./...c.../mmmmmmm/--mmm--/--mmm-- cat", "d4-d2"],
  ["cat-and-mice", "--...--/--...--/......./...c.../mmmmmmm/--mmm--/--mmm-- mice", "d5-d3"],
])("%s explains its own bad move: %s, %s", async (game, position, move) => {
  const room = new Room(live);
  await room.command(room.ana, `start ${game}`, { opponent: room.ana, position });
  const answer = await room.expectRefusal(() => room.move(room.ana, move), /\w\. \w/);
  expect(textOf(answer)).not.toMatch(/no match|can read|undefined/);
});

test("of the thousands of chains that can end on one point, the shortest are named", async () => {
  const room = new Room(live);
  const position = "--...--/--...--/.mcm.m./mmmmmmm/.m.m.m./--...--/--...-- cat";
  await room.command(room.ana, "start cat-and-mice", { opponent: room.ana, position });
  const answer = await room.expectRefusal(() => room.move(room.ana, "e5"), /Type `c3-e5`, `c3-e3-e5`/);
  expect(textOf(answer).match(/`c3-/g)).toHaveLength(8);
});

test.each([
  ["tic-tac-toe", { position: "xxx/ooo/... x" }, /Both sides have three/],
  ["tic-tac-toe", { position: "xxx/oo./... o" }, /already over/],
  ["tic-tac-toe", { position: "hello" }, /not a position.*`\.\.\.\/\.\.\.\/\.\.\. x`/],
  ["trap-the-cat", { size: 5, blocks: 30 }, /12/],
  ["trap-the-cat", { size: 5, position: "...../...../..c../...../..... cat" }, /either `position` or `size`/],
  ["atrapados", { gaps: "3 nine" }, /`3 4 5`/],
])("/start %s refuses %j", async (game, options, wording) => {
  const room = new Room(live);
  await room.expectRefusal(() => room.command(room.ana, `start ${game}`, options), wording);
});

test("text over 200 characters is refused even if Discord lets it through", async () => {
  const room = new Room(live);
  const unchecked = { unchecked: true };
  const long = `b2${" ".repeat(199)}`;
  await room.expectRefusal(
    () => room.command(room.ana, "start morris", { position: long }, unchecked),
    /200 characters/,
  );
  await room.duel();
  await room.expectRefusal(() => room.command(room.ana, "move", { to: long }, unchecked), /200 characters/);
  expect(textOf(await room.move(room.ana, long.slice(0, 200)))).toContain("1. b2");
});

test("what a member types is never sent back", async () => {
  const room = new Room(live);
  await room.duel();
  const answer = await room.expectRefusal(
    () => room.move(room.ana, "@everyone **[x](https://example.com)**"),
    /not a move/,
  );
  expect(textOf(answer)).not.toMatch(/everyone|example/);
});

test("a button that this version does not know is still answered", async () => {
  const room = new Room(live);
  const board = await room.duel();
  for (const custom_id of ["constructor", "move:", "teleport:c:abc:0:b2", "thread:morris"]) {
    const button = { ...buttonsOf(board)[0], custom_id };
    await room.expectRefusal(
      () => room.press(room.ana, board, button),
      /does not know|earlier board|over an hour old/,
    );
  }
});
