import { expect, test } from "vitest";
import { chooseMove, games } from "../../src/index.js";
import { pictureOf, textOf } from "../../src/playground/stand-in/index.js";
import { useLiveBot } from "../support/live-bot.js";
import { isOver, Room } from "../support/room.js";

const live = useLiveBot();
const game = games["cat-and-mice"];

test("a short match is played by taps, is rated, and has a proven review", async () => {
  const room = new Room(live);
  let board = await room.ratedDuel("cat-and-mice", { short: true });
  while (!isOver(board)) {
    const { position } = (await room.table()).match;
    const [member, level] = position.turn === "cat" ? [room.ana, "easy"] : [room.ben, "master"];
    board = await room.tap(member, board, chooseMove(game, position, { level }));
  }
  expect(textOf(board)).toMatch(/The mice win.*Three mice reached the cheese/);
  expect((await room.table()).ratingChanges).toHaveLength(2);
  expect(textOf(await room.press(room.ana, board, "Review"))).toMatch(/No move threw away[\s\S]*Proven/);
});

test("a chain is built by taps, and drawn as it grows", async () => {
  const room = new Room(live);
  const position = "--...--/--...--/..cm.../....m../......./--mmm--/--mmm-- cat";
  const board = await room.command(room.ana, "start cat-and-mice", { opponent: room.ana, position });
  const jumped = await room.press(room.ana, board, "e3…");
  expect(textOf(jumped)).toContain("So far: c3-e3.");
  expect(pictureOf(jumped).bytes.equals(pictureOf(board).bytes)).toBe(false);
  await room.press(room.ana, jumped, "e5");
  expect((await room.table()).match.moves).toEqual(["c3-e3-e5"]);
});

test("the rules of a short match are shown on its own board", async () => {
  const room = new Room(live);
  const board = await room.command(room.ana, "start cat-and-mice", { opponent: room.ana, short: true });
  expect(pictureOf(await room.ask(room.ana, board, "Rules")).alt).toContain("Five rows of five points");
});
