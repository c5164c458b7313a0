import { expect, test } from "vitest";
import { commandDefinitions } from "../../src/gato.js";
import { Catalogue } from "../../src/locales/catalogue.js";
import { checkCommandList, parseCommand } from "../../src/playground/stand-in/command-limits.js";

const LOCALES = new Catalogue().all
  .slice(1)
  .flatMap(({ locales }) => locales)
  .sort();
const definitions = commandDefinitions(false);

/** The commands, then each list of subcommands, options or choices. */
function siblingLists(siblings) {
  return [siblings, ...siblings.flatMap(({ options, choices }) => siblingLists(options ?? choices ?? []))];
}

const named = siblingLists(definitions)
  .map((siblings) => siblings.filter(({ value }) => typeof value !== "number"))
  .filter((siblings) => siblings.length > 0);

test("names, descriptions and choices fit Discord's limits, with 8,000 characters to a command", () => {
  expect(() => checkCommandList(definitions.map(parseCommand))).not.toThrow();
});

test("everything but a number has a name in each locale, and a description where English has one", () => {
  for (const { name, name_localizations, description, description_localizations } of named.flat()) {
    expect(Object.keys(name_localizations).sort(), name).toEqual(LOCALES);
    if (description) expect(Object.keys(description_localizations).sort(), name).toEqual(LOCALES);
  }
});

test("no name means two things among siblings, whichever languages it is read in", () => {
  for (const siblings of named) {
    const names = siblings.flatMap(({ name, name_localizations }) => [
      ...new Set([name, ...Object.values(name_localizations)]),
    ]);
    expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
  }
});

test("commands and subcommands are short, and can be typed without accents", () => {
  const names = named
    .flat()
    .filter(({ type }) => type === 1)
    .flatMap(({ name_localizations }) => Object.values(name_localizations));
  expect(names).toContain("jogo-da-velha");
  expect(names.filter((name) => !/^([a-z-]{1,16}|[а-я-]{1,16})$/.test(name))).toEqual([]);
});
