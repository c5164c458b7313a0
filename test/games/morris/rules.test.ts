import { describe, expect, it } from "vitest";
import { morris as game } from "../../../src/games/morris/index.js";
import { wordsOf } from "../../support/words.js";
import { perft, playAll, positionOf, withPliesPlayed } from "../explore.js";

const SLIDING = "xo./ox./xo. x";
const sliding = positionOf(game, SLIDING);
const banned = game.setup({ centreBan: true });

describe("play", () => {
  // Up to six plies it is tic-tac-toe: 9!/(9-n)!, less what follows the 1,440 wins on the fifth.
  it("has the perft counts of tic-tac-toe while placing", () => {
    expect([1, 2, 3, 4, 5, 6].map((depth) => perft(game, game.setup(), depth))).toEqual([
      9, 72, 504, 3024, 15_120, 54_720,
    ]);
  });

  it("bans the centre for the first move alone", () => {
    expect([1, 2, 3].map((depth) => perft(game, banned, depth))).toEqual([8, 64, 448]);
    expect(() => game.play(banned, "b2")).toThrow(RangeError);
    expect(game.moves(positionOf(game, ".../.../... x", { centreBan: true }))).not.toContain("b2");
  });

  it("slides along the lines, diagonally only through the centre", () => {
    expect(game.moves(sliding)).toEqual(["b2-c1", "b2-c2", "b2-c3"]);
    expect(game.moves({ ...sliding, turn: "o" })).toEqual(["b1-c1", "b3-c3"]);
  });

  it("is won by a line, placed or slid", () => {
    const won = { winner: "x", reason: "three-in-a-row" };
    expect(game.outcome(playAll(game, game.setup(), "a1 a2 b1 b2 c1"))).toEqual(won);
    expect(game.outcome(playAll(game, positionOf(game, "xx./oox/o.. x"), "c2-c1"))).toEqual(won);
  });

  it("is drawn on a position's third appearance", () => {
    const twice = playAll(game, sliding, "b2-c2 b1-c1 c2-b2 c1-b1 b2-c2 b1-c1 c2-b2");
    expect(game.outcome(twice)).toBeUndefined();
    expect(game.outcome(game.play(twice, "c1-b1"))).toEqual({ winner: null, reason: "repetition" });
    expect(game.moves(game.play(twice, "c1-b1"))).toEqual([]);
  });

  it("is drawn by the 400th move, unless that move wins", () => {
    const last = withPliesPlayed(positionOf(game, "xx./oox/o.. x"), 399);
    expect(game.outcome(game.play(last, "c2-c3"))).toEqual({ winner: null, reason: "move-limit" });
    expect(game.outcome(game.play(last, "c2-c1")).winner).toBe("x");
  });
});

describe("notation", () => {
  it.each(["b2-c3", "B2 C3", "b2c3", "b2xc3", "b2 → c3", "(2,2) (3,3)", "c3", "3 3"])("reads %j", (text) => {
    expect(game.parseMove(sliding, text)).toEqual({ ok: true, value: "b2-c3" });
  });

  it.each([
    [".../.../... x", "b2", { reason: "centre-banned" }],
    ["x../.o./... x", "a1-a2", { reason: "still-placing" }],
    ["x../.o./... x", "b2", { reason: "taken", cell: "b2" }],
    [SLIDING, "a1-b1", { reason: "taken", cell: "b1" }],
    [SLIDING, "b1", { reason: "taken", cell: "b1" }],
    [SLIDING, "b1-c1", { reason: "not-your-piece", cell: "b1", pieces: ["a1", "b2", "a3"] }],
    [SLIDING, "c1-c2", { reason: "not-your-piece", cell: "c1" }],
    [SLIDING, "b2", { reason: "no-destination", cell: "b2" }],
    [SLIDING, "b2-b2", { reason: "no-destination", cell: "b2" }],
    [SLIDING, "a1-c1", { reason: "off-the-lines", from: "a1", to: "c1" }],
    [SLIDING, "b2-c2-c3", { reason: "one-step" }],
    [SLIDING, "b2-d2", { reason: "off-board" }],
    ["xo./ox./xo. o", "b1-c2", { reason: "off-the-lines", moves: ["b1-c1", "b3-c3"] }],
    ["xo./ox./xo. o", "c2", { reason: "out-of-reach", cell: "c2" }],
    ["xx./oox/o.. x", "c1", { reason: "ambiguous", candidates: ["b1-c1", "c2-c1"] }],
    ["xxx/oo./... o", "c2", { reason: "game-over" }],
  ])("in %s refuses %j", (position, text, fault) => {
    const parsed = game.parseMove(positionOf(game, position, { centreBan: true }), text);
    expect(parsed).toMatchObject({ ok: false, ...fault });
  });

  it.each([
    ["xo/ox x", "position-shape"],
    ["xx./.../... o", "piece-counts"],
    ["xox/xo./.xo o", "piece-counts"],
    ["xox/xoo/oxx x", "piece-counts"],
    ["xox/xo./... x", "piece-counts"],
    ["xxx/ooo/... x", "two-winners"],
    ["xxx/oo./o.. x", "played-past-win"],
  ])("refuses the position %j as %s", (text, reason) => {
    expect(game.parsePosition(text)).toMatchObject({ ok: false, reason });
  });

  it("takes only a boolean for the ban, and rates only the game without it", () => {
    expect(game.parseOptions({ centreBan: "no" })).toEqual({
      ok: false,
      reason: "option-value",
      option: "centre-ban",
    });
    expect(() => game.setup({ centreBan: 1 })).toThrow(RangeError);
    expect([{}, { centreBan: false }, { centreBan: true }].map(game.isStandard)).toEqual([true, true, false]);
  });
});

describe("the view", () => {
  const words = wordsOf(game);
  const movesOn = (position) =>
    game.view.controls(position, words).rows.map((row) => row.map(({ move }) => move));

  it("lays placements out as the board, with a banned centre out of use", () => {
    expect(movesOn(banned)).toEqual([
      ["a1", "b1", "c1"],
      ["a2", undefined, "c2"],
      ["a3", "b3", "c3"],
    ]);
  });

  it("gives each piece that can slide a row of buttons", () => {
    expect(movesOn(positionOf(game, "xx./oox/o.. x"))).toEqual([["b1-c1"], ["c2-c1", "c2-c3"]]);
  });

  it("counts the pieces in hand until all are down", () => {
    expect(game.view.notices(game.play(banned, "a1"), words)).toEqual(["Pieces to place: X 2, O 3."]);
    expect(game.view.notices(banned, words)).toContain(words.say("centre-banned"));
    expect(game.view.notices(sliding, words)).toEqual([]);
  });

  it("draws the lines in its diagram", () => {
    expect(game.view.diagram(sliding).split("\n")).toEqual([
      "  a   b   c",
      "1 x---o---.",
      "  | \\ | / |",
      "2 o---x---.",
      "  | / | \\ |",
      "3 x---o---.",
    ]);
  });
});
