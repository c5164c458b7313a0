import fc from "fast-check";
import { expect } from "vitest";
import { chooseMove, solve } from "../../src/engine/search.js";
import { bruteForce, minimax, withPliesPlayed, withSeenTwice } from "./explore.js";

function expectBestPlay(game, position, winner, winnerAfter) {
  const solution = solve(game, position);
  expect(solution).toMatchObject({ solved: true, winner });
  expect(winnerAfter(solution.move)).toBe(winner);
  expect(winnerAfter(chooseMove(game, position, { level: "master" }))).toBe(winner);
}

/** Runs `check`, which returns the true winner, and makes sure that the history often changed that winner. */
function checkHistories(game, graph, extra, numRuns, check) {
  const open = [...graph].filter(([, { children }]) => children.size > 0);
  let changed = 0;
  const property = fc.property(
    fc.noBias(fc.constantFrom(...open)),
    fc.noBias(extra),
    ([text, node], drawn) => {
      if (check(text, node, drawn) !== solve(game, node.position).winner) changed++;
    },
  );
  fc.assert(property, { seed: 1, numRuns });
  expect(changed).toBeGreaterThan(numRuns / 20);
}

/** `solve` and `master` against minimax, a few plies before the move limit. */
export function checkNearMoveLimit(game, graph, numRuns) {
  checkHistories(game, graph, fc.integer({ min: 395, max: 399 }), numRuns, (_, node, plies) => {
    const position = withPliesPlayed(node.position, plies);
    const winner = minimax(game, position);
    expectBestPlay(game, position, winner, (move) => minimax(game, game.play(position, move)));
    return winner;
  });
}

/** `solve` and `master` against brute force, where positions a few moves ahead were already seen twice. */
export function checkAfterRepetitions(game, graph, numRuns) {
  const walks = fc.array(fc.array(fc.nat(), { minLength: 1, maxLength: 4 }), { minLength: 2, maxLength: 8 });
  const step = (text, choice) => {
    const children = [...graph.get(text).children.values()];
    return children[choice % children.length] ?? text;
  };
  checkHistories(game, graph, walks, numRuns, (text, node, choices) => {
    const ends = new Set(choices.map((walk) => walk.reduce(step, text)));
    const drawn = [...ends].filter((end) => end !== text && graph.get(end).children.size > 0);
    const cut = new Map(graph);
    for (const end of drawn) cut.delete(end);
    const results = bruteForce(game, cut);
    const winnerAt = (at) => results.get(at)?.winner ?? null;
    const position = withSeenTwice(
      node.position,
      drawn.map((end) => graph.get(end).position),
    );
    expectBestPlay(game, position, winnerAt(text), (move) => winnerAt(node.children.get(move)));
    return winnerAt(text);
  });
}
