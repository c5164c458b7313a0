import { expect, it } from "vitest";
import { moveWith } from "../../../src/games/chess/bot.js";
import { Board } from "../../../src/games/chess/engine/board.js";
import { Evaluation } from "../../../src/games/chess/engine/evaluation.js";
import { WEIGHTS } from "../../../src/games/chess/engine/weights.js";
import { chess } from "../../../src/games/chess/index.js";
import { chooseMove, pick, seededRandom, solve } from "../../../src/kit/index.js";
import { after, at, KIWIPETE } from "./support.js";

const QUICK = { nodes: 1000, whim: 0, careless: 0 };
const MATE_IN_TWO = "7k/8/8/8/8/8/R7/1R4K1 w - -";

it("judges a position and its mirror image alike", () => {
  const score = (position) => new Evaluation(new Board().load(position), WEIGHTS).score();
  const swapped = (text) =>
    text.replace(/\w/g, (letter) => (letter < "a" ? letter.toLowerCase() : letter.toUpperCase()));
  const random = seededRandom(2);
  for (
    let position = at(KIWIPETE);
    !chess.outcome(position);
    position = chess.play(position, pick(chess.moves(position), random))
  ) {
    const turn = position.turn === "white" ? "black" : "white";
    const mirrored = {
      rows: position.rows.map(swapped).reverse(),
      turn,
      castling: swapped(position.castling),
      clock: 0,
    };
    expect(score(mirrored)).toBe(score(position));
  }
});

it("proves a forced mate for either side, and nothing else", () => {
  const { move, winner } = solve(chess, at(MATE_IN_TWO));
  expect(winner).toBe("white");
  expect(solve(chess, chess.play(at(MATE_IN_TWO), move)).winner).toBe("white");
  expect(solve(chess, chess.setup(), { maxNodes: 2000 }).solved).toBe(false);
  expect(solve(chess, at(`${MATE_IN_TWO} 98 80`), { maxNodes: 2000 }).solved).toBe(false);
});

it("gives a move and a chance where it has no proof", () => {
  const { guess } = solve(chess, after("e4 e5 Nf3 Qg5"), { maxNodes: 2000 });
  expect(guess.move).toBe("f3g5");
  expect(guess.chance).toBeGreaterThan(0.85);
});

it("saves a lost game by perpetual check", () => {
  const { guess } = solve(chess, at("6k1/6p1/8/7Q/8/8/rq4PP/7K w - - 0 1"), { maxNodes: 20_000 });
  expect(guess).toMatchObject({ move: "h5e8", chance: 0.5 });
});

it.each(["8/8/8/4k3/8/8/8/KQ6 w - -", "8/8/8/4k3/8/8/8/KR6 w - -"])(
  "mates from %s, and repeats no position",
  (fen) => {
    const random = seededRandom(1);
    let position = at(fen);
    while (!chess.outcome(position)) position = chess.play(position, moveWith(QUICK, position, random));
    expect(chess.outcome(position)).toEqual({ winner: "white", reason: "checkmate" });
    expect(new Set(position.history.seen).size).toBe(position.history.seen.length);
  },
);

it("gives the same move whatever it searched before, and varies its openings by the seed", () => {
  const openings = () =>
    Array.from({ length: 6 }, (_, seed) => chooseMove(chess, chess.setup(), { level: "hard", seed }));
  const first = openings();
  solve(chess, at(KIWIPETE), { maxNodes: 10_000 });
  expect(openings()).toEqual(first);
  expect(new Set(first).size).toBeGreaterThan(2);
});

it("at easy, takes a queen that is left to it, but often overlooks a threat to its own", () => {
  const chosen = (position) =>
    Array.from({ length: 30 }, (_, seed) => chooseMove(chess, position, { level: "easy", seed }));
  expect(new Set(chosen(after("e4 e5 Nf3 Qg5")))).toEqual(new Set(["f3g5"]));
  const saved = chosen(after("e4 d5 exd5 Qxd5 Nc3")).filter((move) => move.startsWith("d5"));
  expect(saved.length).toBeGreaterThan(5);
  expect(saved.length).toBeLessThan(30);
});

it("keeps to its budget where many queens can take each other", () => {
  const position = at("kn6/pp6/qqqqqqq1/8/8/1QQQQQQQ/6PP/6NK w - - 0 1");
  expect(solve(chess, position, { maxNodes: 10_000 }).nodes).toBeLessThan(10_100);
});
