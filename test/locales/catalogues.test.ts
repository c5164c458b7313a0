import { describe, expect, test } from "vitest";
import { catalogues } from "../../src/locales/index.js";
import { LANGUAGES } from "../../src/locales/language.js";
import { leavesOf, matchesOf, phrasesOf } from "./phrases.js";

const english = new Map(phrasesOf(catalogues.en).map((phrase) => [phrase.key, phrase]));
const NAMES_IN_EVERY_LANGUAGE = ["X", "O", "Gato (7)", "morris", "Atrapados", "atrapados"];
const ENGLISH_WORD = /\b(the|and|you|your|is|of|to|with|that|this|move|match|game|board)\b/i;

/** The names that a sentence may point at, each with a key that is the same in every language. */
function namesIn(words) {
  const options = leavesOf(words).filter(([key]) =>
    /^(commands\.\w+|games\..+\.options)\..+\.name$/.test(key),
  );
  const { me, server, erase } = words.commands.settings;
  return [
    ...Object.entries(words.commands).map(([key, { name }]) => [`/${name}`, `/${key}`]),
    ...Object.entries({ me, server, erase }).map(([key, { name }]) => [
      `/${words.commands.settings.name} ${name}`,
      `/settings ${key}`,
    ]),
    [`/${words.commands.move.name} ne`, "/move"],
    ...options.map(([key, name]) => [name, key]),
    ...Object.entries(words.buttons).map(([key, label]) => [`**${label}**`, `buttons.${key}`]),
  ];
}

/** What a text names: commands, options in backticks and buttons in bold. An unknown command shows as such. */
function referencesIn(text, names) {
  const commands = matchesOf(/(?<=^|[\s`])(\/\p{L}+( \p{L}+(?=`))?)/gu, text).map(
    (command) => names.get(command) ?? `unknown ${command}`,
  );
  const others = [...matchesOf(/`([\p{L}-]+)`/gu, text), ...matchesOf(/(\*\*[^*]+\*\*)/g, text)];
  return [...commands, ...others.flatMap((name) => names.get(name) ?? [])].sort();
}

describe.each(LANGUAGES)("the %s catalogue", (language) => {
  const words = catalogues[language];
  const phrases = phrasesOf(words);

  test("leaves no gap in a phrase, and closes its Markdown", () => {
    const broken = phrases.filter(
      ({ text }) =>
        !/^\S(.*\S)?$/s.test(text) ||
        /undefined|NaN|\[object| {2}/.test(text) ||
        text.split("`").length % 2 === 0 ||
        text.split("**").length % 2 === 0,
    );
    expect(broken).toEqual([]);
  });

  test("gives each refusal and fault a sentence of its own", () => {
    // These two are the same refusals, reached through the rules.
    const echoes = ["faults.too-long", "faults.game-over"];
    for (const game of Object.keys(words.games)) {
      const sentences = phrases
        .filter(({ key }) => /^(refusals|faults)\./.test(key) || key.startsWith(`games.${game}.faults.`))
        .filter(({ key }) => !echoes.includes(key))
        .map(({ text }) => text);
      expect(sentences.length).toBeGreaterThan(Object.keys(words.refusals.plain).length);
      expect(sentences.filter((text, index) => sentences.indexOf(text) !== index)).toEqual([]);
    }
  });

  test("names only commands that it has", () => {
    const names = new Map(namesIn(words));
    const references = phrases.flatMap(({ text }) => referencesIn(text, names));
    expect(references).toContain("/settings me");
    expect(references.filter((reference) => reference.startsWith("unknown"))).toEqual([]);
  });

  test("names only options and buttons that it has when it refuses", () => {
    const names = new Map(namesIn(words));
    const named = phrases
      .filter(({ key }) => key.startsWith("refusals."))
      .flatMap(({ text }) => [...matchesOf(/`(\p{L}+)`/gu, text), ...matchesOf(/(\*\*[^*]+\*\*)/g, text)]);
    expect(named).toContain(`**${words.buttons.resign}**`);
    expect(named.filter((name) => !names.has(name))).toEqual([]);
  });

  test("keeps labels short enough for a phone, and captions for a picture", () => {
    const longerThan = (limit, keys) =>
      phrases.filter(({ key, text }) => keys.test(key) && text.length > limit);
    expect(longerThan(22, /^buttons\.|^games\.[^.]+\.name$|\.(back|stopAt|aroundTheCat)$/)).toEqual([]);
    expect(longerThan(20, /\.sides\.\w+\.(toMove|wins)$|[cC]aption$|^board\.(draw|moveNumber)$/)).toEqual([]);
  });
});

describe.each(LANGUAGES.filter((language) => language !== "en"))("the %s translation", (language) => {
  const phrases = phrasesOf(catalogues[language]);

  test("has the keys that English has", () => {
    expect(phrases.map(({ key }) => key).sort()).toEqual([...english.keys()].sort());
  });

  test("leaves nothing in English", () => {
    const untranslated = phrases.filter(
      ({ key, text }) =>
        ENGLISH_WORD.test(text) ||
        (text === english.get(key).text && !NAMES_IN_EVERY_LANGUAGE.includes(text)),
    );
    expect(untranslated).toEqual([]);
  });

  test("tells every fact that English tells", () => {
    for (const { key, facts } of phrases) expect(facts, key).toEqual(english.get(key).facts);
  });

  test("points at the same commands, options and buttons as English", () => {
    const [names, englishNames] = [catalogues[language], catalogues.en].map(
      (words) => new Map(namesIn(words)),
    );
    for (const { key, text } of phrases)
      expect(referencesIn(text, names), key).toEqual(referencesIn(english.get(key).text, englishNames));
  });
});
