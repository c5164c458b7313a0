import fc from "fast-check";
import { expect, test } from "vitest";
import { shownRating, skillsAfter } from "../../src/store/ratings.js";

const skill = fc.record({
  mu: fc.integer({ min: -200, max: 800 }).map((tenths) => tenths / 10),
  sigma: fc.integer({ min: 30, max: 833 }).map((hundredths) => hundredths / 100),
});

test("a winner's number never falls, and a loser's never rises", () => {
  fc.assert(
    fc.property(skill, skill, (winner, loser) => {
      const [won, lost] = skillsAfter([winner, loser], "win");
      expect(shownRating(won)).toBeGreaterThanOrEqual(shownRating(winner));
      expect(shownRating(lost)).toBeLessThanOrEqual(shownRating(loser));
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test("the order of the players makes no difference", () => {
  const [strong, weak] = [
    { mu: 31, sigma: 3 },
    { mu: 22, sigma: 7 },
  ];
  const shown = (skills, result) => skillsAfter(skills, result).map(shownRating);
  expect(shown([strong, weak], "loss")).toEqual(shown([weak, strong], "win").reverse());
  expect(shown([strong, weak], "draw")).toEqual(shown([weak, strong], "draw").reverse());
});
