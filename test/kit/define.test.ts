import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { breakthrough, inLine, sliding } from "../../bench/kit-games.js";
import hexapawn from "../../examples/hexapawn.js";
import { checksFor } from "../../src/kit/contract/index.js";
import { trialOf } from "../../src/kit/contract/trial.js";
import { chooseMove, defineGame, solve } from "../../src/kit/index.js";
import { renderPng } from "../../src/render/render.js";
import { playAll, positionOf, reachableFrom } from "../games/explore.js";
import { LANGUAGES, wordsOf } from "../support/words.js";
import { COUNTDOWN } from "./countdown.js";

const labelsOf = ({ rows }) => rows.map((row) => row.map(({ label }) => label).join(" "));

describe("the example", () => {
  test("is under 60 lines, and is the one in the manual", () => {
    const source = readFileSync("examples/hexapawn.js", "utf8");
    expect(source.split("\n").length).toBeLessThan(60);
    expect(readFileSync("docs/adding-a-game.md", "utf8")).toContain(source);
  });

  test("has 135 positions, and O wins it against any play", () => {
    expect(reachableFrom(hexapawn, hexapawn.setup()).size).toBe(135);
    expect(solve(hexapawn, hexapawn.setup())).toMatchObject({ solved: true, winner: "o" });
    const winners = (position) => {
      if (hexapawn.outcome(position)) return [hexapawn.outcome(position).winner];
      const moves =
        position.turn === "x"
          ? hexapawn.moves(position)
          : [chooseMove(hexapawn, position, { level: "master" })];
      return moves.flatMap((move) => winners(hexapawn.play(position, move)));
    };
    expect(new Set(winners(hexapawn.setup()))).toEqual(new Set(["o"]));
  });

  test.each([
    ["B3 b2.", { value: "b3-b2" }],
    ["a2", { value: "a3-a2" }],
    ["a3-b2", { reason: "illegal-move", moves: ["a3-a2"] }],
    ["d1", { reason: "off-board" }],
    ["onwards", { reason: "unreadable-move" }],
  ])("reads %j", (text, read) => expect(hexapawn.parseMove(hexapawn.setup(), text)).toMatchObject(read));

  test("asks which pawn when two can reach a cell", () => {
    expect(hexapawn.parseMove(positionOf(hexapawn, "o.o/.o./x.x x"), "b2")).toMatchObject({
      reason: "ambiguous",
      candidates: ["a3-b2", "c3-b2"],
    });
  });

  test("has buttons, a text board, alt text and a picture", async () => {
    const position = hexapawn.setup();
    expect(labelsOf(hexapawn.view.controls(position, wordsOf(hexapawn)))).toEqual(["a3-a2 b3-b2 c3-c2"]);
    expect(hexapawn.view.diagram(position)).toBe("  a b c\n1 o o o\n2 . . .\n3 x x x");
    expect(hexapawn.view.describe(position, wordsOf(hexapawn, "es"))).toBe(
      "Columnas: 3. Filas: 3. O: a1, b1 y c1. X: a3, b3 y c3.",
    );
    const [before, after] = await Promise.all(
      [position, hexapawn.play(position, "a3-a2")].map((each) =>
        renderPng(hexapawn.view.picture({ position: each, caption: "?" })),
      ),
    );
    expect(before.equals(after)).toBe(false);
  });
});

test.each([
  ["hexapawn", hexapawn],
  ["a game of passes and capitals", defineGame(COUNTDOWN)],
  ["the largest board", inLine(12, 12, 3)],
  ["many pieces", breakthrough(9)],
])("the defaults keep the contract for %s", (name, game) => {
  const trial = trialOf(
    game,
    LANGUAGES.map((language) => wordsOf(game, language)),
  );
  const isLarge = game.setup().rows.length > 3;
  const checks = checksFor(game).filter(({ promise }) => !isLarge || /buttons|alt text|drawn/.test(promise));
  for (const check of checks) expect(() => check.run(trial), name).not.toThrow();
});

