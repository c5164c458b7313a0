import { describe, expect, test } from "vitest";
import { parseLine, readLine } from "../../src/playground/shared/command-line.js";
import { offerFor } from "../../src/playground/shared/suggestions.js";

const named = (name, spanish = name) => ({
  name,
  name_localizations: { "es-ES": spanish },
  description: `The ${name}`,
});
const options = [
  { ...named("opponent", "rival"), type: 6 },
  { ...named("open"), type: 5 },
  {
    ...named("level", "nivel"),
    type: 3,
    choices: [
      { ...named("Easy, for a child"), value: "easy" },
      { ...named("Hard", "Difícil"), value: "hard" },
    ],
  },
  { ...named("position"), type: 3 },
  { ...named("size"), type: 4 },
  { ...named("where"), type: 7 },
];
const vocabulary = {
  locale: "es-ES",
  people: [{ id: "1", name: "Ben" }],
  places: [{ id: "2", name: "games", kind: "channel" }],
  commands: [
    named("restart"),
    { ...named("start", "jugar"), options: [{ ...named("noughts", "raya"), type: 1, options }] },
    { ...named("move"), options: [{ ...named("to"), type: 3, required: true, autocomplete: true }] },
  ],
};
const read = (line) => readLine(parseLine(line, vocabulary), vocabulary);

describe("a typed line", () => {
  test.each([
    ["/move b2", "move", { to: "b2" }],
    ["/MOVE   2 3 ", "move", { to: "2 3" }],
    ["/move to: a1-b2", "move", { to: "a1-b2" }],
    ["/start noughts", "start noughts", {}],
    ["/start noughts hard", "start noughts", { level: "hard" }],
    ["/start noughts @Ben open:yes", "start noughts", { opponent: { id: "1" }, open: true }],
    ["/jugar raya nivel:dificil rival:ben", "start noughts", { level: "hard", opponent: { id: "1" } }],
    ["/start noughts position:x../.../... o size:5", "start noughts", { position: "x../.../... o", size: 5 }],
    ["/start noughts where:#games", "start noughts", { where: { id: "2" } }],
  ])("%s is read", (line, name, values) => {
    expect(read(line)).toEqual({ name, values, problem: undefined });
  });

  test.each([
    ["/move", 'needs a value for "to"'],
    ["/restart now", "has none"],
    ["/start noughts levle:hard", 'No option takes "levle:hard"'],
    ["/start noughts level:silly", '"nivel" takes one of'],
    ["/start noughts size:big", "takes a number"],
    ["/start noughts size:5 size:7", "given twice"],
  ])("%s is refused with its cause", (line, cause) => {
    expect(read(line).problem).toContain(cause);
  });

  test.each(["/", "/start", "/start chess", "/mov b2"])("%s is no command", (line) => {
    expect(parseLine(line, vocabulary)).toBeUndefined();
  });
});

describe("the picker", () => {
  test.each([
    ["/", ["/restart ", "/jugar raya ", "/move "]],
    ["/start", ["/jugar raya ", "/restart "]],
    ["/raya", ["/jugar raya "]],
    ["/start noughts niv", ["/start noughts nivel:"]],
    ["/start noughts level:", ["/start noughts level:easy ", "/start noughts level:Difícil "]],
    ["/start noughts level:ha", ["/start noughts level:Difícil "]],
    ["/start noughts level:hard si", ["/start noughts level:hard size:"]],
    ["/start noughts opponent:b", ["/start noughts opponent:@Ben "]],
    ["/start noughts @Ben op", ["/start noughts @Ben open:"]],
    ["/restart ", []],
  ])("completes %s", (line, lines) => {
    expect(offerFor(line, vocabulary).suggestions.map((each) => each.line)).toEqual(lines);
  });

  test.each([
    ["/move ", "/move ", ""],
    ["/move b", "/move ", "b"],
    ["/move to:a1 b", "/move to:", "a1 b"],
  ])("asks the bot about %s", (line, before, to) => {
    expect(offerFor(line, vocabulary).live).toEqual({
      before,
      action: { kind: "autocomplete", name: "move", values: { to } },
    });
  });
});
