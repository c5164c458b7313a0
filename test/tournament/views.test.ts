import { expect, test } from "vitest";
import { tournament as feature } from "../../commands/tournament/index.js";
import { FORMATS, MAX_ENTRANTS } from "../../commands/tournament/rules/tournament.js";
import { cardOf, endingOf, standingsPage } from "../../commands/tournament/views/card.js";
import { DRAWABLE, drawnName, nameOf, writtenName } from "../../commands/tournament/views/names.js";
import { games } from "../../src/games/index.js";
import { Catalogue } from "../../src/locales/catalogue.js";
import { paintSprite } from "../../src/render/pen.js";
import { renderPng } from "../../src/render/render.js";
import { begun, playedOut, playOut, signedUp } from "./support.js";

const catalogue = new Catalogue({ phrasebooks: [feature.words] });
const english = catalogue.in("en");
const viewing = (tournament, words = english) => ({ tournament, words, game: games.morris });
const called = (name) => ({ entrants: [{ name }] });

test.each([
  ["Zoë Nguyễn", "Zoë Nguyễn"],
  ["Дмитрий", "Дмитрий"],
  ["𝓛𝓾𝓷𝓪 ✨", "Luna"],
  ["Bartholomew the Great", "Bartholom…"],
  ["さくら", "Player 1"],
  ["محمد 7", "Player 1"],
  ["🐱🐱", "Player 1"],
  [undefined, "Player 1"],
])("a picture shows %s as %s", (name, drawn) => {
  expect(drawnName(called(name), 0, 130, english)).toBe(drawn);
});

test("the font has every character that a picture's names may hold", () => {
  const pixelsOf = (text) => {
    const paint = (pen) => pen.text(text, 16, 16, { size: 20, colour: "ink" });
    return Buffer.from(paintSprite({ key: "", width: 32, height: 32, paint })).toString("latin1");
  };
  const nothing = [pixelsOf(" "), pixelsOf("\u{10fffd}")];
  const characters = Array.from({ length: 0x2000 }, (_, code) => String.fromCodePoint(code));
  const drawable = [...characters.filter((each) => each !== " " && DRAWABLE.test(each)), ..."…¼½¾−•–"];
  expect(drawable.filter((each) => nothing.includes(pixelsOf(each)))).toEqual([]);
});

test("in text a name keeps its script, and stays text", () => {
  const written = (name) => writtenName(called(name), 0, english);
  expect(written("さくら")).toBe("さくら");
  expect(written("<@1> **a** [b](c://d)")).toBe("\\<\\@1\\> \\*\\*a\\*\\* \\[b\\](c\\:\\/\\/d)");
  expect(written("a\n\u202eb")).toBe("ab");
  expect(written("محمد")).toBe("\u2068محمد\u2069");
  expect(written("\u3164\u200b")).toBe("Player 1");
});

test.each(FORMATS)(
  "the largest %s, with the longest names, fits Discord in every language",
  async (format) => {
    const entrants = Array.from({ length: MAX_ENTRANTS[format] }, (_, at) => ({
      memberId: `${at}`,
      name: "*".repeat(32),
    }));
    const states = [...playOut(begun(format, entrants.length, { entrants, roundsAsked: 4 }), 1)];
    const venue = { threadId: "9".repeat(20) };
    const first = { ...states[0], rounds: [states[0].rounds[0].map((pairing) => ({ ...pairing, venue }))] };
    expect(cardOf(viewing(first)).text.match(/<#\d+>/g)).toHaveLength(entrants.length / 2);
    for (const words of catalogue.all) {
      for (const state of [signedUp(format, 0, { entrants }), first, states.at(-9), states.at(-1)]) {
        const seen = viewing(state, words);
        for (const { text } of [cardOf(seen, 0), endingOf(seen), standingsPage(seen, 99)]) {
          expect(text.length).toBeLessThanOrEqual(4000);
        }
      }
      const one = nameOf(first, 0, words);
      expect(
        words.say("tournament-thread", { round: 15, board: 64, one, other: one }).length,
      ).toBeLessThanOrEqual(100);
    }
    expect((await renderPng(cardOf(viewing(states.at(-1))).picture.scene)).length).toBeGreaterThan(1000);
  },
);

test.each(["swiss", "knockout"])("the pages of a %s leave nobody out", (format) => {
  for (const size of [2, 3, 16, 17, 33, 100]) {
    const end = viewing(playedOut(begun(format, size, { roundsAsked: 2 }), size, 0));
    const text = Array.from({ length: 9 }, (_, page) => standingsPage(end, page).text).join();
    expect(new Set(text.match(/Name \d+/g)).size).toBe(size);
  }
});
