import { describe, expect, test } from "vitest";
import { playMatch } from "../../../bench/arena/duel.js";
import { botAt } from "../../../bench/arena/players.js";
import { readProblem } from "../../../bench/reversi/endgames.js";
import { reversi as game } from "../../../src/games/reversi/index.js";
import { counts } from "../../../src/games/reversi/rules.js";
import { chooseMove, solve } from "../../../src/index.js";
import { playthrough } from "../../../src/kit/playthrough.js";
import { hasSharedData, readSharedData } from "../../support/shared-data.js";

/** Black's lead after best play by both, from the rules alone. Empty cells go to the winner. */
function minimax(position) {
  if (game.outcome(position)) {
    const { black, white } = counts(position);
    return black - white + Math.sign(black - white) * (64 - black - white);
  }
  const leads = game.moves(position).map((move) => minimax(game.play(position, move)));
  return position.turn === "black" ? Math.max(...leads) : Math.min(...leads);
}

describe("near the end", () => {
  test.each([1, 2, 3, 4, 5, 6, 7, 8])("solve and master agree with plain minimax in match %i", (seed) => {
    const position = playthrough(game, game.setup(), seed).at(-8);
    const lead = minimax(position);
    const solution = solve(game, position);
    expect(solution.winner).toBe(lead === 0 ? null : lead > 0 ? "black" : "white");
    for (const move of [solution.move, chooseMove(game, position, { level: "master" })]) {
      expect(minimax(game.play(position, move))).toBe(lead);
    }
  });

  test.skipIf(!hasSharedData)("solve finds the best move in the first 19 FForum problems", () => {
    for (const { position, leads } of readSharedData("fforum-1-39.obf")
      .split("\n")
      .slice(0, 19)
      .map(readProblem)) {
      const best = Math.max(...leads.values());
      const { solved, winner, move } = solve(game, position);
      expect([solved, winner === null, winner === position.turn]).toEqual([true, best === 0, best > 0]);
      expect(leads.get(move)).toBe(best);
    }
  });
});

test("the opening is judged, not proven, and a budget is kept", () => {
  const solution = solve(game, game.setup(), { maxNodes: 5000 });
  expect(solution.solved).toBe(false);
  expect(solution.nodes).toBeLessThanOrEqual(5000);
  expect(Math.abs(game.bot.guess(game.setup()).advantage)).toBeLessThan(0.3);
  const late = playthrough(game, game.setup(), 1).at(-17);
  expect(solve(game, late, { maxNodes: 100 }).solved).toBe(false);
});

test("a win by taking every disc is proven long before the end", () => {
  const position = "e6 f4 e3 f6 g5 d6 e7 f5".split(" ").reduce(game.play, game.setup());
  expect(solve(game, position)).toMatchObject({ solved: true, winner: "black", move: "c5" });
  expect(chooseMove(game, position, { level: "master" })).toBe("c5");
});

test("hard beats easy on either side", () => {
  expect(playMatch(game, [botAt("hard"), botAt("easy")], 1).winner).toBe("black");
  expect(playMatch(game, [botAt("easy"), botAt("hard")], 1).winner).toBe("white");
});

test("a search that is late stops, with a legal move and no proof", () => {
  const position = playthrough(game, game.setup(), 1).at(-20);
  const late = () => 60_000;
  const { solved, nodes } = game.bot.solve(position, 1e6, late);
  expect([solved, nodes < 10]).toEqual([false, true]);
  expect(game.moves(position)).toContain(game.bot.choose(position, "master", () => 0, late));
});
