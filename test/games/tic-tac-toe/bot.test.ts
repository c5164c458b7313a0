import { expect, it } from "vitest";
import { chooseMove, solve } from "../../../src/engine/search.js";
import { ticTacToe as game } from "../../../src/games/tic-tac-toe/index.js";
import { bruteForce, positionOf, reachableFrom } from "../explore.js";

const graph = reachableFrom(game, game.setup());
const results = bruteForce(game, graph);
const SEEDS = Array.from({ length: 100 }, (_, seed) => seed);

/** Every move that a level makes here, over many seeds. */
function choicesOf(level, text) {
  const position = positionOf(game, text);
  return [...new Set(SEEDS.map((seed) => chooseMove(game, position, { level, seed })))].sort();
}

it("solves the empty board as a draw", () => {
  expect(solve(game, game.setup())).toMatchObject({ solved: true, winner: null });
});

it("never spoils a draw, wins quickest and loses slowest as master, in every position and on every tie", () => {
  const errors = [];
  for (const [text, { position, children }] of graph) {
    if (children.size === 0) continue;
    const result = results.get(text);
    const solution = solve(game, position);
    // There are at most nine ties, so these draws reach each of them.
    const ties = Array.from({ length: 9 }, (_, tie) =>
      game.bot.choose(position, "master", () => (tie + 0.5) / 9),
    );
    const keepsResult = (move) => results.get(children.get(move))?.plies === (result && result.plies - 1);
    if (solution.winner !== (result?.winner ?? null) || ![solution.move, ...ties].every(keepsResult))
      errors.push(text);
  }
  expect(errors).toEqual([]);
});

it.each(game.bot.levels)("takes a win in one at %s", (level) => {
  expect(choicesOf(level, "xx./oo./... x")).toEqual(["c1"]);
});

it("always blocks at hard, and can miss the threat at easy", () => {
  expect(choicesOf("hard", "xx./.o./... o")).toEqual(["c1"]);
  expect(choicesOf("easy", "xx./.o./... o").length).toBeGreaterThan(1);
});

it("varies its opening as master", () => {
  expect(choicesOf("master", ".../.../... x")).toHaveLength(9);
});
