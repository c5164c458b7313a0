import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { games } from "../../src/games/index.js";
import { playthrough } from "../../src/kit/playthrough.js";
import { typedMove, typedOption, typedPosition } from "../../src/kit/typed.js";
import { positionOf } from "../games/explore.js";
import { LANGUAGES, wordsOf } from "../support/words.js";

const { morris, atrapados, "trap-the-cat": trap, "tic-tac-toe": ticTacToe } = games;
const languagesOf = (game, own = "en") =>
  [...new Set([own, ...LANGUAGES])].map((each) => wordsOf(game, each));

function read(game, position, text, languages = languagesOf(game)) {
  const move = game.parseMove(position, typedMove(game, position, text, languages));
  return move.ok ? move.value : move.reason;
}

/** A language that is nothing but data, over English. */
function language(game, sentences) {
  const english = wordsOf(game);
  return {
    has: (key) => key in sentences || english.has(key),
    say: (key, facts) => sentences[key] ?? english.say(key, facts),
  };
}

const sliding = positionOf(morris, "xox/.o./ox. x");
const cat = positionOf(trap, "...../...../..c../...../..... cat");

describe("joining words", () => {
  test.each([
    "a1 to a2",
    "From A1 to A2.",
    "a1 a a2",
    "de a1 a a2",
    "“a1 até a2”",
    "to a2",
    "a a2",
    "(1, 1) a (2, 1)",
    "1 1 to 2 1",
  ])("%j is a1-a2", (text) => expect(read(morris, sliding, text)).toBe("a1-a2"));

  test.each(["a2 from a1", "to a2 from a1", "from a2", "not a2", "a1 or a2", "a1 to", "to a1 a2", "a2 ⬅️ a1"])(
    "%j is not guessed at",
    (text) => expect(read(morris, sliding, text)).toBe("unreadable-move"),
  );

  test("a lone letter before a number is a column, and two numbers joined by a word are no cell", () => {
    const empty = ticTacToe.setup();
    const spanish = languagesOf(ticTacToe, "es");
    expect(read(ticTacToe, empty, "a 2", spanish)).toBe("a2");
    expect(read(ticTacToe, empty, "a 2 3", spanish)).toBe("off-board");
    expect(read(ticTacToe, empty, "1 to 3")).toBe("off-board");
  });

  test("a refusal is about the move, not its words", () => {
    expect(read(morris, sliding, "a1 to c2")).toBe("off-the-lines");
    expect(read(morris, sliding, "a1 to a9")).toBe("off-board");
  });
});

describe("directions", () => {
  const CELLS = { nw: "b2", ne: "c2", w: "b3", e: "d3", sw: "b4", se: "c4" };

  test.each([
    ["⬅️", "b3"],
    ["👉🏽", "d3"],
    ["↖️", "b2"],
    ["¡Izquierda!", "b3"],
    ["à esquerda", "b3"],
    ["to the north east", "c2"],
    ["⬆️", "no-such-direction"],
    ["arriba.", "no-such-direction"],
  ])("%j is %s", (text, cell) => expect(read(trap, cat, text)).toBe(cell));

  test.each(LANGUAGES)(
    "in %s, the help's short forms work, and the full names work for every member",
    (own) => {
      const words = wordsOf(trap, own);
      const short = [...words.say("typing").matchAll(/`(\p{L}{1,2})`/gu)].map(([, text]) => text);
      expect(short.map((text) => read(trap, cat, text, languagesOf(trap, own)))).toEqual(
        Object.values(CELLS),
      );
      for (const reader of LANGUAGES) {
        for (const [direction, cell] of Object.entries(CELLS)) {
          expect(
            read(trap, cat, words.say(`direction-${direction}`).toUpperCase(), languagesOf(trap, reader)),
          ).toBe(cell);
        }
      }
    },
  );

  test("a word that two languages use differently is the member's own, or is refused", () => {
    const [english, spanish] = [wordsOf(trap), wordsOf(trap, "es")];
    const german = language(trap, { "alias-ne": "no, nordost", "alias-se": "so, südost" });
    expect(read(trap, cat, "NO", [german, english, spanish])).toBe("c2");
    expect(read(trap, cat, "NO", [spanish, english, german])).toBe("b2");
    expect(read(trap, cat, "NO", [english, spanish, german])).toBe("unreadable-move");
    expect(read(trap, cat, "Sud-Ost", [english, spanish, german])).toBe("c4");
  });

  test("another alphabet needs only data", () => {
    const sentences = { "typed-from": "с", "typed-to": "на", "alias-nw": "сз, северо-запад" };
    expect(read(trap, cat, "на Северо-запад", [language(trap, sentences)])).toBe("b2");
    expect(read(morris, sliding, "с с1 на с2", [language(morris, sentences)])).toBe("c1-c2");
    const four = games["four-in-a-row"];
    expect(read(four, four.setup(), "С")).toBe("c6");
  });
});

describe.each(Object.values(games))("$id", (game) => {
  const positions = playthrough(game, game.setup({}, 1), 1).slice(0, -1);

  test("takes a suggestion's label, in any language, for its value", () => {
    for (const position of [...positions.slice(0, 2), ...positions.slice(-2)]) {
      for (const words of languagesOf(game)) {
        for (const { move, label } of game.view.suggestions(position, words).slice(0, 6)) {
          // Where letters name pieces, as in chess, the same label means another move in another language.
          const languages = game.caseCounts ? [words, ...languagesOf(game)] : undefined;
          expect(read(game, position, label, languages)).toBe(move);
        }
      }
    }
  });

  test("never reads another move into text that the game reads by itself", () => {
    const text = fc.string({ unit: fc.constantFrom(..."abcde123 "), maxLength: 6 });
    const property = fc.property(fc.constantFrom(...positions), text, (position, typed) => {
      const plain = game.parseMove(position, typed);
      return !plain.ok || read(game, position, typed) === plain.value;
    });
    fc.assert(property, { seed: 1, numRuns: 150 });
  });
});

test.each(["gato", "Gato.", "the cat's turn", "cat"])("a position may end in %j", (side) => {
  const text = typedPosition(trap, `“…../…../..c../…../….. ${side}”`, languagesOf(trap));
  expect(trap.parsePosition(text).value).toEqual(cat);
});

test("a side is read without its accent, and an unknown one is refused", () => {
  const parse = (side) =>
    trap.parsePosition(typedPosition(trap, `${cat.rows.join("/")} ${side}`, languagesOf(trap)));
  expect(parse("cacador").value.turn).toBe("trapper");
  expect(parse("perro").reason).toBe("position-side");
});

test.each([
  ["2, 4 y 6", [2, 4, 6]],
  ["2, 4, and 6.", [2, 4, 6]],
  ["“2 e 4”", [2, 4]],
  ["2 to 4", undefined],
  ["2.5", undefined],
])("gaps of %j are %j", (text, gaps) =>
  expect(atrapados.parseOptions({ gaps: typedOption(text, languagesOf(atrapados)) }).value?.gaps).toEqual(
    gaps,
  ),
);
