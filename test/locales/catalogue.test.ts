import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Locale } from "discord.js";
import { expect, test } from "vitest";
import { features } from "../../commands/index.js";
import { games } from "../../src/games/index.js";
import { Catalogue } from "../../src/locales/catalogue.js";
import { freshFolder } from "../support/databases.js";
import { FOLDERS, isGames } from "./phrasebooks.js";

const phrasebooks = features.map(({ words }) => words);
const catalogue = new Catalogue({ phrasebooks });

function withOverrides(files) {
  const overrides = freshFolder();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(overrides, name)), { recursive: true });
    writeFileSync(join(overrides, name), text);
  }
  return new Catalogue({ phrasebooks, overrides, games: Object.values(games) });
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

const problemsOf = (words) => words.problems(Object.values(Locale));

test.each([
  ["pt-BR.ftl", "pt-BR", "pt"],
  ["en-US.ftl", "en-GB", "en"],
  ["es-419.ftl", "es-419", "es"],
  ["zh_TW.ftl", "zh-TW", "zh"],
  ["pl/main.ftl", "pl", "pl"],
  ["sv.FTL.txt", "sv-SE", "sv"],
  ["PL-pl.ftl", "pl", "pl"],
])("%s is read under the locale %s", (name, locale, language) => {
  const words = withOverrides({ [name]: "button-resign = Mine" });
  expect([words.forLocale(locale).say("button-resign"), words.forLocale(locale).language]).toEqual([
    "Mine",
    language,
  ]);
  expect(problemsOf(words)).toEqual([]);
});

test("two regions of a language keep their own words, and a game's file may stand either way round", () => {
  const words = withOverrides({
    "es-ES.ftl": "button-resign = Abandonar",
    "es-419.ftl": "button-resign = Me rindo",
    "es/morris.ftl": "name = Molino",
    "morris/pl.ftl": "name = Młynek",
  });
  const read = (locale) => [
    words.forLocale(locale).say("button-resign"),
    words.forLocale(locale).of(games.morris).say("name"),
  ];
  expect(["es-ES", "es-419", "pl"].map(read)).toEqual([
    ["Abandonar", "Molino"],
    ["Me rindo", "Molino"],
    ["Resign", "Młynek"],
  ]);
  expect([words.in("pl").say("language-name"), words.in("pl-PL").language]).toEqual(["polski", "pl"]);
  expect(problemsOf(words)).toEqual([]);
});

test.each([
  ["UTF-16", Buffer.from("\ufeffbutton-resign = Año\r\n", "utf16le")],
  [
    "a stray byte in a comment",
    Buffer.concat([Buffer.from("# señal\n", "latin1"), Buffer.from("button-resign = Año")]),
  ],
  ["lines that end in CR", "# mine\rbutton-resign = Año\rbutton-hint = Pista"],
])("a file with %s reads like a clean one", (_, bytes) => {
  const words = withOverrides({ "es.ftl": bytes });
  expect([words.in("es").say("button-resign"), problemsOf(words)]).toEqual(["Año", []]);
});

test.each([
  [
    "en.ftl",
    Buffer.from("button-hint = Tip\nbutton-resign = Año", "latin1"),
    /en.ftl, line 2, cannot be read as text: save the file as UTF-8/,
  ],
  ["en.ftl", Buffer.from("button-resign = Mine", "utf16le"), /line 1, .* UTF-8/],
  ["en.ftl", "\nbutton-resign: Mine", /line 2, is not used, since it is not Fluent/],
  ["en.ftl", "# mine\nbutton-resign = { $who }", /line 2: button-resign gives way .* no \$who/],
  ["en.ftl", "board-bot = { level }", /line 1: .* write \$level/],
  ["en.ftl", "board-bot = { AND($level) }", /\$level is not a list/],
  ["en.ftl", "board-bot = { UPPER($level) }", /no function UPPER/],
  ["en.ftl", 'button-resign = { COMMAND("quit") }', /no command "quit"/],
  ["en.ftl", "button-resgin = Mine", /line 1: button-resgin .* no such sentence/],
  ["en.ftl", "button-hint = A\nbutton-hint = B", /line 1: .* line 2 of .* has it too/],
  ["en.ftl", "button-hint = A\n  button-resign = Mine", /button-resign is indented/],
  ["en.ftl", "", /it is empty/],
  ["english.ftl", "button-resign = Mine", /english.ftl is not used, since its path names no language/],
  ["bot.ftl", "button-resign = Mine", /language "bot"/],
  ["en.txt", "button-resign = Mine", /not a .ftl file/],
  ["moris/en.ftl", "button-resign = Mine", /no game "moris"/],
])("what is not used is named (%#)", (name, content, problem) => {
  const words = withOverrides({ [name]: content });
  expect(problemsOf(words)).toEqual([expect.stringMatching(problem)]);
  expect(words.in("en").say("button-resign")).toBe("Resign");
});

test("a copy of Gato's own sentences has no problem", () => {
  const own = (folder) => readFileSync(`${folder}/ru.ftl`);
  const files = FOLDERS.map((folder, index) => [
    isGames(folder) ? `${folder.split("/")[2]}/ru.ftl` : `ru/part${index}.ftl`,
    own(folder),
  ]);
  expect(problemsOf(withOverrides(Object.fromEntries(files)))).toEqual([]);
});
