import { expect, test } from "vitest";
import { mistakeIn } from "../../src/engine/judgement.js";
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

const proven = (advantage) => ({ proven: true, advantage, move: "b2" });
const guessed = (advantage) => ({ proven: false, advantage, move: "b2" });

test.each([
  ["a win turned into a draw", proven(1), proven(0), "win"],
  ["a win turned into a loss", proven(1), proven(1), "win"],
  ["a draw turned into a loss", proven(0), proven(1), "draw"],
  ["a win kept", proven(1), proven(-1), undefined],
  ["a loss that was one already", proven(-1), proven(1), undefined],
  ["a level guess turned into a proven loss", guessed(0), proven(1), "unproven"],
  ["a small fall between guesses", guessed(0.2), guessed(0.1), undefined],
])("the cost of %s", (_, before, after, cost) => {
  expect(mistakeIn("a1", before, after)?.cost).toBe(cost);
  expect(mistakeIn("b2", before, after)).toBeUndefined();
});
