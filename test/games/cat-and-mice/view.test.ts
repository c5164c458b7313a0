import { describe, expect, test } from "vitest";
import { namesHolding } from "../../../src/engine/cells.js";
import { wordsOf } from "../../support/words.js";
import { FEAST, game, placed, read, SHORT_POSITIONS, unfinished } from "./support.js";

const { view } = game;
const [en, es, pt] = ["en", "es", "pt"].map((language) => wordsOf(game, language));
const CROWD = placed("d1", "b4 d4 f4 c5 e5 d6", "mice");
/** Enough chains to need several steps, and few enough to walk through them all. */
const BANQUET = placed("c3", "d3 c4 e4 d5 d4 b4 f4 b3", "cat");
const labels = ({ rows }) => rows.map((row) => row.map(({ label }) => label).join(" "));

describe("controls", () => {
  test("reach every legal move within Discord's limits, and always offer a way back", () => {
    for (const position of [BANQUET, CROWD, ...unfinished(40), ...SHORT_POSITIONS.slice(0, 80)]) {
      const reached = [];
      const selections = new Set([undefined]);
      for (const selection of selections) {
        const { rows } = view.controls(position, en, selection);
        const buttons = rows.flat();
        expect(Math.max(rows.length, ...rows.map((row) => row.length))).toBeLessThanOrEqual(5);
        const lengths = buttons.flatMap(({ label, move, selection }) => [
          label.length,
          (move ?? selection ?? "").length,
        ]);
        expect(Math.max(0, ...lengths)).toBeLessThan(60);
        if (selection) expect(selections).toContain(buttons.find(({ label }) => label === "Back").selection);
        for (const button of buttons) {
          if (button.kind === "move") reached.push(button.move);
          if (button.kind === "select") selections.add(button.selection);
        }
      }
      expect(reached.sort()).toEqual(game.moves(position).sort());
    }
  });

  test("keep one layout for each side, however many moves it has", () => {
    for (const position of [FEAST, CROWD, ...unfinished(80)]) {
      const { rows } = view.controls(position, en);
      if (position.turn === "cat") expect(rows.map((row) => row.length)).toEqual([3, 3, 3]);
      else expect(rows.flat().map(({ label }) => label)).toEqual(namesHolding(position.rows, "m"));
    }
  });

  test("lay the cat's steps out as they point", () => {
    expect(labels(view.controls(game.setup(), en))).toEqual(["c3 d3 e3", "c4 d4 e4", "· · ·"]);
  });

  test("give each mouse of the short game a column, and each move one tap", () => {
    expect(labels(view.controls(read("m..../..c../..m../.m.../...m. mice"), en))).toEqual([
      "· b4↖ c3↖ ·",
      "· b4↑ · d5↑",
      "· · c3↗ ·",
    ]);
  });

  test("ask for a mouse of the full game and then lay its steps out as they point", () => {
    expect(view.controls(CROWD, en).offered).toEqual(["b4", "d4", "f4", "c5", "e5", "d6"]);
    const held = view.controls(CROWD, en, "d6");
    expect(labels(held)).toEqual(["· d5 ·", "c6 d6 e6", "c7 d7 e7", "Back"]);
    expect(held).toMatchObject({ held: "d6", offered: ["d5", "c6", "e6", "c7", "d7", "e7"] });
  });

  test("let the cat build a chain a jump at a time", () => {
    expect(labels(view.controls(FEAST, en, "c3-e3"))).toEqual([
      "· · ·",
      "· Stop at e3 g3…",
      "c5… e5… g5…",
      "Back",
    ]);
  });

  test.each(["", "zz", "d1", "c3", "c3-c2", "c3-e3-c3"])("ignore the unknown selection %j", (selection) => {
    for (const position of [CROWD, FEAST]) {
      expect(view.controls(position, en, selection)).toEqual(view.controls(position, en));
    }
  });
});

test("a chain that is being built is drawn as far as it goes", () => {
  const pieces = (frame) =>
    view
      .picture({ caption: "", ...frame })
      .stamps.filter(({ y }) => y > 0)
      .map(({ sprite, x, y }) => `${sprite.key} ${x} ${y}`)
      .slice(1);
  const chain = "c3-e3-e5";
  const played = { position: game.play(BANQUET, chain), previous: BANQUET, lastMove: chain };
  expect(pieces({ position: BANQUET, selection: chain })).toEqual(pieces(played));
  expect(pieces({ position: BANQUET, selection: "c3-g3" })).toEqual(pieces({ position: BANQUET }));
  expect(pieces({ position: BANQUET })).not.toEqual(pieces(played));
});

test("the short game says what each side still needs", () => {
  expect(view.notices(read("m..../..c../..m../.m.../...m. mice"), en)).toEqual([
    "The cat needs 1 capture. The mice only move up, and need 2 more on the top row.",
  ]);
});

test("suggestions put the longest chain first, and the steps nearest the cat", () => {
  expect(view.suggestions(placed("c3", "d3 e4 f5 g5 a3", "cat"), en)[0]).toEqual({
    move: "c3-e3-e5",
    label: "c3-e3-e5 (captures 2 mice)",
  });
  expect(view.suggestions(placed("d1", "d3 a3 a4 g5", "mice"), en)[0].move).toBe("d3-d2");
});

test("the diagram leaves the corners blank", () => {
  expect(view.diagram(game.setup()).split("\n")).toEqual([
    "  a b c d e f g",
    "1     . . .",
    "2     . . .",
    "3 . . . . . . .",
    "4 . . . c . . .",
    "5 m m m m m m m",
    "6     m m m",
    "7     m m m",
  ]);
});

test.each([
  [en, "Cat: d1. Mice: d3, a4, b4 and g5.", "4 mice left. The cat needs 1 more capture."],
  [es, "Gato: d1. Ratones: d3, a4, b4 y g5.", "Quedan 4 ratones. Al gato le falta 1 captura."],
  [pt, "Gato: d1. Ratos: d3, a4, b4 e g5.", "Restam 4 ratos. O gato precisa de mais 1 captura."],
])("the board and the mice left are put into words (%#)", (words, board, notice) => {
  const position = placed("d1", "d3 a4 b4 g5", "mice");
  expect(view.describe(position, words)).toContain(board);
  expect(view.notices(position, words)).toEqual([notice]);
});
