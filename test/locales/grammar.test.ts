import { expect, test } from "vitest";
import { english, portuguese, spanish } from "../../src/locales/grammar.js";
import { catalogues } from "../../src/locales/index.js";
import { languageOf } from "../../src/locales/language.js";

const { es, pt } = catalogues;

test.each([
  ["en-US", "en"],
  ["en-GB", "en"],
  ["es-ES", "es"],
  ["es-419", "es"],
  ["pt-BR", "pt"],
  ["fr", "en"],
  ["", "en"],
  [undefined, "en"],
])("the locale %s reads %s", (locale, language) => {
  expect(languageOf(locale)).toBe(language);
});

test.each([
  ["en", "0 wins, 1 draw, 2 losses"],
  ["es", "0 victorias, 1 empate, 2 derrotas"],
  ["pt", "0 vitórias, 1 empate, 2 derrotas"],
])("only one is singular in %s", (language, tally) => {
  expect(catalogues[language].stats.tally(0, 1, 2)).toBe(tally);
});

test("articles and verbs agree with the number", () => {
  expect(es.review.mistakes(["4"])).toContain("en la jugada 4.");
  expect(es.review.mistakes(["4", "7"])).toContain("en las jugadas 4 y 7.");
  expect(pt.review.mistakes(["4"])).toContain("na jogada 4.");
  expect(pt.review.mistakes(["4", "7"])).toContain("nas jogadas 4 e 7.");
  expect(es.games["cat-and-mice"].miceLeft(4, 1)).toBe("Quedan 4 ratones. Al gato le falta 1 captura.");
  expect(pt.games["cat-and-mice"].miceLeft(1, 0)).toBe("Resta 1 rato.");
});

test("lists, large numbers and times follow the language", () => {
  const sizes = ["7", "9", "11"];
  expect([english, spanish, portuguese].map(({ or }) => or(sizes))).toEqual([
    "7, 9 or 11",
    "7, 9 u 11",
    "7, 9 ou 11",
  ]);
  expect([english.number(12345), portuguese.number(12345)]).toEqual(["12,345", "12.345"]);
  expect([spanish.ago(3, "hour"), portuguese.ago(1, "day")]).toEqual(["hace 3 horas", "há 1 dia"]);
});

test("both states of a setting are translated", () => {
  expect([true, false].map(es.settings.pings)).toEqual([
    "Avisos de turno: activados",
    "Avisos de turno: desactivados",
  ]);
  expect([true, false].map(pt.settings.boards)).toEqual(["Tabuleiros: texto", "Tabuleiros: imagem"]);
});
