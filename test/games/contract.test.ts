import { describe, expect, test } from "vitest";
import { chooseMove, games, solve } from "../../src/index.js";
import { checksFor } from "../../src/kit/contract/index.js";
import { trialOf } from "../../src/kit/contract/trial.js";
import { LANGUAGES, wordsOf } from "../support/words.js";

describe.each(Object.entries(games))("%s", (id, game) => {
  const trial = trialOf(
    game,
    LANGUAGES.map((language) => wordsOf(game, language)),
  );

  test.each(checksFor(game).map((check) => [check.promise, check]))("%s", (_, check) => {
    expect(() => check.run(trial)).not.toThrow();
  });

  test("is listed under its id, and has a sentence for each ending, which a plug-in need not", () => {
    expect(game.id).toBe(id);
    for (const end of trial.ends) expect(wordsOf(game).has(`ending-${game.outcome(end).reason}`)).toBe(true);
  });

  test("has a solution but no move once it is over", () => {
    for (const end of trial.ends) {
      expect(solve(game, end)).toMatchObject({ solved: true, winner: game.outcome(end).winner });
      expect(() => chooseMove(game, end)).toThrow(/over/);
    }
  });

  test("names the levels when asked for one that it lacks", () => {
    expect(() => chooseMove(game, game.setup(), { level: "grandmaster" })).toThrow(
      /easy, medium, hard, master/,
    );
  });
});

test.each([
  ["tic-tac-toe", {}],
  ["morris", {}],
  ["morris", { centreBan: true }],
  ["atrapados", {}],
  ["atrapados", { gaps: [1, 2, 3] }],
])("%s with %j favours the side that the solver names", (id, options) => {
  const game = games[id];
  expect(game.favours(options)).toBe(solve(game, game.setup(options)).winner);
});
