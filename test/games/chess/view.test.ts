import { Chess } from "chess.js";
import { expect, it } from "vitest";
import { START } from "../../../src/games/chess/fen.js";
import { chess } from "../../../src/games/chess/index.js";
import { pick, seededRandom } from "../../../src/kit/index.js";
import { after, at, KIWIPETE, wordsIn } from "./support.js";

const { view } = chess;
const labels = (position, selection) =>
  view
    .controls(position, wordsIn("es"), selection)
    .rows.flat()
    .map(({ label }) => label);

function randomMatch(fen, length) {
  const random = seededRandom(3);
  const [positions, moves] = [[at(fen)], []];
  while (moves.length < length) {
    moves.push(pick(chess.moves(positions.at(-1)), random));
    positions.push(chess.play(positions.at(-1), moves.at(-1)));
  }
  return { positions, moves, outcome: { winner: "black", reason: "resignation" } };
}

it("offers the piece, then its moves, and asks what a pawn becomes", () => {
  const position = at("7k/4P3/8/8/8/8/8/KN6 w - - 0 1");
  expect(labels(position)).toEqual(["♔ a1", "♘ b1", "♙ e7"]);
  expect(labels(position, "b1")).toEqual(["Ca3", "Cc3", "Cd2", "Volver"]);
  expect(labels(position, "e7e8")).toEqual(["e8=D+", "e8=T+", "e8=A", "e8=C", "Volver"]);
});

it("describes all that a move depends on", () => {
  expect(view.describe(at("r3k3/8/8/3pP3/8/8/P7/4K2R w Kq d6 0 9"), wordsIn("en"))).toBe(
    "White: king e1; rook h1; pawns a2, e5. Black: king e8; rook a8; pawn d5. " +
      "Castling rights, by the king's destination: g1, c8. A pawn can capture en passant on d6.",
  );
  expect(view.describe(after("e4 f5 Qh5"), wordsIn("en"))).toMatch(/Black is in check\.$/);
});

it("turns the picture for Black, and shows check and the lead", () => {
  const position = after("e4 f5 exf5 a6 Qh5");
  const stampOf = (viewer, key) =>
    view.picture({ position, caption: "", viewer }).stamps.find(({ sprite }) => sprite.key.startsWith(key));
  expect(stampOf("white", "chess check").y).toBeLessThan(stampOf("black", "chess check").y);
  expect(stampOf("white", "chess lead 1").y).toBeGreaterThan(stampOf("black", "chess lead 1").y);
});

it.each([START, KIWIPETE.replace(" w ", " b ")])("writes a PGN that chess.js reads back, from %s", (fen) => {
  const match = randomMatch(fen, 60);
  const { name, text } = view.matchFile(match, {
    players: ["Zoë", "Ана\n1. d4"],
    endedAt: Date.UTC(2026, 0, 2),
  });
  const reader = new Chess();
  reader.loadPgn(text);
  expect(name).toBe("chess-2026-01-02.pgn");
  expect(reader.fen()).toBe(chess.formatPosition(match.positions.at(-1)));
  expect(reader.getHeaders()).toMatchObject({
    Date: "2026.01.02",
    White: "Zoë",
    Black: "Ана 1. d4",
    Result: "0-1",
  });
  expect(
    text
      .match(/(?<=^\[)\w+/gm)
      .slice(0, 7)
      .join(" "),
  ).toBe("Event Site Date Round White Black Result");
  expect(
    Math.max(
      ...text
        .split("\n\n")[1]
        .split("\n")
        .map(({ length }) => length),
    ),
  ).toBeLessThan(80);
});

it("keeps a name with quotes and backslashes inside its tag", () => {
  const { text } = view.matchFile(randomMatch(START, 2), {
    players: ['a"] [Result "1-0', "b\\"],
    endedAt: 0,
  });
  const reader = new Chess();
  reader.loadPgn(text);
  expect(reader.getHeaders().Result).toBe("0-1");
  expect(reader.history()).toHaveLength(2);
});

it.each([
  [4, 4],
  [200, 80],
])("links a game of %i moves to lichess, with at least %i of them", (length, least) => {
  const match = randomMatch(START, length);
  const link = view.matchLink(match);
  const reader = new Chess();
  reader.loadPgn(
    decodeURIComponent(link.replace("https://lichess.org/analysis/pgn/", "")).replaceAll("_", " "),
  );
  expect(link.length).toBeLessThanOrEqual(512);
  expect(reader.history().length).toBeGreaterThanOrEqual(least);
  expect(reader.fen()).toBe(chess.formatPosition(match.positions.at(-1)));
});
