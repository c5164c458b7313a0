import { describe, expect, test } from "vitest";
import { LEVELS } from "../../../src/engine/game.js";
import { pick, seededRandom } from "../../../src/engine/random.js";
import { chooseMove, solve } from "../../../src/engine/search.js";
import { followersOf, stateOf } from "../../../src/games/cat-and-mice/short/state.js";
import { game, read, SHORT_POSITIONS } from "./support.js";

const opening = game.setup({ short: true });
const live = SHORT_POSITIONS.filter((position) => !game.outcome(position));

describe("the rules", () => {
  test("open with five mice and the cat, only when asked to", () => {
    expect(game.formatPosition(opening)).toBe("..c../...../...../...../mmmmm cat");
    expect(game.setup({ short: false })).toEqual(game.setup());
    expect(() => game.setup({ short: "yes" })).toThrow(/"option":"short"/);
  });

  test("let mice go only up, straight or along a diagonal", () => {
    expect(game.moves(game.play(opening, "c1-c2")).join(" ")).toBe(
      "a5-a4 a5-b4 b5-b4 c5-b4 c5-c4 c5-d4 d5-d4 e5-d4 e5-e4",
    );
  });

  test.each([
    ["mm.../..m../..c../...../m...m mice", "c2-c1", "mice", "cheese"],
    ["...../...../cm.../...../m.m.m cat", "a3-c3", "cat", "two-captures"],
    ["...../...../cm.m./...../m.m.m cat", "a3-c3-e3", "cat", "two-captures"],
    ["m..../cm.../m.m../m..../..... mice", "c3-c2", "mice", "trapped"],
    ["m.c.m/m...m/...../...../..... cat", "c1-c2", "cat", "mice-stuck"],
  ])("%s ends with %s", (text, move, winner, reason) => {
    expect(game.outcome(read(text))).toBeUndefined();
    expect(game.outcome(game.play(read(text), move))).toEqual({ winner, reason });
  });

  test("are told by position text alone", () => {
    for (const position of SHORT_POSITIONS) {
      const copy = read(game.formatPosition(position));
      expect([game.moves(copy), game.outcome(copy)]).toEqual([game.moves(position), game.outcome(position)]);
    }
  });

  test("are the same in the solver", () => {
    for (const position of SHORT_POSITIONS) {
      const expected = game.moves(position).map((move) => stateOf(game.play(position, move)));
      expect(followersOf(stateOf(position)).sort()).toEqual(expected.sort());
    }
  });
});

describe("the solver", () => {
  test("says that the mice win, as the game's `favours` does", () => {
    expect(solve(game, opening, { maxNodes: 0 })).toMatchObject({ solved: true, winner: "mice" });
    expect(game.favours({ short: true })).toBe("mice");
  });

  test("agrees with itself one move on, by the game's own rules, and its move keeps the result", () => {
    const winners = new Set();
    for (const position of live.slice(0, 200)) {
      const { winner, move } = solve(game, position);
      const after = (played) => solve(game, game.play(position, played)).winner;
      expect(winner === position.turn).toBe(game.moves(position).some((any) => after(any) === position.turn));
      expect(after(move)).toBe(winner);
      winners.add(`${position.turn} ${winner}`);
    }
    expect(winners.size).toBe(4);
  });
});

describe("the levels", () => {
  function winnerOf(players, seed) {
    const random = seededRandom(seed);
    let position = opening;
    while (!game.outcome(position)) {
      const level = players[position.turn];
      const move = level ? game.bot.choose(position, level, random) : pick(game.moves(position), random);
      position = game.play(position, move);
    }
    return game.outcome(position).winner;
  }
  const miceWins = (players, matches) =>
    Array.from({ length: matches }, (_, seed) => winnerOf(players, seed)).filter((side) => side === "mice")
      .length;

  test.each(LEVELS)("%s takes a win in one", (level) => {
    expect(chooseMove(game, read("m.c.m/m..mm/...../...../..... mice"), { level })).toBe("d2-d1");
  });

  test.each([undefined, "hard", "master"])("master mice always beat the %s cat", (cat) => {
    expect(miceWins({ cat, mice: "master" }, 10)).toBe(10);
  });

  test.each(["medium", "hard"])("%s against itself wins on either side", (level) => {
    const wins = miceWins({ cat: level, mice: level }, 50);
    expect(Math.min(wins, 50 - wins)).toBeGreaterThanOrEqual(15);
  });
});
