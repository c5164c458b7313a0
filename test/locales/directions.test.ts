import { describe, expect, test } from "vitest";
import { translateMove } from "../../src/discord/flows/typed.js";
import { foldText } from "../../src/engine/notation.js";
import { games } from "../../src/games/index.js";
import { catalogues } from "../../src/locales/index.js";
import { LANGUAGES } from "../../src/locales/language.js";
import { matchesOf } from "./phrases.js";

const game = games["trap-the-cat"];
const position = game.parsePosition("...../...../..c../...../..... cat").value;
/** Round the cat on c3, in the order in which the help lists the directions. */
const CELLS = { nw: "b2", ne: "c2", w: "b3", e: "d3", sw: "b4", se: "c4" };

function step(words, text) {
  const parsed = game.parseMove(position, translateMove({ words }, { setup: { game: game.id } }, text));
  return parsed.ok ? parsed.value : parsed.reason;
}

describe.each(LANGUAGES)("directions in %s", (language) => {
  const words = catalogues[language];
  const { directions, typing, moveAliases } = words.games["trap-the-cat"];

  test("the short forms that the help lists lead to the six cells", () => {
    expect(matchesOf(/`([a-z]{1,2})`/g, typing).map((text) => step(words, text))).toEqual(
      Object.values(CELLS),
    );
  });

  test("the full names work in any case, for a member of any language", () => {
    for (const reader of Object.values(catalogues)) {
      for (const [direction, cell] of Object.entries(CELLS))
        expect(step(reader, ` ${directions[direction].toUpperCase()} `)).toBe(cell);
    }
  });

  test("every other word is a step, or is told that nothing lies straight up or down", () => {
    for (const [word, direction] of Object.entries(moveAliases)) {
      expect(foldText(word)).toBe(word);
      for (const reader of Object.values(catalogues))
        expect(step(reader, word), word).toBe(CELLS[direction] ?? "no-such-direction");
    }
  });
});
