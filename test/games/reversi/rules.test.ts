import { describe, expect, test } from "vitest";
import { sequences } from "../../../bench/deep/counts.js";
import { boardOf } from "../../../src/games/reversi/bot.js";
import { reversi as game } from "../../../src/games/reversi/index.js";
import { playthrough } from "../../../src/kit/playthrough.js";
import { wordsOf } from "../../support/words.js";

const read = (text) => game.parsePosition(text).value;
const after = (moves) => moves.split(" ").reduce(game.play, game.setup());

/** The discs that a move turns, found by walking from cell to cell. */
function turnedBy({ rows }, symbol, row, column) {
  if (rows[row][column] !== ".") return 0;
  let total = 0;
  for (const down of [-1, 0, 1]) {
    for (const across of [-1, 0, 1]) {
      const at = (steps) => rows[row + steps * down]?.[column + steps * across];
      let steps = 1;
      while (at(steps) === (symbol === "x" ? "o" : "x")) steps++;
      if (at(steps) === symbol) total += steps - 1;
    }
  }
  return total;
}

describe("the rules", () => {
  test("give the known numbers of move sequences", () => {
    const counts = [1, 2, 3, 4, 5, 6, 7].map((length) => sequences(boardOf(game.setup()), length));
    expect(counts).toEqual([4, 12, 56, 244, 1396, 8200, 55_092]);
  });

  test("agree with a plain walk along each line", () => {
    for (const position of [1, 2, 3].flatMap((seed) => playthrough(game, game.setup(), seed))) {
      const symbol = position.turn === "black" ? "x" : "o";
      const discs = ({ rows }) => rows.join("").split(symbol).length - 1;
      const expected = [..."abcdefgh"].flatMap((letter, column) =>
        position.rows.map((_, row) => [`${letter}${row + 1}`, turnedBy(position, symbol, row, column)]),
      );
      const found = game
        .moves(position)
        .map((move) => [move, discs(game.play(position, move)) - discs(position) - 1]);
      expect(found).toEqual(expected.filter(([, turned]) => turned > 0));
    }
  });

  test("skip a side with no move, and say why", () => {
    const position = after("d3 c3 b3 b2 f5 a3 a1 c1");
    expect(position.turn).toBe("white");
    expect(game.view.notices(position, wordsOf(game))).toContain("Black has no move, and is skipped.");
    expect(game.view.notices(game.play(position, game.moves(position)[0]), wordsOf(game))).toHaveLength(1);
  });

  test("end when neither side can move, even with empty cells left", () => {
    const wipedOut = after("e6 f4 e3 f6 g5 d6 e7 f5 c5");
    expect(game.outcome(wipedOut)).toEqual({ winner: "black", reason: "more-discs" });
    expect(game.view.notices(wipedOut, wordsOf(game))).toEqual(["Discs: Black 13, White 0."]);
    const even = read(`${"xxxxxxxx/".repeat(4)}${"oooooooo/".repeat(3)}oooooooo white`);
    expect(game.outcome(even)).toEqual({ winner: null, reason: "equal-discs" });
  });
});

describe("typed text", () => {
  test.each(["D3", "3d", "3 4", "(3, 4)", "ｄ３"])("%s is d3", (text) => {
    expect(game.parseMove(game.setup(), text)).toEqual({ ok: true, value: "d3" });
  });

  test.each([
    ["a1", { reason: "turns-nothing", moves: ["c4", "d3", "e6", "f5"] }],
    ["d4", { reason: "taken", cell: "d4" }],
    ["i1", { reason: "off-board" }],
    ["pass", { reason: "unreadable-move" }],
  ])("%s is refused", (text, fault) => {
    expect(game.parseMove(game.setup(), text)).toMatchObject({ ok: false, ...fault });
  });

  test("an impossible position is refused with the reason", () => {
    const hollow = game.formatPosition(game.setup()).replace("ox", ".x");
    expect(game.parsePosition(hollow)).toMatchObject({ reason: "empty-centre", cell: "d4" });
    const skipped = game.formatPosition(after("d3 c3 b3 b2 f5 a3 a1 c1")).replace("white", "black");
    expect(game.parsePosition(skipped)).toMatchObject({ reason: "wrong-turn", side: "white" });
  });
});

test("the picture marks the last move, what it turned, and each legal move", () => {
  const frame = { previous: game.setup(), lastMove: "d3", position: after("d3"), caption: "" };
  const keys = game.view.picture(frame).stamps.map(({ sprite }) => sprite.key);
  expect(keys.filter((key) => /last move|turned|tag|score/.test(key)).join()).toMatch(
    /^[^,]*last move[^,]*,[^,]*turned[^,]*,.*tag c3.*tag c5.*tag e3.*score 4 1$/,
  );
});
