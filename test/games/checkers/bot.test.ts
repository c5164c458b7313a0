import { expect, test } from "vitest";
import { playMatch } from "../../../bench/arena/duel.js";
import { botAt } from "../../../bench/arena/players.js";
import { wonEnding } from "../../../bench/checkers/kings.js";
import { seededRandom } from "../../../src/engine/random.js";
import { boardOf } from "../../../src/games/checkers/bot.js";
import { bitsOf, moveText, positionKey } from "../../../src/games/checkers/rules.js";
import { AT_ONCE, kingsWorth } from "../../../src/games/checkers/search/kings.js";
import { chooseMove, solve } from "../../../src/index.js";
import { alphaBeta, movesOn, WIN } from "../../../src/kit/index.js";
import { playthrough } from "../../../src/kit/playthrough.js";
import { after, game, idleFor, placed } from "./support.js";

const twoKingsAgainstOne = placed({ X: "d6 f4", O: "g1" });
const QUICK = { maxNodes: 200_000 };

test("the search's board makes each move as the rules do, and has the history's keys", () => {
  for (const position of [1, 2].flatMap((seed) => playthrough(game, game.setup(), seed).slice(0, -1))) {
    const board = boardOf(position);
    for (const move of movesOn(board)) {
      const next = game.play(position, moveText(position.turn, move));
      board.make(move);
      expect([board.key, board.idle === 0]).toEqual([positionKey(next), next.history.seen.length === 1]);
      board.unmake();
    }
  }
});

test("a man is given up to take two", () => {
  const shot = placed({ x: "c5 e5 d6 e7", o: "c3 e3 g1 h2" });
  const ways = game.moves(shot).filter((move) => {
    const [reply, other] = game.moves(game.play(shot, move));
    return !other && game.moves(after(shot, `${move} ${reply}`)).some((jump) => jump.length > 5);
  });
  expect(ways).toContain(chooseMove(game, shot, { level: "hard" }));
});

test.each([
  ["two kings beat one", twoKingsAgainstOne],
  ["three kings beat two", placed({ X: "d6 f4 d4", O: "g1 b8" })],
])("%s in the double corners, in just as many moves as the table says", (_, opening) => {
  let position = opening;
  while (!game.outcome(position))
    position = game.play(position, chooseMove(game, position, { level: "master" }));
  expect(game.outcome(position).winner).toBe("black");
  expect(position.history.plies).toBe(AT_ONCE - kingsWorth(...bitsOf(opening)));
});

test("the table's quick wins are those that a full search finds", () => {
  const random = seededRandom(1);
  const endings = Array.from({ length: 60 }, () => wonEnding(3, 2, 0, random));
  const lengths = endings.map((position) => AT_ONCE - kingsWorth(...bitsOf(position)));
  const searched = endings.map((position) => {
    const { score } = alphaBeta(boardOf(position), { maxNodes: 1e6, maxDepth: 7, exhaustive: true });
    return Math.min(8, WIN - score);
  });
  expect(searched).toEqual(lengths.map((length) => Math.min(8, length)));
  expect(Math.min(...lengths)).toBeLessThan(8);
});

test("one king each, far apart, is a proven draw", () => {
  expect(solve(game, placed({ X: "b8", O: "g1" }))).toMatchObject({ solved: true, winner: null });
});

test("a win is proven, but not where the idle moves run out first", () => {
  expect(solve(game, twoKingsAgainstOne)).toMatchObject({ solved: true, winner: "black" });
  expect(solve(game, idleFor(twoKingsAgainstOne, 76), QUICK)).toMatchObject({
    solved: false,
    guess: { advantage: 0 },
  });
});

test("a side that is behind takes a draw by repetition", () => {
  const position = after(placed({ X: "b8 d8 f8", O: "g1" }), "b8-a7 g1-h2 a7-b8 h2-g1 b8-a7 g1-h2 a7-b8");
  expect(game.bot.guess(position)).toMatchObject({ move: "h2-g1", advantage: 0 });
});

test("the opening is judged, not proven", () => {
  expect(solve(game, game.setup(), QUICK).solved).toBe(false);
  expect(Math.abs(game.bot.guess(game.setup()).advantage)).toBeLessThan(0.3);
});

test("hard beats easy on either side", () => {
  expect(playMatch(game, [botAt("hard"), botAt("easy")], 1).winner).toBe("black");
  expect(playMatch(game, [botAt("easy"), botAt("hard")], 1).winner).toBe("white");
});

test("a search that is late stops, with a legal move and no proof", () => {
  const position = game.setup();
  const late = () => 60_000;
  const { solved, nodes } = game.bot.solve(position, 1e6, late);
  expect([solved, nodes < 10]).toEqual([false, true]);
  expect(game.moves(position)).toContain(game.bot.choose(position, "master", () => 0, late));
});