test("hundreds of moves of one piece are all within reach", () => {
  const many = Array.from({ length: 700 }, (_, number) => `a1-b1=${number}`);
  const game = defineGame({ ...COUNTDOWN, moves: () => many });
  const reach = checksFor(game).find(({ promise }) => promise.includes("buttons"));
  expect(() => reach.run({ game, sample: [game.setup()], languages: [wordsOf(hexapawn)] })).not.toThrow();
});

test("the third appearance of a position draws", () => {
  const game = sliding("xox/.../oxo x");
  const there = "a1-a2 c3-c2 a2-a1 c2-c3";
  expect(game.outcome(playAll(game, game.setup(), there))).toBeUndefined();
  expect(game.outcome(playAll(game, game.setup(), `${there} ${there}`))).toEqual({
    winner: null,
    reason: "repetition",
  });
});

test("options reach the opening, every later position and the bot", () => {
  const game = defineGame({
    ...COUNTDOWN,
    options: [
      { name: "stones", key: "stones", kind: "integer", min: 1, max: 9, shapesBoard: true },
      { name: "misere", key: "misere", kind: "boolean", shapesBoard: false },
    ],
    start: ({ stones = 4 }) => `${"K".repeat(stones)} x`,
    outcome: ({ rows, turn, options }) =>
      rows[0].includes("K")
        ? undefined
        : { winner: (turn === "x") === !!options.misere ? "x" : "o", reason: "last" },
  });
  const winnerWith = (options) => solve(game, game.setup(options)).winner;
  expect([{ stones: 3 }, { stones: 3, misere: true }, {}, { misere: true }].map(winnerWith)).toEqual([
    "o",
    "x",
    "x",
    "o",
  ]);
  expect(game.parsePosition("KK.. o", { misere: true }).value.options).toEqual({ misere: true });
  expect(game.parseOptions({ stones: 10 })).toEqual({ ok: false, reason: "option-value", option: "stones" });
  expect(() => game.setup({ stones: 10 })).toThrow(RangeError);
});

test("each default can be replaced, and the others stay", () => {
  const game = defineGame({
    ...COUNTDOWN,
    diagram: () => "mine",
    bot: { choose: () => "take-2" },
    faultOfPosition: ({ turn }) => (turn === "o" ? { reason: "not-o" } : undefined),
    parseMove: (_, text) => ({ ok: true, value: `take-${text}` }),
  });
  const opening = game.setup();
  expect([
    game.view.diagram(opening),
    chooseMove(game, opening),
    game.parseMove(opening, "1.").value,
  ]).toEqual(["mine", "take-2", "take-1"]);
  expect(game.parsePosition("KKKK o").reason).toBe("not-o");
  expect(game.parsePosition("KKK x").reason).toBe("position-shape");
  expect(solve(game, opening)).toMatchObject({ winner: "x", move: "take-1" });
});

test("the search follows an evaluation", () => {
  const game = inLine(7, 7, 7);
  const likes = (cell) =>
    defineGame({
      ...COUNTDOWN,
      start: game.formatPosition(game.setup()),
      moves: game.moves,
      play: game.play,
      outcome: game.outcome,
      evaluate: ({ rows, turn }) => (rows[cell][cell] === "." ? 0 : rows[cell][cell] === turn ? 1 : -1),
    });
  expect([1, 5].map((cell) => likes(cell).bot.guess(game.setup()).move)).toEqual(["b2", "f6"]);
});

test.each([
  [{ id: "My Game" }, /"id" must be/],
  [{ sides: ["x", "x"] }, /"sides" must be two different/],
  [{ play: undefined }, /"play" must be a function/],
  [{ start: undefined }, /"start" must be position text/],
  [{ options: [{ name: "level" }] }, /"options" may be up to 4/],
  [{ words: { en: { name: "A" } } }, /"words" must have "en"/],
  [{ words: { es: {} } }, /"words" must have "en"/],
])("a definition with %j is refused", (change, complaint) => {
  expect(() => defineGame({ ...COUNTDOWN, ...change })).toThrow(complaint);
});
