import { describe, expect, it } from "vitest";
import { lemmasOf, provesEscape } from "../../../bench/solver/certificate.js";
import { winnerOf } from "../../../bench/solver/winner.js";
import { trapTheCat as game } from "../../../src/games/trap-the-cat/index.js";
import { SIZES } from "../../../src/games/trap-the-cat/setup.js";

const range = (length) => Array.from({ length }, (_, index) => index);

describe.each(SIZES)("the dealer, on size %i,", (size) => {
  it("deals the trapper boards that the solver wins", () => {
    for (const seed of range(25))
      expect(winnerOf(game.dealer.winnable({ size }, "trapper", seed))).toBe("trapper");
  });

  it("deals the cat boards whose escape checks by the rules alone", () => {
    for (const seed of range(8)) {
      const opening = game.dealer.winnable({ size }, "cat", seed);
      expect(provesEscape(opening, lemmasOf(opening))).toBe(true);
    }
  });

  it.each(game.sides)("hardly ever deals the %s a board twice", (side) => {
    const boards = range(1000).map((seed) => game.formatPosition(game.dealer.winnable({ size }, side, seed)));
    expect(new Set(boards).size).toBeGreaterThanOrEqual(size === 11 ? 1000 : 990);
  });
});

it("leaves the board to chance when blocks are given", () => {
  expect(game.dealer.winnable({ blocks: 8 }, "trapper", 1)).toBeUndefined();
});
