import { describe, expect, test } from "vitest";
import { LANGUAGES } from "../support/words.js";
import { isGames, sentencesIn } from "./phrasebooks.js";

const nameOf = ({ folder, key }) => `${folder}: ${key}`;
/** Each language has its own words for what a member may type. */
const isTyped = ({ key }) => key.startsWith("alias-");
const english = new Map(sentencesIn("en").sentences.map((sentence) => [nameOf(sentence), sentence]));
const ENGLISH_WORD =
  /(?<![\p{L}`-])(the|and|you|your|is|of|to|with|that|this|move|game|board)(?![\p{L}`-])/iu;

describe.each(LANGUAGES)("the %s files", (language) => {
  const { sentences, junk } = sentencesIn(language);
  const breaking = (isBroken, keys = /./) =>
    sentences
      .filter(({ key }) => keys.test(key))
      .flatMap((each) => each.texts.filter(isBroken).map((text) => `${nameOf(each)} = ${text}`));
  const textsOf = (keys) => sentences.filter(({ key }) => keys.test(key)).flatMap(({ texts }) => texts);

  test("are Fluent, with known functions and commands", () => {
    expect(junk).toEqual([]);
    const functions = new Set(sentences.flatMap((each) => each.functions));
    expect([...functions].sort()).toEqual(["AND", "CODE", "COMMAND", "COUNT", "OR"]);
    const keys = sentences.map(({ key }) => key);
    expect(
      sentences.flatMap(({ commands }) => commands).filter((name) => !keys.includes(`command-${name}`)),
    ).toEqual([]);
  });

  test("miss no sentence of the English ones, and add none", () => {
    const names = sentences.filter((each) => !isTyped(each)).map(nameOf);
    const missing = [...english.values()].filter((each) => !isTyped(each) && !names.includes(nameOf(each)));
    expect(missing.map(nameOf), "missing").toEqual([]);
    expect(
      names.filter((name, index) => !english.has(name) || names.indexOf(name) !== index),
      "extra",
    ).toEqual([]);
  });

  test("tell the facts that English tells, and point at the same commands", () => {
    const gist = ({ facts, commands }) => [...facts, ...commands.map((name) => `/${name}`)].join(" ");
    const differing = sentences.filter(
      (each) => english.has(nameOf(each)) && gist(each) !== gist(english.get(nameOf(each))),
    );
    expect(differing.map((each) => `${nameOf(each)} has ${gist(each)}`)).toEqual([]);
  });

  test("have every plural form of the language", () => {
    const rules = new Intl.PluralRules(language);
    const forms = new Set(Array.from({ length: 30 }, (_, count) => rules.select(count)));
    // The default variant stands for one of the forms.
    const isShort = (keys) =>
      keys.includes("one") &&
      [...forms].filter((form) => !keys.includes(form)).length > Number(!forms.has("other"));
    expect(sentences.filter(({ selects }) => selects.some(isShort)).map(nameOf)).toEqual([]);
  });

  test("close their Markdown, and name commands only through COMMAND", () => {
    expect(breaking((text) => text.split("`").length % 2 === 0 || text.split("**").length % 2 === 0)).toEqual(
      [],
    );
    expect(breaking((text) => /(^|[\s`])\/\p{L}{3}/u.test(text))).toEqual([]);
  });

  test("name only buttons that they have when they refuse", () => {
    const labels = textsOf(/^button-/);
    const bold = (text) => Array.from(text.matchAll(/\*\*([^*7]+)\*\*/g), ([, label]) => label);
    expect(textsOf(/^refusal-/).flatMap(bold)).toContain(textsOf(/^button-resign$/)[0]);
    expect(breaking((text) => bold(text).some((label) => !labels.includes(label)), /^refusal-/)).toEqual([]);
  });

  test("give each refusal a sentence of its own", () => {
    const texts = sentences
      .filter(({ folder, key }) => !isGames(folder) && key.startsWith("refusal-"))
      .map((each) => each.texts[0]);
    expect(texts.filter((text, index) => texts.indexOf(text) !== index)).toEqual([]);
  });

  test("keep labels short enough for a phone, and captions for a picture", () => {
    expect(breaking((text) => text.length > 22, /^(button-|name$|back$|stop-at$|around-the-cat$)/)).toEqual(
      [],
    );
    expect(
      breaking((text) => text.length > 20, /^side-(to-move|wins)$|caption$|^board-(draw|move-number)$/),
    ).toEqual([]);
    const row = textsOf(/^button-(hint|undo|offer-draw|resign|rules)$/);
    expect(row.join("").length, row.join()).toBeLessThanOrEqual(42);
  });

  test.skipIf(language === "en")("leave nothing in English", () => {
    expect(breaking((text) => ENGLISH_WORD.test(text))).toEqual([]);
  });
});
