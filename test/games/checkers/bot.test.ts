import { expect, test } from "vitest";
import { playMatch } from "../../../bench/arena/duel.js";
import { botAt } from "../../../bench/arena/players.js";
import { seededRandom } from "../../../src/engine/random.js";
import { boardOf, masterMove } from "../../../src/games/checkers/bot.js";
import { moveText, positionKey } from "../../../src/games/checkers/rules.js";
import { chooseMove, solve } from "../../../src/index.js";
import { movesOn } from "../../../src/kit/index.js";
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

test("two kings beat one that hides in the double corner", () => {
  let position = twoKingsAgainstOne;
  while (!game.outcome(position))
    position = game.play(position, masterMove(position, 30_000, seededRandom(1)));
  expect(game.outcome(position).winner).toBe("black");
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
