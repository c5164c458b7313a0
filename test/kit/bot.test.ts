import { describe, expect, test } from "vitest";
import { breakthrough, inLine, sliding } from "../../bench/kit-games.js";
import { judge } from "../../src/engine/judgement.js";
import { alphaBeta, chooseMove, defineGame, solve } from "../../src/kit/index.js";
import { keyOf } from "../../src/kit/position-key.js";
import { isSurelyLarger } from "../../src/kit/search/census.js";
import { workOn } from "../../src/kit/search/graph.js";
import { RulesBoard } from "../../src/kit/search/rules-board.js";
import { bruteForce, positionOf, reachableFrom } from "../games/explore.js";
import { checkAfterRepetitions, checkNearMoveLimit } from "../games/history-checks.js";
import { AGAIN } from "./again.js";

/** The helpers change a history, which an opening does not have yet. */
function graphOf(game) {
  const graph = reachableFrom(game, game.setup());
  for (const node of graph.values())
    node.position = { ...node.position, history: { plies: 0, seen: [keyOf(node.position)] } };
  return graph;
}

describe.each([
  ["three in a line", inLine(3, 3, 3)],
  ["the same, misère", inLine(3, 3, 3, { misere: true })],
  ["a game of second moves", defineGame(AGAIN)],
  ["a game that repeats", sliding("xox/.../oxo x")],
])("%s", (_, game) => {
  const graph = graphOf(game);
  const truth = bruteForce(game, graph);
  const open = [...graph].filter(([, { children }]) => children.size > 0);
  const winnerAt = (text) => truth.get(text)?.winner ?? null;

  test("is solved as brute force solves it, and master wins by the shortest way", () => {
    for (const [text, { position, children }] of open) {
      const { winner, move } = solve(game, position);
      expect([winner, winnerAt(children.get(move))]).toEqual([winnerAt(text), winnerAt(text)]);
      const after = children.get(chooseMove(game, position, { level: "master" }));
      if (winner) expect(truth.get(after).plies).toBe(truth.get(text).plies - 1);
    }
  });

  test("gets no wrong proof from the search for larger games", () => {
    let proofs = 0;
    for (const [text, { position, children }] of open.filter((_, index) => index % 40 === 0)) {
      const board = new RulesBoard(game, { rows: position.rows, turn: position.turn });
      const { proven, score, move } = alphaBeta(board, { maxNodes: 1500 });
      if (!proven) continue;
      proofs++;
      const expected = winnerAt(text) === null ? 0 : winnerAt(text) === position.turn ? 1 : -1;
      expect(Math.sign(score) + 0, text).toBe(expected);
      expect(winnerAt(children.get(board.nameOf(move)))).toBe(winnerAt(text));
    }
    expect(proofs).toBeGreaterThan(10);
  });
});

describe("a history", () => {
  const game = sliding("xox/.../oxo x");
  const graph = graphOf(game);
  test("counts near the move limit", () => checkNearMoveLimit(game, graph, 60));
  test("counts after repetitions", () => checkAfterRepetitions(game, graph, 60));
});

test("gives up within its budget, and answers alike whatever it was asked before", () => {
  const game = inLine(3, 3, 3);
  const first = solve(game, game.setup(), { maxNodes: 100 });
  expect(first.solved).toBe(false);
  expect(first.nodes).toBeLessThanOrEqual(100);
  expect(solve(game, game.setup())).toMatchObject({ solved: true, winner: null });
  expect(solve(game, game.setup(), { maxNodes: 100 })).toEqual(first);
  expect(solve(game, game.setup(), { maxNodes: 0 })).toEqual({ solved: false, nodes: 0 });
});

test("proves a win in a game too large to solve, and guesses a sound move", () => {
  const game = breakthrough(6);
  expect(solve(game, game.setup(), { maxNodes: 8000 })).toMatchObject({ solved: false });
  const won = positionOf(game, "....oo/....../x...../.....o/....../xxxx.x x");
  expect(solve(game, won, { maxNodes: 8000 })).toMatchObject({ solved: true, winner: "x" });
  expect(game.bot.guess(positionOf(game, "oooo../....../....../....../o...../.x.xxx x")).move).toBe("b6-a5");
});

test("random games tell a large game at once, and never call one large that is just within the limit", () => {
  const isLarger = (game, limit) => workOn(isSurelyLarger(game, game.setup(), limit)).value;
  expect(isLarger(breakthrough(6), 5478)).toBe(true);
  expect(isLarger(inLine(3, 3, 3), 5478)).toBe(false);
  expect(isLarger(sliding("xox/.../oxo x"), 3360)).toBe(false);
});

describe("with a stopwatch", () => {
  /** Each call of a rule takes a millisecond. */
  function slowed(game) {
    const clock = { now: 0 };
    const slow = (rule) => (position, move) => {
      clock.now++;
      return rule({ rows: position.rows, turn: position.turn }, move);
    };
    const { moves, play, outcome } = game;
    const start = game.formatPosition(game.setup());
    const rules = { start, moves: slow(moves), play: slow(play), outcome: slow(outcome) };
    const timed = (ask) => {
      clock.now = 0;
      return { value: ask(() => clock.now), took: clock.now };
    };
    return { game: defineGame({ ...AGAIN, ...rules }), timed };
  }

  test("the default bot keeps its deadline, whatever the rules cost", () => {
    const { game, timed } = slowed(inLine(8, 8, 5));
    const opening = game.setup();
    const times = (level) =>
      [1, 2, 3, 4, 5, 6, 7].map(
        (seed) => timed((stopwatch) => chooseMove(game, opening, { level, seed, stopwatch })).took,
      );
    const all = game.bot.levels.map(times);
    expect(Math.max(...all.flat())).toBeLessThan(3000);
    for (const each of all) expect(each.toSorted((one, other) => one - other)[3]).toBeLessThan(1000);
    expect(timed((stopwatch) => judge(game, opening, game.bot.solveNodes, stopwatch)).took).toBeLessThan(
      1000,
    );
  });

  test("a small game that is too slow to solve at once is solved over several questions", () => {
    const { game, timed } = slowed(inLine(3, 3, 3));
    const answers = Array.from(
      { length: 120 },
      () => timed((stopwatch) => solve(game, game.setup(), { stopwatch })).value.solved,
    );
    expect([answers[0], answers.at(-1)]).toEqual([false, true]);
  });
});
