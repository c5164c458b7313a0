import { Chess } from "chess.js";
import { expect, it } from "vitest";
import { Board } from "../../../src/games/chess/engine/board.js";
import { perft } from "../../../src/games/chess/engine/moves.js";
import { fromUci } from "../../../src/games/chess/engine/squares.js";
import { START } from "../../../src/games/chess/fen.js";
import { chess } from "../../../src/games/chess/index.js";
import { pick, seededRandom } from "../../../src/kit/index.js";
import { after, at, KIWIPETE, wordsIn } from "./support.js";

it.each([
  [START, [20, 400, 8902, 197_281]],
  [KIWIPETE, [48, 2039, 97_862]],
])("has the known counts of move sequences from %s", (fen, counts) => {
  expect(counts.map((_, index) => perft(new Board().load(at(fen)), index + 1))).toEqual(counts);
});

it("agrees with chess.js on the moves, their notation and the FEN throughout random games", () => {
  const random = seededRandom(1);
  for (const fen of [START, KIWIPETE, KIWIPETE, "4k3/pP1p2P1/8/2P1P3/1p3p2/8/P1pP2Pp/4K3 w - - 0 1"]) {
    const theirs = new Chess(fen);
    for (let position = at(fen), ply = 0; ply < 80 && !chess.outcome(position); ply++) {
      const shown = chess.moves(position).map((move) => chess.view.showMove(position, move, wordsIn("en")));
      expect(shown.sort()).toEqual(theirs.moves().sort());
      const move = pick(chess.moves(position), random);
      const board = new Board().load(position);
      board.make(fromUci(move));
      position = chess.play(position, move);
      theirs.move(move);
      expect(chess.formatPosition(position)).toBe(theirs.fen());
      // The search finds repetitions by the keys that the rules have kept.
      expect(board.key).toBe(position.history.seen.at(-1));
    }
  }
});

it.each([
  ["7k/8/5KQ1/8/8/8/8/8 w - - 0 1", "Qg7", "white", "checkmate"],
  ["7k/8/5KQ1/8/8/8/8/8 w - - 99 80", "Qg7", "white", "checkmate"],
  ["7k/8/5KQ1/8/8/8/8/8 w - - 99 80", "Qg1", null, "fifty-moves"],
  ["7k/8/5KQ1/8/8/8/8/8 w - - 0 1", "Kf7", null, "stalemate"],
  ["7k/8/8/8/8/8/r7/KN6 w - - 0 1", "Kxa2", null, "no-material"],
  ["4b2k/8/8/8/8/8/r7/KB6 w - - 0 1", "Kxa2", null, "no-material"],
  [START, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8", null, "repetition"],
  [START, "e4 Nf6 Nf3 Ng8 Ng1 Nf6 Nf3 Ng8 Ng1", null, "repetition"],
])("ends %s after %s", (fen, moves, winner, reason) => {
  expect(chess.outcome(after(moves, at(fen)))).toEqual({ winner, reason });
});

it.each([
  ["bishops of two shades", "3b3k/8/8/8/8/8/r7/KB6 w - - 0 1", "Kxa2"],
  ["a knight each", "3n3k/8/8/8/8/8/r7/KN6 w - - 0 1", "Kxa2"],
  ["a board that first had castling rights", START, "Nf3 Nf6 Rg1 Ng8 Rh1 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8"],
  ["a board that first allowed en passant", START, "e4 a6 e5 d5 Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8"],
])("plays on with %s", (_, fen, moves) => {
  expect(chess.outcome(after(moves, at(fen)))).toBeUndefined();
});

it("writes no en passant cell where the pawn that could take is pinned", () => {
  expect(chess.formatPosition(after("e4", at("8/8/8/8/k2p3R/8/4P3/4K3 w - - 0 1")))).toContain(" b - - 0 1");
});

it("is drawn after 600 moves, and lets only a bare king never win on time", () => {
  const late = { ...chess.setup(), history: { plies: 598, seen: [] } };
  expect(chess.outcome(after("e4", late))).toBeUndefined();
  expect(chess.outcome(after("e4 e5", late))?.reason).toBe("move-limit");
  const position = at("7k/8/8/8/8/8/P7/K7 w - - 0 1");
  expect(chess.sides.map((side) => chess.canWin(position, side))).toEqual([true, false]);
});
