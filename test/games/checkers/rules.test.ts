import { describe, expect, test } from "vitest";
import { compareRules } from "../../../bench/checkers/rapid.js";
import { sequences } from "../../../bench/deep/counts.js";
import { boardOf } from "../../../src/games/checkers/bot.js";
import { wordsOf } from "../../support/words.js";
import { after, game, idleFor, placed, textOf } from "./support.js";

const fork = placed({ x: "b6 h8", o: "c5 c3 e3" });
const kings = placed({ X: "b8", x: "h8", O: "g1" });

describe("the rules", () => {
  test("give the known numbers of move sequences", () => {
    const counts = [1, 2, 3, 4, 5, 6, 7].map((length) => sequences(boardOf(game.setup()), length));
    expect(counts).toEqual([7, 49, 302, 1469, 7361, 36_768, 179_740]);
  });

  test("agree with rapid-draughts in random games", () => {
    const { positions, disagreements } = compareRules(15, 1);
    expect(disagreements).toEqual([]);
    expect(positions).toBeGreaterThan(500);
  });

  test("leave the choice among captures free, but each must be finished", () => {
    expect(game.moves(fork)).toEqual(["b6-d4-b2", "b6-d4-f2"]);
    expect(game.moves(placed({ x: "b6 h6", o: "c5 e3 g5" }))).toContain("b6-d4-f2");
    expect(game.moves(placed({ x: "b6 h4", o: "c5 e3 g3" }))).toEqual(["b6-d4-f2", "h4-f2"]);
  });

  test("end the move of a man that is crowned", () => {
    const position = placed({ x: "a3", o: "b2 d2" });
    expect(game.moves(position)).toEqual(["a3-c1"]);
    expect(game.formatPosition(game.play(position, "a3-c1"))).toBe(textOf({ X: "c1", o: "d2" }, "white"));
  });

  test("let a king jump in a circle, back to where it stood", () => {
    const position = placed({ X: "d6", o: "c5 c3 e3 e5" });
    expect(game.moves(position)).toEqual(["d6-b4-d2-f4-d6", "d6-f4-d2-b4-d6"]);
    const end = game.play(position, "d6-b4-d2-f4-d6");
    expect(game.formatPosition(end)).toBe(textOf({ X: "d6" }, "white"));
    expect(game.outcome(end)).toEqual({ winner: "black", reason: "all-captured" });
  });

  test("make a side with no move lose", () => {
    expect(game.outcome(placed({ x: "a3", o: "b2", O: "c1" }))).toEqual({
      winner: "white",
      reason: "blocked",
    });
  });

  test("draw at a third appearance", () => {
    const twice = after(kings, "b8-a7 g1-h2 a7-b8 h2-g1 b8-a7 g1-h2 a7-b8");
    expect(game.outcome(twice)).toBeUndefined();
    expect(game.outcome(game.play(twice, "h2-g1"))).toEqual({ winner: null, reason: "repetition" });
  });

  test("draw after 40 idle moves each, with a warning, unless a man moves", () => {
    const late = idleFor(kings, 79);
    expect(game.view.notices(late, wordsOf(game)).at(-1)).toMatch(/before a draw.*: 1\./);
    expect(game.outcome(game.play(idleFor(kings, 78), "b8-a7"))).toBeUndefined();
    expect(game.outcome(game.play(late, "b8-a7"))).toEqual({ winner: null, reason: "no-progress" });
    expect(game.outcome(game.play(late, "h8-g7"))).toBeUndefined();
  });
});

describe("a typed move", () => {
  test.each(["F6-E5", "f6 e5", "f6e5", "f6xe5", "11-15", "11 15", "(11, 15)", "１１－１５"])(
    "%s is f6-e5",
    (text) => {
      expect(game.parseMove(game.setup(), text)).toEqual({ ok: true, value: "f6-e5" });
    },
  );

  test.each(["b6xd4xf2", "b6:d4:f2", "b6xf2", "f2", "9x18x27", "9х27", "27"])("%s is b6-d4-f2", (text) => {
    expect(game.parseMove(fork, text)).toEqual({ ok: true, value: "b6-d4-f2" });
  });

  test.each([
    ["e5", game.setup(), { reason: "ambiguous", candidates: ["d6-e5", "f6-e5"] }],
    ["3 2", game.setup(), { reason: "taken", cell: "d8" }],
    ["11-33", game.setup(), { reason: "square-number" }],
    ["c3-d4", game.setup(), { reason: "not-your-piece", cell: "c3" }],
    ["b6-b5", game.setup(), { reason: "illegal-move", moves: ["b6-a5", "b6-c5"] }],
    ["e5-f6", after(game.setup(), "f6-e5 a3-b4"), { reason: "men-go-forwards" }],
    ["h8-g7", fork, { reason: "must-capture", moves: ["b6xd4xb2", "b6xd4xf2"] }],
    ["b6-d4", fork, { reason: "must-jump-on" }],
  ])("%s is refused with the reason", (text, position, fault) => {
    expect(game.parseMove(position, text)).toMatchObject({ ok: false, ...fault });
  });
});

test.each([
  [{ x: "a8", o: "a1" }, "light-cell"],
  [{ x: "c1", o: "a1" }, "uncrowned-man"],
  [{ x: "b6" }, "piece-counts"],
  [{ x: "b8 d8 f8 h8 a7 c7 e7 g7 b6 d6 f6 h6 a5", o: "a1" }, "piece-counts"],
])("the position %j is refused", (pieces, reason) => {
  expect(game.parsePosition(textOf(pieces))).toMatchObject({ ok: false, reason });
});

describe("the view", () => {
  const words = wordsOf(game);

  test("plays even a forking jump with one tap, and says that it is due", () => {
    const [buttons] = game.view.controls(fork, words).rows;
    expect(buttons.map(({ kind, label }) => `${kind} ${label}`)).toEqual(["move b6xd4xf2", "move b6xd4xb2"]);
    expect(game.view.notices(fork, words)).toContain("Black must capture.");
  });

  test("asks for the piece first when there are many moves", () => {
    const crowd = placed({ X: "b6 d6 f6 b4 d4", o: "h2" });
    const [[piece]] = game.view.controls(crowd, words).rows;
    const { rows } = game.view.controls(crowd, words, piece.selection);
    expect(rows.flat().filter(({ kind }) => kind === "move")).toHaveLength(4);
  });

  test("shows each side its own men at the bottom", () => {
    const lastLine = (viewer) => game.view.diagram(game.setup(), viewer).split("\n").at(-1);
    expect([lastLine("black"), lastLine("white")]).toEqual(["8 x . x . x . x .", "1 o . o . o . o ."]);
  });

  test("marks what the last move took", () => {
    const frame = {
      previous: fork,
      lastMove: "b6-d4-f2",
      position: game.play(fork, "b6-d4-f2"),
      caption: "",
    };
    expect(game.view.picture(frame).stamps.filter(({ sprite }) => sprite.key.includes("taken"))).toHaveLength(
      2,
    );
  });
});
