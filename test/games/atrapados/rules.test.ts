import { describe, expect, it } from "vitest";
import { atrapados as game } from "../../../src/games/atrapados/index.js";
import { wordsOf } from "../../support/words.js";
import { perft, playAll, positionOf, withPliesPlayed } from "../explore.js";

const middle = positionOf(game, ".x.o./x....o/..xo... x");

describe("play", () => {
  it("starts from gaps of 3, 4 and 5", () => {
    expect(game.formatPosition(game.setup())).toBe("x...o/x....o/x.....o x");
  });

  // A side has 12 moves, less the cells that the other side has advanced. Advances of 1..3, 1..4 and 1..5 sum
  // to 31. Below, for each row that X opens in: O's advances in that row, and in the other two.
  it("has the perft counts that arithmetic gives", () => {
    const replyAdvances = [4 + 3 * 25, 10 + 4 * 21, 20 + 5 * 16].reduce((sum, cells) => sum + cells);
    const counts = [12, 12 * 12 - 31, 12 * (12 * 12 - 31) - replyAdvances];
    expect([1, 2, 3].map((depth) => perft(game, game.setup(), depth))).toEqual(counts);
  });

  it("slides forwards and back, never onto or over the other piece", () => {
    expect(game.moves(middle).join(" ")).toBe("a1 c1 b2 c2 d2 e2 a3 b3");
    expect(game.moves(game.play(middle, "d2")).join(" ")).toBe("c1 e1 e2 e3 f3 g3");
    expect(() => game.play(middle, "e1")).toThrow(RangeError);
  });

  it("is lost by whoever has no move, even on the last allowed move", () => {
    const last = withPliesPlayed(positionOf(game, "x..o/.xo x"), 399);
    expect(game.outcome(game.play(last, "c1"))).toEqual({ winner: "x", reason: "no-move" });
    expect(game.outcome(game.play(last, "b1"))).toEqual({ winner: null, reason: "move-limit" });
  });

  it("is drawn on a position's third appearance", () => {
    const twice = playAll(game, game.setup(), "b1 d1 a1 e1 b1 d1 a1");
    expect(game.outcome(twice)).toBeUndefined();
    expect(game.outcome(game.play(twice, "e1"))).toEqual({ winner: null, reason: "repetition" });
    expect(game.moves(game.play(twice, "e1"))).toEqual([]);
  });
});

describe("notation", () => {
  it.each(["c2", "2 3", "2C", "a2-c2", "a2c2"])("reads %j", (text) => {
    expect(game.parseMove(middle, text)).toEqual({ ok: true, value: "c2" });
  });

  it.each([
    ["e1", { reason: "passes-piece", blocker: "d1" }],
    ["c3-g3", { reason: "passes-piece", blocker: "d3" }],
    ["d1", { reason: "onto-piece", cell: "d1" }],
    ["b1", { reason: "no-destination", cell: "b1" }],
    ["f1", { reason: "past-row-end", lastCell: "e1" }],
    ["h1", { reason: "off-board" }],
    ["a4", { reason: "off-board" }],
    ["b1-b2", { reason: "leaves-row" }],
    ["a2-b2-c2", { reason: "one-slide" }],
    ["f2-e2", { reason: "not-your-piece", cell: "f2", pieces: ["b1", "a2", "c3"] }],
    ["?", { reason: "unreadable-move" }],
  ])("refuses %j", (text, fault) => {
    expect(game.parseMove(middle, text)).toMatchObject({ ok: false, ...fault });
  });

  it.each([
    ["x.o/xo x", { reason: "row-width", row: 2 }],
    ["x.........o x", { reason: "row-width", row: 1 }],
    ["x.o//x.o x", { reason: "row-width", row: 2 }],
    ["x.o/x.. x", { reason: "row-pieces", row: 2 }],
    ["xx.o x", { reason: "row-pieces", row: 1 }],
    ["x.o/o.x x", { reason: "row-order", row: 2 }],
    [`${"x.o/".repeat(6)}x.o x`, { reason: "row-count", max: 6 }],
  ])("refuses the position %j", (text, fault) => {
    expect(game.parsePosition(text)).toMatchObject({ ok: false, ...fault });
  });

  it.each([["1 8 2"], [" 1, 8, 2 "], ["1-8-2"], ["[1,8,2]"], ["１　８　２"], [[1, 8, 2]]])(
    "reads the gaps %j",
    (gaps) => {
      expect(game.parseOptions({ gaps })).toEqual({ ok: true, value: { gaps: [1, 8, 2] } });
    },
  );

  it.each([
    ["three", "gaps-format"],
    ["2.5", "gaps-format"],
    [[1.5], "gaps-format"],
    [["3"], "gaps-format"],
    [3, "gaps-format"],
    ["0 1", "gap-size"],
    ["3 -4", "gap-size"],
    ["9", "gap-size"],
    ["345", "gap-size"],
    ["", "row-count"],
    ["1 1 1 1 1 1 1", "row-count"],
    ["1 ".repeat(101), "too-long"],
  ])("refuses the gaps %j as %s", (gaps, reason) => {
    expect(game.parseOptions({ gaps })).toMatchObject({ ok: false, reason });
    expect(() => game.setup({ gaps })).toThrow(RangeError);
  });

  it("rates only the default gaps", () => {
    expect([{}, { gaps: [3, 4, 5] }, { gaps: [3, 4] }].map(game.isStandard)).toEqual([true, true, false]);
  });
});

describe("the view", () => {
  const words = wordsOf(game);
  const labelsOf = ({ rows }) => rows.map((row) => row.map(({ label }) => label).join(" "));
  const largest = game.setup({ gaps: [8, 8, 8, 8, 8, 8] });

  it("gives each row of the board a row of buttons", () => {
    expect(labelsOf(game.view.controls(middle, words))).toEqual(["a1 c1", "b2 c2 d2 e2", "a3 b3"]);
  });

  it("keeps to one tap a move up to 25 moves", () => {
    const position = game.setup({ gaps: [8, 8, 6, 1, 1, 1] });
    const { rows } = game.view.controls(position, words);
    expect(rows.map((row) => row.length)).toEqual([5, 5, 5, 5, 5]);
    expect(rows.flat().map(({ move }) => move)).toEqual(game.moves(position));
  });

  it("asks for the piece and then its destination beyond that, with a way back", () => {
    const pieces = game.view.controls(largest, words);
    expect(labelsOf(pieces)).toEqual(["a1 a2 a3 a4 a5", "a6"]);
    const held = game.view.controls(largest, words, "a6");
    expect(labelsOf(held)).toEqual(["b6 c6 d6 e6 f6", "g6 h6 i6", "Back"]);
    expect(held.held).toBe("a6");
    expect(held.rows.at(-1)).toEqual([{ kind: "select", label: "Back" }]);
    expect(game.view.controls(largest, words, "j1")).toEqual(pieces);
  });

  it("tells the position in words", () => {
    expect(game.view.describe(positionOf(game, ".x.o./x.o o"), words)).toBe(
      "Row a1 to e1: X on b1, O on d1. Row a2 to c2: X on a2, O on c2.",
    );
    expect(game.view.notices(middle, words)).toEqual([
      "Gaps (empty cells between the pieces, row by row): 1, 4 and 0.",
    ]);
  });

  it("suggests advances before retreats", () => {
    const labels = game.view.suggestions(middle, words).map(({ label }) => label);
    expect([labels[0], labels.at(-1)]).toEqual(["c1 (1 forward)", "b3 (1 back)"]);
  });
});
