import { describe, expect, it } from "vitest";
import { DIRECTIONS } from "../../../src/games/trap-the-cat/hex.js";
import { trapTheCat as rules, trapTheCat } from "../../../src/games/trap-the-cat/index.js";
import { typedMove } from "../../../src/kit/typed.js";
import { LANGUAGES, wordsOf } from "../../support/words.js";
import { after, board, EMPTY_BOARD, PEN } from "./boards.js";

const { view } = rules;

const en = wordsOf(trapTheCat);
const labels = ({ rows }) => rows.map((row) => row.map(({ label }) => label).join(" "));
const movesOf = ({ rows }) => rows.flat().flatMap((control) => control.move ?? []);

describe("controls", () => {
  it("lays the cat's steps out as they point, keeping the place of a blocked one", () => {
    const controls = view.controls(after(EMPTY_BOARD, "e6"), en);
    expect(labels(controls)).toEqual(["↖ f5 ↗ g5", "← e6 → g6", "↙ f7 ↘ g7"]);
    expect(controls.rows[1][0].kind).toBe("filler");
  });

  it("lays the trapper's pad out as the board is, with the cat on it", () => {
    expect(labels(view.controls(EMPTY_BOARD, en)).slice(0, 2)).toEqual(["d5 e5 f5 g5 h5", "d6 e6 🐱 g6 h6"]);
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
  expect(view.notices(board(PEN), en)).toEqual(["The cat is walled in: it cannot get out."]);
  expect(view.notices(EMPTY_BOARD, en)).toEqual([]);
});

it("describes the board in words", () => {
  expect(view.describe(rules.parsePosition("...../.##../.#c../.#.../..... cat").value, en)).toBe(
    "5 by 5 hexagons, even rows shifted right. The cat is at c3, 2 steps from the edge. " +
      "It can step to d3 (east) or c4 (south-east). Blocked: b2, c2, b3 and b4.",
  );
});

it.each(LANGUAGES)("describes the fullest board in under 800 characters, in %s", (language) => {
  const rows = EMPTY_BOARD.rows.map((row) => row.replaceAll(".", "#"));
  const fullest = {
    rows: rows.with(4, "#####..####").with(5, "####.c.####").with(6, "#####..####"),
    turn: "cat",
  };
  expect(view.describe(fullest, wordsOf(trapTheCat, language)).length).toBeLessThan(800);
});

it.each([
  ["en", "w nw ne e se sw"],
  ["es", "o no ne e se so"],
  ["pt", "o no ne l se so"],
])("reads each direction in %s, short or spelt out", (language, abbreviations) => {
  const words = wordsOf(trapTheCat, language);
  const position = after(EMPTY_BOARD, "a1");
  const read = (text) => rules.parseMove(position, typedMove(trapTheCat, position, text, [words])).value;
  expect(abbreviations.split(" ").map(read)).toEqual(rules.moves(position));
  expect(DIRECTIONS.map((direction) => read(words.say(`direction-${direction}`)))).toEqual(
    rules.moves(position),
  );
});
