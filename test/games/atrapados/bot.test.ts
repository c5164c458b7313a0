import { describe, expect, it } from "vitest";
import { pickBest, seededRandom } from "../../../src/engine/random.js";
import { chooseMove, solve } from "../../../src/engine/search.js";
import { atrapados as game } from "../../../src/games/atrapados/index.js";
import { boardOf } from "../../../src/games/atrapados/lanes.js";
import { pliesToFinish } from "../../../src/games/atrapados/nim.js";
import { bruteForce, playAll, positionOf, reachableFrom, withPliesPlayed } from "../explore.js";
import { checkAfterRepetitions, checkNearMoveLimit } from "../history-checks.js";

const graphOf = (gaps) => reachableFrom(game, game.setup({ gaps }));

describe("against brute force", () => {
  it.each([[[8]], [[3, 3]], [[1, 2, 3]], [[2, 4, 3]], [[1, 1, 2, 2]]])(
    "is exact everywhere on gaps %j",
    (gaps) => {
      const graph = graphOf(gaps);
      const results = bruteForce(game, graph);
      const errors = [...graph].filter(([text, { position, children }], seed) => {
        if (children.size === 0) return false;
        if (pliesToFinish(boardOf(position)) !== results.get(text).plies) return true;
        const { winner, move } = solve(game, position);
        const chosen = [move, chooseMove(game, position, { level: "master", seed })];
        return [text, ...chosen.map((each) => children.get(each))].some(
          (at) => results.get(at).winner !== winner,
        );
      });
      expect(errors.map(([text]) => text)).toEqual([]);
    },
  );

  it("minds the move limit", () => checkNearMoveLimit(game, graphOf([1, 2, 3]), 200));

  it("minds positions that were seen twice", () => checkAfterRepetitions(game, graphOf([1, 2, 3]), 200));
});

describe("master", () => {
  it("finishes against every defence, without a position coming back", () => {
    const winners = new Set();
    const walk = (position) => {
      const outcome = game.outcome(position);
      const { seen } = position.history;
      if (outcome) winners.add(new Set(seen).size === seen.length ? outcome.winner : "repeated");
      else if (position.turn === "x")
        walk(game.play(position, chooseMove(game, position, { level: "master" })));
      else for (const move of game.moves(position)) walk(game.play(position, move));
    };
    walk(game.setup({ gaps: [2, 3, 4] }));
    expect([...winners]).toEqual(["x"]);
  });

  it("finishes on the largest board against someone who retreats one cell at a time", () => {
    let position = positionOf(game, `${"xo......../".repeat(5)}xo........ o`);
    const random = seededRandom(1);
    const column = (move) => move.charCodeAt(0);
    while (!game.outcome(position)) {
      const move =
        position.turn === "x"
          ? chooseMove(game, position, { level: "master" })
          : pickBest(game.moves(position), (retreat) => -column(retreat), random);
      position = game.play(position, move);
    }
    expect([game.outcome(position).winner, position.history.plies]).toEqual(["x", 96]);
  });

  it("takes a draw by repetition in a position that Nim has lost", () => {
    const lost = playAll(game, positionOf(game, "x..o/x.o x"), "b1 c1 a1 d1 b1 c1 a1");
    expect(solve(game, positionOf(game, game.formatPosition(lost))).winner).toBe("x");
    expect(solve(game, lost)).toMatchObject({ solved: true, winner: null });
    expect(solve(game, game.play(lost, chooseMove(game, lost, { level: "master" }))).winner).toBeNull();
  });
});

describe("solve", () => {
  it("needs no search for an opening", () => {
    expect(solve(game, game.setup(), { maxNodes: 0 })).toEqual({
      solved: true,
      winner: "x",
      move: "c1",
      nodes: 0,
    });
  });

  it("settles the move limit to the ply on the largest board", () => {
    const opening = game.setup({ gaps: [8, 8, 8, 8, 8, 8] });
    const winners = [304, 305].map(
      (plies) => solve(game, withPliesPlayed(opening, plies), { maxNodes: 99 }).winner,
    );
    expect(winners).toEqual(["o", null]);
  });

  it("admits when a repetition leaves more to search than its budget", () => {
    const position = playAll(game, game.setup({ gaps: [8, 8, 8, 8, 8, 7] }), "b1 i1 a1 j1 b1 i1");
    expect(solve(game, position, { maxNodes: 1 })).toEqual({ solved: false, nodes: 1 });
    expect(solve(game, position).solved).toBe(true);
  });
});
