import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { features } from "../../commands/index.js";
import { games } from "../../src/games/index.js";
import { Catalogue } from "../../src/locales/catalogue.js";
import { freshFolder } from "../support/databases.js";

const phrasebooks = features.map(({ words }) => words);
const catalogue = new Catalogue({ phrasebooks });

function withOverrides(files) {
  const overrides = freshFolder();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(overrides, name)), { recursive: true });
    writeFileSync(join(overrides, name), text);
  }
  return new Catalogue({ phrasebooks, overrides });
}

test.each([
  ["en-US", "en"],
  ["en-GB", "en"],
  ["es-ES", "es"],
  ["es-419", "es"],
  ["pt-BR", "pt"],
  ["ja", "en"],
  ["", "en"],
  [undefined, "en"],
])("the locale %s reads %s", (locale, language) => {
  expect(catalogue.forLocale(locale).language).toBe(language);
});

test.each([
  ["en", "0 wins, 1 draw, 2 losses"],
  ["es", "0 victorias, 1 empate, 2 derrotas"],
  ["pt", "0 vitórias, 1 empate, 2 derrotas"],
])("only one is singular in %s", (language, tally) => {
  expect(catalogue.in(language).say("stats-tally", { wins: 0, draws: 1, losses: 2 })).toBe(tally);
});

test("articles agree with the number, and lists and large numbers follow the language", () => {
  const [es, pt] = [catalogue.in("es"), catalogue.in("pt")];
  expect(es.say("review-mistakes", { numbers: [4] })).toContain("en la jugada 4.");
  expect(pt.say("review-mistakes", { numbers: [4, 7] })).toContain("nas jogadas 4 e 7.");
  expect(es.of(games["trap-the-cat"]).say("fault-bad-size", { sizes: [7, 9, 11] })).toContain("7, 9 u 11");
  expect(pt.say("refusal-too-many-matches", { limit: 12345 })).toContain("12.345");
  expect(es.say("settings-pings", { on: false })).toBe("Avisos de turno: desactivados");
});

test("a fact stays text, whatever it holds", () => {
  const member = '{ COMMAND("start") } { $x }';
  expect(catalogue.in("en").say("challenge-declined", { member })).toBe(`${member} declined the challenge.`);
});

test("sentences name commands as they are registered", () => {
  const prefixed = new Catalogue({ phrasebooks, prefix: "gato-" });
  expect(prefixed.in("es").say("refusal-no-match")).toContain("`/gato-jugar`");
  expect(prefixed.in("en").of(games.morris).say("refusal-stale")).toContain("`/gato-board`");
});

test("a host replaces any sentence, a game's too, and a broken one falls back", () => {
  const words = withOverrides({
    "en.ftl": "\uFEFFbutton-resign = Give up\r\nboard-bot = { $nonsense }\r\n",
    "morris/en.ftl": "name = Mill",
  }).in("en");
  expect([words.say("button-resign"), words.of(games.morris).say("name")]).toEqual(["Give up", "Mill"]);
  expect(words.say("board-bot", { level: "easy" })).toBe("Gato (easy)");
});

test("a language is a file, with its own plurals, and English for what it lacks", () => {
  const polish = withOverrides({
    "pl.ftl":
      "language-name = Polski\nlanguage-locales = pl\nboard-length = { $moves } { $moves ->\n [one] ruch\n [few] ruchy\n *[many] ruchów\n}",
  }).forLocale("pl");
  expect([1, 22, 25].map((moves) => polish.say("board-length", { moves }))).toEqual([
    "1 ruch",
    "22 ruchy",
    "25 ruchów",
  ]);
  expect([polish.say("button-resign"), polish.of(games.morris).say("command")]).toEqual(["Resign", "morris"]);
});

test("a folder of words that is not there stops the start", () => {
  expect(() => new Catalogue({ overrides: join(freshFolder(), "absent") })).toThrow(/no folder of words/);
});
