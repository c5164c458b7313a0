import { describe, expect, it, vi } from "vitest";
import { chooseMove, solve } from "../../../src/engine/search.js";
import { morris as game } from "../../../src/games/morris/index.js";
import { rules } from "../../../src/games/morris/rules.js";
import { solvedGameBot } from "../../../src/kit/skill.js";
import { bruteForce, positionOf, reachableFrom } from "../explore.js";
import { checkAfterRepetitions, checkNearMoveLimit } from "../history-checks.js";

const graph = reachableFrom(game, game.setup());

function masterGame(position, seed) {
  const played = [];
  while (!game.outcome(position)) {
    played.push(chooseMove(game, position, { level: "master", seed: seed + played.length }));
    position = game.play(position, played.at(-1));
  }
  return { first: played[0], plies: played.length, winner: game.outcome(position).winner };
}

describe("the known values", () => {
  it("is won from the centre, drawn from a corner and lost from a side", () => {
    const winners = game.moves(game.setup()).map((move) => solve(game, game.play(game.setup(), move)).winner);
    expect(winners).toEqual([null, "o", null, "o", "x", "o", null, "o", null]);
  });

  it.each([1, 20, 300])("is won by X in 9 plies between masters (seed %i)", (seed) => {
    expect(masterGame(game.setup(), seed)).toEqual({ first: "b2", plies: 9, winner: "x" });
  });

  it("is drawn with the centre ban", () => {
    const banned = game.setup({ centreBan: true });
    expect(solve(game, banned)).toMatchObject({ solved: true, winner: null });
    expect([1, 20, 300].map((seed) => masterGame(banned, seed).winner)).toEqual([null, null, null]);
  });

  it("never leaves anyone without a move", () => {
    const stuck = [...graph.values()].filter(
      ({ position, children }) => !children.size && !game.outcome(position),
    );
    expect(stuck).toEqual([]);
  });
});

describe("against brute force", () => {
  it("wins quickest, keeps every draw and resists longest, in every position", () => {
    const results = bruteForce(game, graph);
    const errors = [...graph].filter(([text, { position, children }], seed) => {
      if (children.size === 0) return false;
      const result = results.get(text);
      const { winner, move } = solve(game, position);
      const keepsResult = (chosen) =>
        results.get(children.get(chosen))?.plies === (result && result.plies - 1);
      const chosen = chooseMove(game, position, { level: "master", seed });
      return winner !== (result?.winner ?? null) || !keepsResult(move) || !keepsResult(chosen);
    });
    expect(errors.map(([text]) => text)).toEqual([]);
  });

  it("minds the move limit", () => checkNearMoveLimit(game, graph, 100));

  it("minds positions that were seen twice", () =>
    checkAfterRepetitions(game, reachableFrom(game, positionOf(game, "xo./ox./xo. x")), 60));
});

it("blocks a slide into a line with its quick move", () => {
  const threatened = positionOf(game, "xx./oox/o.. o");
  expect(game.bot.quickMove(threatened, () => 0.99)).toBe("b2-c1");
});

it("solves the game once for all matches, whatever their first moves", () => {
  const moves = vi.fn(rules.moves);
  const bot = solvedGameBot({ ...rules, moves }, game.setup(), {});
  const [first, ...others] = game.moves(game.setup()).map((move) => game.play(game.setup(), move));
  bot.solve(first, 1);
  moves.mockClear();
  for (const position of others) bot.solve(position, 1);
  expect(moves).toHaveBeenCalledTimes(others.length);
});
