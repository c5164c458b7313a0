import { dirname } from "node:path";
import { expect, test } from "vitest";
import { isGames, SOURCES, sentencesIn } from "./phrasebooks.js";

const { sentences } = sentencesIn("en");
const shared = sentences.filter(({ folder }) => !isGames(folder));
const code = SOURCES.map(({ text }) => text).join("\n");
const found = (pattern, text = code) => Array.from(text.matchAll(pattern), (match) => match[1]);

test("no two features claim one key", () => {
  const keys = shared.map(({ key }) => key);
  expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
});

test("every sentence is used: its key is in the code, whole or as a stem and an ending that the code has", () => {
  const stems = found(/`([a-z-]+-)\$\{/g);
  const words = new Set([...found(/["`]([\w-]+)["`.]/g), ...found(/\b(\w+):/g)]);
  const isUsed = (key) =>
    words.has(key) || stems.some((stem) => key.startsWith(stem) && words.has(key.slice(stem.length)));
  expect(sentences.map(({ key }) => key.split(".")[0]).filter((key) => !isUsed(key))).toEqual([]);
  expect(isUsed("refusal-nobody-gives-this")).toBe(false);
});

test("every key that the code says has a sentence, and is given its facts", () => {
  const problems = SOURCES.flatMap(({ file, text }) =>
    Array.from(text.matchAll(/\bsay\(\s*"([\w.-]+)"(?=(\)|,\s*\{.*?\}\s*,?\s*\)|,))/gs)).flatMap(
      ([, key, given]) => {
        const candidates = sentences.filter((each) => each.key === key);
        const own = candidates.filter(({ folder }) => isGames(folder) && file.startsWith(dirname(folder)));
        const meant = own.length > 0 ? own : candidates;
        if (meant.length === 0) return `${file}: no sentence ${key}`;
        const isOpaque = given === "," || given.includes("...");
        const lacking = isOpaque
          ? []
          : meant[0].facts.filter((fact) => !new RegExp(`\\b${fact}\\b`).test(given));
        return lacking.map((fact) => `${file}: ${key} needs ${fact}`);
      },
    ),
  );
  expect(problems).toEqual([]);
});

test("every refusal has a sentence", () => {
  const refusing = SOURCES.filter(({ file }) => /^(commands|src\/(tables|hall|discord))\//.test(file));
  const reasons = refusing.flatMap(({ text }) => found(/(?<!winner: \S+, )reason: "([\w-]+)"/g, text));
  const known = (reason) => shared.some(({ key }) => key === `refusal-${reason}`);
  // These two are told by their game's fault and their table.
  expect([...new Set(reasons)].filter((reason) => !known(reason)).sort()).toEqual([
    "bad-input",
    "channel-busy",
  ]);
});
