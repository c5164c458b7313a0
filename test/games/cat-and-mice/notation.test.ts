import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { CROSS } from "../../../src/games/cat-and-mice/board.js";
import { LANGUAGES, wordsOf } from "../../support/words.js";
import { game, NET, placed, read, scattered, unfinished } from "./support.js";

const MICE = "d5 e5 c4 b4 a3 e4";
const cat = placed("d4", "d5 e5 c4 b4 a3", "cat");
const chain = placed("d4", "d5 e6 a3 a4 c4 b4", "cat");
const hunter = placed("c3", "d3 e4 f5 g5 a3", "cat");
const mice = placed("d4", MICE, "mice");

describe("typed moves", () => {
  test.each([
    ["c3-e3-e5", "c3-e3-e5"],
    ["C3xE3xE5", "c3-e3-e5"],
    ["c3 e3", "c3-e3"],
    ["c3d4", "c3-d4"],
    ["(3, 3) (2, 3)", "c3-c2"],
    ["ｅ５", "c3-e3-e5"],
    ["b3", "c3-b3"],
  ])("%s is %s", (text, move) => expect(game.parseMove(hunter, text)).toEqual({ ok: true, value: move }));

  test("every legal move reads as itself", () => {
    for (const position of unfinished(60)) {
      for (const move of game.moves(position)) expect(game.parseMove(position, move).value).toBe(move);
    }
  });

  test("a path is accepted exactly when it is a legal move", () => {
    const turns = fc.array(fc.tuple(fc.nat(7), fc.boolean()), { minLength: 1, maxLength: 3 });
    fc.assert(
      fc.property(fc.nat(5000), fc.nat(12), turns, (seed, which, ways) => {
        const position = scattered(seed);
        const pieces = CROSS.points.filter(
          ({ row, column }) => position.rows[row][column] === position.turn[0],
        );
        const path = [pieces[which % pieces.length]];
        for (const [way, isLong] of ways) {
          const { rays } = path.at(-1);
          const { next, beyond } = rays[way % rays.length];
          path.push((isLong && beyond) || next);
        }
        const text = path.map(({ name }) => name).join("-");
        expect(game.parseMove(position, text).ok).toBe(game.moves(position).includes(text));
      }),
      { seed: 1, numRuns: 2000 },
    );
  });
});

const MOVE_REFUSALS = [
  [mice, "c4-d3", { reason: "off-the-lines", from: "c4", to: "d3" }],
  [cat, "d4-d1", { reason: "off-the-lines", from: "d4", to: "d1" }],
  [mice, "e4-e6", { reason: "mouse-jump" }],
  [mice, "d5-d3", { reason: "mouse-jump" }],
  [read("..c../...../.m.../m...m/.m.m. mice"), "b3-b4", { reason: "forwards-only" }],
  [read("..c../...../.m.../m...m/.m.m. mice"), "b3-c3", { reason: "forwards-only" }],
  [game.setup({ short: true }), "f1", { reason: "off-board", lastColumn: "e", lastRow: 5 }],
  [mice, "e4-e2", { reason: "one-step-only" }],
  [cat, "d4-d3-d2", { reason: "one-step-only" }],
  [cat, "d4-d2", { reason: "nothing-to-jump", over: "d3" }],
  [chain, "d4-d6-d7", { reason: "broken-chain", from: "d6", to: "d7" }],
  [chain, "d4-d6-f4", { reason: "broken-chain", from: "d6", to: "f4" }],
  [chain, "d4-d6-d4", { reason: "broken-chain", from: "d6", to: "d4" }],
  [cat, "d4-b4", { reason: "taken", cell: "b4" }],
  [cat, "d4-d5", { reason: "taken", cell: "d5" }],
  [mice, "d5-d4", { reason: "taken", cell: "d4" }],
  [mice, "d4", { reason: "taken", cell: "d4" }],
  [cat, "d5-d6", { reason: "not-the-cat", cat: "d4" }],
  [mice, "d4-d3", { reason: "not-a-mouse", cell: "d4" }],
  [mice, "d5", { reason: "no-destination", cell: "d5" }],
  [cat, "d4-d4", { reason: "no-destination", cell: "d4" }],
  [cat, "d1", { reason: "out-of-reach", cell: "d1" }],
  [mice, "a3-a2", { reason: "off-the-cross", cell: "a2" }],
  [mice, "f4", { reason: "ambiguous", candidates: ["e4-f4", "e5-f4"] }],
  [cat, "d10", { reason: "off-board", lastColumn: "g", lastRow: 7 }],
  [cat, "pounce", { reason: "unreadable-move" }],
  [game.play(read(NET), "e2-d2"), "c1-c2", { reason: "game-over" }],
].map(([position, text, fault]) => ({ text, fault, result: game.parseMove(position, text) }));

const POSITION_REFUSALS = [
  ["......./--...--/......./...c.../mmmmmmm/--mmm--/--mmm-- cat", { reason: "wrong-shape" }],
  ["--...--/......./...c.../mmmmmmm/--mmm-- cat", { reason: "wrong-shape" }],
  ["c-...--/--...--/......./......./mmmmmmm/--mmm--/--mmm-- cat", { reason: "wrong-shape" }],
  ["--c..--/--...--/......./...c.../mmmmmmm/--mmm--/--mmm-- cat", { reason: "cat-count", count: 2 }],
  ["--...--/--...--/......./......./mmmmmmm/--mmm--/--mmm-- cat", { reason: "cat-count", count: 0 }],
  [
    "--m..--/--...--/......./...c.../mmmmmmm/--mmm--/--mmm-- cat",
    { reason: "mouse-count", count: 14, most: 13 },
  ],
  ["..c../...../m..../...../mmmmm cat", { reason: "mouse-count", count: 6, most: 5 }],
  [
    "..c../...../...../...../mmmm cat",
    { reason: "wrong-shape", shortShape: "...../...../...../...../....." },
  ],
  ["mmm../...../..c../...../..... cat", { reason: "two-winners" }],
  ["--m..--/--...--/......./...c.../......./--...--/--...-- cat", { reason: "mouse-count", count: 1 }],
  ["--...--/--...--/......./...c.../mmmmmmm/--mmm--/--mmm-- x", { reason: "position-side" }],
  ["--...--/--...--/......./...x.../mmmmmmm/--mmm--/--mmm-- cat", { reason: "position-symbol" }],
].map(([text, fault]) => ({ text, fault, result: game.parsePosition(text) }));

const OPTION_REFUSAL = {
  text: "short: yes",
  fault: { reason: "option-value", option: "short" },
  result: game.parseOptions({ short: "yes" }),
};

describe("refusals", () => {
  const refusals = [...MOVE_REFUSALS, ...POSITION_REFUSALS, OPTION_REFUSAL];

  test.each(refusals)("$text: $fault.reason", ({ result, fault }) => {
    expect(result).toMatchObject({ ok: false, ...fault });
  });

  test.each(LANGUAGES)("each has a sentence in %s that names its facts", (language) => {
    const words = wordsOf(game, language);
    const common = ["taken", "ambiguous", "off-board"];
    for (const { result, fault } of refusals.filter(({ fault }) => !common.includes(fault.reason))) {
      const { reason, ...facts } = fault;
      expect(words.has(`fault-${reason}`)).toBe(true);
      for (const fact of Object.values(facts))
        expect(words.say(`fault-${reason}`, result)).toContain(`${fact}`);
    }
  });
});
