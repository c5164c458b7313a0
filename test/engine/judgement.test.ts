import { expect, test } from "vitest";
import { agreesToDraw, mistakeIn } from "../../src/engine/judgement.js";

const proven = (advantage) => ({ proven: true, turn: "x", advantage, move: "b2" });
const guessed = (advantage) => ({ proven: false, turn: "x", advantage, move: "b2" });

test.each([
  ["a win turned into a draw", proven(1), proven(0), "win"],
  ["a win turned into a loss", proven(1), proven(1), "win"],
  ["a draw turned into a loss", proven(0), proven(1), "draw"],
  ["a win kept", proven(1), proven(-1), undefined],
  ["a loss that was one already", proven(-1), proven(1), undefined],
  ["a level guess turned into a proven loss", guessed(0), proven(1), "unproven"],
  ["a small fall between guesses", guessed(0.2), guessed(0.1), undefined],
])("the cost of %s", (_, before, after, cost) => {
  expect(mistakeIn("a1", before, { ...after, turn: "o" }, true)?.cost).toBe(cost);
  expect(mistakeIn("a1", before, { ...after, advantage: -after.advantage }, true)?.cost).toBe(cost);
  expect(mistakeIn("b2", before, after, true)).toBeUndefined();
});

test("a guess must fall twice as far where there is no draw between a win and a loss", () => {
  const costWith = (hasDraws) => mistakeIn("a1", guessed(0.5), guessed(0), hasDraws)?.cost;
  expect([costWith(true), costWith(false)]).toEqual(["unproven", undefined]);
});

test.each([
  [proven(0), true],
  [proven(-1), false],
  [guessed(0.3), true],
  [guessed(0), false],
  [{ ...guessed(-0.5), stalled: true }, true],
])("with the member's turn judged %j, the bot agrees to a draw: %s", (judgement, agrees) => {
  expect(agreesToDraw(judgement)).toBe(agrees);
});

test("a game that judges chances has its moves graded by the chance given away", () => {
  const gradeAt = (chance) =>
    mistakeIn("a1", { ...guessed(0), chance: 0.5 }, { ...guessed(0), turn: "o", chance }, true)?.grade;
  expect([0.54, 0.56, 0.61, 0.7].map(gradeAt)).toEqual([undefined, "inaccuracy", "mistake", "blunder"]);
});
