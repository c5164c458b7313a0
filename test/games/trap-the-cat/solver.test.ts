import { describe, expect, it } from "vitest";
import { lemmasOf, provesEscape } from "../../../bench/solver/certificate.js";
import { crossCheck, crowdedPosition } from "../../../bench/solver/cross-check.js";
import { exhaustiveWinner } from "../../../bench/solver/exhaustive.js";
import { winnerOf } from "../../../bench/solver/winner.js";
import { solve } from "../../../src/engine/search.js";
import { fieldOf, moveAt } from "../../../src/games/trap-the-cat/field.js";
import { trapTheCat as game } from "../../../src/games/trap-the-cat/index.js";
import { SIZES } from "../../../src/games/trap-the-cat/setup.js";
import { Countdown } from "../../../src/games/trap-the-cat/solver/endgame.js";
import { EMPTY_BOARD, trapsIn, trapsWith } from "./boards.js";

describe("against exhaustive search", () => {
  it.each([5, 7, 9, 11])("finds the same winner on size %i", (size) => {
    const sample = { size, positions: 600, fewestFree: 6, mostFree: 14, maxPositions: 1e6 };
    const { agreed, disagreed, skipped } = crossCheck(sample);
    expect({ disagreed, skipped }).toEqual({ disagreed: [], skipped: 0 });
    const counts = Object.values(agreed).flatMap(Object.values);
    expect(Math.min(...counts)).toBeGreaterThan(30);
  });

  it("gives a move that keeps the result", () => {
    for (let seed = 0; seed < 100; seed++) {
      const position = crowdedPosition(7, 12, seed);
      if (game.outcome(position)) continue;
      const { winner, move } = solve(game, position);
      const next = game.play(position, move);
      expect(winner).toBe(exhaustiveWinner(position, 1e6));
      expect(game.outcome(next)?.winner ?? exhaustiveWinner(next, 1e6)).toBe(winner);
    }
  });

  it("counts the fewest blocks that trap the cat", () => {
    const lengths = new Set();
    for (let seed = 0; seed < 60; seed++) {
      const position = { ...crowdedPosition(9, 6, seed), turn: "trapper" };
      const field = fieldOf(position.rows);
      const trap = new Countdown(field).quickestTrap(field);
      expect(trap?.blocks).toBe([1, 2, 3, 4, 5, 6].find((blocks) => trapsIn(position, blocks)));
      if (trap) expect(trapsWith(position, moveAt(field, trap.first), trap.blocks)).toBe(true);
      lengths.add(trap?.blocks);
    }
    expect(lengths.size).toBeGreaterThan(3);
  });
});

describe("the empty board", () => {
  const lemmas = lemmasOf(EMPTY_BOARD);

  it("is won by the cat, with a proof that checks by the rules alone", () => {
    expect(solve(game, EMPTY_BOARD)).toMatchObject({ solved: true, winner: "cat" });
    expect(provesEscape(EMPTY_BOARD, lemmas)).toBe(true);
  });

  it("has a checker that refuses a broken proof", () => {
    const last = lemmas.at(-1);
    const neighboursOnly = { ...last, carrier: new Set([49, 50, 59, 61, 71, 72]) };
    expect(provesEscape(EMPTY_BOARD, [...lemmas.slice(0, -1), neighboursOnly])).toBe(false);
    expect(provesEscape(EMPTY_BOARD, lemmas.slice(1))).toBe(false);
    expect(provesEscape(game.setup({ blocks: 30 }), lemmas)).toBe(false);
  });
});

describe("budgets", () => {
  it.each([0, 1, 2.5, 40])("gives up within %d nodes", (maxNodes) => {
    expect(solve(game, EMPTY_BOARD, { maxNodes })).toEqual({ solved: false, nodes: Math.floor(maxNodes) });
  });

  it("answers the same whatever was searched before", () => {
    const position = game.setup({}, 1);
    const first = solve(game, position);
    solve(game, game.setup({ size: 7 }, 2));
    solve(game, game.setup({}, 2), { maxNodes: 30 });
    expect(first.solved).toBe(true);
    expect(solve(game, position)).toEqual(first);
  });
});

it("finds the same winner with the board upside down", () => {
  for (let seed = 0; seed < 20; seed++) {
    const position = game.setup({ size: 9, blocks: 8 }, seed);
    expect(solve(game, { ...position, rows: position.rows.toReversed() }).winner).toBe(
      solve(game, position).winner,
    );
  }
});

it("says that the empty board favours the cat, and nothing of boards dealt by lot", () => {
  for (const size of SIZES)
    expect(game.favours({ size, blocks: 0 })).toBe(winnerOf(game.setup({ size, blocks: 0 })));
  expect([{}, { blocks: 8 }].map(game.favours)).toEqual([undefined, undefined]);
});
