import { describe, expect, it } from "vitest";
import { trapTheCat as rules } from "../../../src/games/trap-the-cat/index.js";
import { after, blocksOn, board, EMPTY_BOARD, PEN } from "./boards.js";

const catToMove = after(EMPTY_BOARD, "e6");

describe("moves", () => {
  it("shifts the even rows half a cell to the right", () => {
    expect(rules.moves(after(EMPTY_BOARD, "a1")).sort()).toEqual(["e6", "f5", "f7", "g5", "g6", "g7"]);
    expect(rules.moves(after(EMPTY_BOARD, "a1 f5 a2")).sort()).toEqual(["e4", "e5", "e6", "f4", "f6", "g5"]);
  });

  it("lets the trapper block any free cell, the one that the cat left included", () => {
    expect(rules.moves(EMPTY_BOARD)).toHaveLength(120);
    expect(rules.moves(after(EMPTY_BOARD, "a1 f5"))).toContain("f6");
  });

  it.each(["f6", "l1", "a12", "a0", "a01", "a1.0", "F5", "", "ne", "f6-f5", undefined])(
    "throws on the block %j",
    (move) => expect(() => rules.play(EMPTY_BOARD, move)).toThrow(RangeError),
  );

  it.each(["e6", "f6", "e5", "f4"])("throws on the step %s", (move) => {
    expect(() => rules.play(catToMove, move)).toThrow(RangeError);
  });
});

describe("endings", () => {
  it("ends when the cat reaches the edge", () => {
    const escaped = after(EMPTY_BOARD, "a1 g6 a2 h6 a3 i6 a4 j6 a5 k6");
    expect(rules.outcome(escaped)).toEqual({ winner: "cat", reason: "escaped" });
    expect(rules.moves(escaped)).toEqual([]);
    expect(() => rules.play(escaped, "a6")).toThrow(RangeError);
    expect(rules.parseMove(escaped, "a6")).toMatchObject({ reason: "game-over" });
  });

  it("ends only on the cat's turn when it has no step", () => {
    const boxedIn = rules.parsePosition("...../.##../.#c#./.##../..... trapper").value;
    expect(rules.outcome(boxedIn)).toBeUndefined();
    expect(rules.outcome(after(boxedIn, "a1"))).toEqual({ winner: "trapper", reason: "trapped" });
  });

  it("does not stick on a typed board with nothing left to block", () => {
    const full = rules.parsePosition("#####/#####/##c##/#####/##### trapper").value;
    expect(rules.outcome(full)?.winner).toBe("trapper");
  });

  it("plays on with a walled-in cat, but offers the win", () => {
    expect(rules.outcome(board(PEN))).toBeUndefined();
    expect(rules.foregoneWin(board(PEN))).toEqual({ winner: "trapper", reason: "walled-in" });
    expect(rules.foregoneWin(board(PEN.replace("# . c", ". . c")))).toBeUndefined();
  });
});

describe("setup", () => {
  it("deals the same board for a seed in every release", () => {
    expect(rules.formatPosition(rules.setup({ size: 5, blocks: 6 }, 42))).toMatchInlineSnapshot(
      `".#.#./...../.#c../.#.#./....# trapper"`,
    );
  });

  it.each([
    [{}, 11, 8],
    [{ size: 9 }, 9, 10],
    [{ size: 7 }, 7, 12],
    [{ size: 5 }, 5, 12],
    [{ size: 7, blocks: 24 }, 7, 24],
    [{ blocks: 0 }, 11, 0],
  ])("deals %j with the cat in the centre", (options, size, blocks) => {
    const position = rules.setup(options, 7);
    expect(position.rows).toHaveLength(size);
    expect(position.rows[size >> 1][size >> 1]).toBe("c");
    expect(blocksOn(position)).toBe(blocks);
  });

  it.each([
    [{ size: 6 }, { reason: "bad-size" }],
    [{ size: "11" }, { reason: "bad-size" }],
    [{ blocks: -1 }, { reason: "bad-blocks", limit: 30 }],
    [{ blocks: 1.5 }, { reason: "bad-blocks" }],
    [{ blocks: Number.NaN }, { reason: "bad-blocks" }],
    [{ blocks: 31 }, { reason: "too-many-blocks", size: 11, limit: 30 }],
    [
      { size: 5, blocks: 13 },
      { reason: "too-many-blocks", size: 5, limit: 12 },
    ],
  ])("refuses %j", (options, fault) => {
    expect(rules.parseOptions(options)).toMatchObject({ ok: false, ...fault });
    expect(() => rules.setup(options)).toThrow(RangeError);
  });

  it("counts only the dealt 11×11 game as standard", () => {
    expect([{}, { size: 11 }, { size: 9 }, { blocks: 8 }].map(rules.isStandard)).toEqual([
      true,
      true,
      false,
      false,
    ]);
  });
});

describe("typed moves", () => {
  it.each([
    ["h10", "h10"],
    ["10 8", "h10"],
    [" Ｋ１１ ", "k11"],
  ])("reads the block %j", (text, move) => {
    expect(rules.parseMove(EMPTY_BOARD, text)).toEqual({ ok: true, value: move });
  });

  it.each([
    ["nw", "f5"],
    ["N.E.", "g5"],
    ["e", "g6"],
    ["s w", "f7"],
    ["↘\ufe0f", "g7"],
    ["g6", "g6"],
    ["f6-g7", "g7"],
  ])("reads the step %j", (text, move) => {
    expect(rules.parseMove(catToMove, text)).toEqual({ ok: true, value: move });
  });

  it.each([
    ["e6", "already-blocked"],
    ["g6", "block-on-cat"],
    ["ne", "direction-for-trapper"],
    ["l1", "off-board"],
    ["a1 a2", "unreadable-move"],
    ["meow", "unreadable-move"],
    ["a".repeat(201), "too-long"],
  ])("refuses the block %j", (text, reason) => {
    expect(rules.parseMove(after(catToMove, "g6"), text)).toMatchObject({ ok: false, reason });
  });

  it.each([
    ["w", "step-blocked"],
    ["e6", "step-blocked"],
    ["e5", "step-too-long"],
    ["f6", "standing-still"],
    ["a1-g6", "not-the-cat"],
  ])("refuses the step %j and names the open ones", (text, reason) => {
    expect(rules.parseMove(catToMove, text)).toMatchObject({ reason, steps: ["f5", "g5", "g6", "g7", "f7"] });
  });

  it("explains that there is no step straight up", () => {
    expect(rules.parseMove(catToMove, "n")).toMatchObject({ reason: "no-such-direction" });
  });
});

it.each([
  [".../.c./... trapper", "wrong-shape"],
  ["...../...../..c../...../.... trapper", "wrong-shape"],
  ["...../...../...../...../..... trapper", "no-cat"],
  ["...../.c.../..c../...../..... trapper", "two-cats"],
  ["c..../...../...../...../..... cat", "played-past-win"],
  ["...../...../..c../...../..... dog", "position-side"],
  ["...../...../..c../..x../..... cat", "position-symbol"],
])("refuses the position %s", (text, reason) => {
  expect(rules.parsePosition(text)).toMatchObject({ ok: false, reason });
});
