import { expect, test } from "vitest";
import { textOf } from "../../src/playground/stand-in/index.js";
import { useLiveBot } from "../support/live-bot.js";
import { labelsOf, mention, Room } from "../support/room.js";

const live = useLiveBot();

test("in Reversi a side with no move is skipped, with nothing to press", async () => {
  const room = new Room(live);
  await room.duel("reversi");
  const board = await room.alternate("d3 c3 b3 b2 f5 a3 a1 c1");
  expect(textOf(board)).toContain(`White to move**: ${mention(room.ben)}`);
  expect(textOf(board)).toContain("Black has no move, and is skipped.");
  await room.tap(room.ben, board, "e3");
  expect((await room.table()).match.moves.slice(-2)).toEqual(["c1", "e3"]);
});

test("in Checkers a member who tries to avoid a capture is told why, and which to play", async () => {
  const room = new Room(live);
  await room.duel("checkers");
  const board = await room.alternate("11-15 22-18");
  expect(textOf(board)).toContain("Black must capture.");
  expect(labelsOf(board)).toContain("e5xc3");
  await room.expectRefusal(() => room.move(room.ana, "b6 to a5"), /Capturing is compulsory.*`e5xc3`/);
  expect(textOf(await room.move(room.ana, "15x22"))).toContain("Black 12, White 11");
});
