import { describe, expect, it } from "vitest";
import { foldText } from "../../../src/engine/notation.js";
import { DIRECTIONS } from "../../../src/games/trap-the-cat/hex.js";
import { rules } from "../../../src/games/trap-the-cat/rules.js";
import { view } from "../../../src/games/trap-the-cat/view.js";
import { trapTheCat as en } from "../../../src/locales/en/trap-the-cat.js";
import { trapTheCat as es } from "../../../src/locales/es/trap-the-cat.js";
import { trapTheCat as pt } from "../../../src/locales/pt/trap-the-cat.js";
import { after, board, EMPTY_BOARD, PEN } from "./boards.js";

const labels = ({ rows }) => rows.map((row) => row.map(({ label }) => label).join(" "));
const movesOf = ({ rows }) => rows.flat().flatMap((control) => control.move ?? []);

describe("controls", () => {
  it("lays the cat's steps out as they point, keeping the place of a blocked one", () => {
    const controls = view.controls(after(EMPTY_BOARD, "e6"), en);
    expect(labels(controls)).toEqual(["↖ f5 ↗ g5", "← e6 → g6", "↙ f7 ↘ g7"]);
    expect(controls.rows[1][0].kind).toBe("filler");
  });

  it("centres the trapper's pad on the cat", () => {
    expect(labels(view.controls(EMPTY_BOARD, en))[2]).toBe("d6 e6 🐱 g6 h6");
  });

  it("shifts the pad to stay on the board", () => {
    const { offered } = view.controls(after(EMPTY_BOARD, "a1 g6 a2 h6 a3 i6 a4 j6"), en);
    expect([offered.length, offered[0], offered.at(-1)]).toEqual([25, "g4", "k8"]);
  });

  it.each([7, 9, 11])("reaches every cell of size %i through the rows, each with a way back", (size) => {
    const position = rules.setup({ size }, 3);
    const rows = view
      .controls(position, en)
      .menu.choices.map(({ selection }) => view.controls(position, en, selection));
    expect(rows.flatMap(movesOf)).toEqual(rules.moves(position));
    for (const row of rows) expect(row.rows.flat().at(-1)).toEqual({ kind: "select", label: "Back" });
  });

  it("needs no menu on 5×5", () => {
    const position = rules.setup({ size: 5 }, 3);
    expect(view.controls(position, en).menu).toBeUndefined();
    expect(movesOf(view.controls(position, en))).toEqual(rules.moves(position));
  });

  it.each(["0", "12", "x", ""])("takes the selection %j for none", (selection) => {
    expect(view.controls(EMPTY_BOARD, en, selection)).toEqual(view.controls(EMPTY_BOARD, en));
  });
});

it("suggests the blocks beside the cat first", () => {
  const nearest = view.suggestions(EMPTY_BOARD, en).slice(0, 6);
  expect(nearest.map(({ move }) => move)).toEqual(["f5", "g5", "e6", "g6", "f7", "g7"]);
});

it("draws the diagram with the even rows indented", () => {
  expect(view.diagram(EMPTY_BOARD).split("\n").slice(0, 3)).toEqual([
    "   a b c d e f g h i j k",
    " 1 . . . . . . . . . . .",
    " 2  . . . . . . . . . . .",
  ]);
});

it("says that a walled-in cat cannot get out", () => {
  expect(view.notices(board(PEN), en)).toEqual([en.walledIn]);
  expect(view.notices(EMPTY_BOARD, en)).toEqual([]);
});

it("describes the board in words", () => {
  expect(view.describe(rules.parsePosition("...../.##../.#c../.#.../..... cat").value, en)).toBe(
    "5 by 5 hexagons, even rows shifted right. The cat is at c3, 2 steps from the edge. " +
      "It can step to d3 (east) or c4 (south-east). Blocked: b2, c2, b3 and b4.",
  );
});

describe.each([
  ["English", en, "w nw ne e se sw"],
  ["Spanish", es, "o no ne e se so"],
  ["Portuguese", pt, "o no ne l se so"],
])("in %s", (_name, words, abbreviations) => {
  const position = after(EMPTY_BOARD, "a1");
  const read = (text) => rules.parseMove(position, words.moveAliases[foldText(text)] ?? text).value;

  it("reads each direction, short or spelt out", () => {
    expect(abbreviations.split(" ").map(read)).toEqual(rules.moves(position));
    expect(DIRECTIONS.map((direction) => read(words.directions[direction]))).toEqual(rules.moves(position));
  });

  it("describes the fullest board in under 800 characters", () => {
    const rows = EMPTY_BOARD.rows.map((row) => row.replaceAll(".", "#"));
    const fullest = {
      rows: rows.with(4, "#####..####").with(5, "####.c.####").with(6, "#####..####"),
      turn: "cat",
    };
    expect(view.describe(fullest, words).length).toBeLessThan(800);
  });
});
