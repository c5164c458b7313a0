import { expect, test } from "vitest";
import { replay } from "../../src/engine/match.js";
import { chooseMove, games, solve } from "../../src/index.js";

const ticTacToe = games["tic-tac-toe"];
const record = {
  options: {},
  seed: 1,
  opening: ".../.../... x",
  seats: [],
  moves: ["a1", "a2", "b1", "b2", "c1"],
};

test("replaying a record gives its position and outcome", () => {
  const match = replay(ticTacToe, record);
  expect(ticTacToe.formatPosition(match.position)).toBe("xxx/oo./... o");
  expect(ticTacToe.formatPosition(match.previous)).toBe("xx./oo./... x");
  expect(match.outcome).toEqual({ winner: "x", reason: "three-in-a-row" });
});

test("a record that breaks the rules does not replay", () => {
  expect(() => replay(ticTacToe, { ...record, moves: ["a1", "a1"] })).toThrow(/"a1" is not a legal move/);
  expect(() => replay(ticTacToe, { ...record, opening: "xxx/xxx/xxx x" })).toThrow(/opening/);
});

test("the level is medium and the budget the game's own unless given", () => {
  const position = ticTacToe.setup();
  for (let seed = 0; seed < 20; seed++) {
    expect(chooseMove(ticTacToe, position, { seed })).toBe(
      chooseMove(ticTacToe, position, { seed, level: "medium" }),
    );
  }
  expect(solve(ticTacToe, position)).toMatchObject({ solved: true, winner: null });
  expect(() => solve(ticTacToe, position, { maxNodes: Number.NaN })).toThrow(/maxNodes/);
});
