import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { cellName } from "../../src/engine/cells.js";
import { MOVE_LIMIT } from "../../src/engine/history.js";
import { pick, seededRandom } from "../../src/engine/random.js";
import { chooseMove, games, solve } from "../../src/index.js";
import { catalogues } from "../../src/locales/index.js";

const SEEDS = [1, 2, 3, 4, 5, 6];

function frozen(value) {
  if (typeof value === "object" && value) Object.values(value).forEach(frozen);
  return Object.freeze(value);
}

/** Every position of a random game. They are frozen, so a rule that touches its input throws. */
function playthrough(game, seed) {
  const random = seededRandom(seed);
  const positions = [frozen(game.setup({}, seed))];
  while (!game.outcome(positions.at(-1)) && positions.length <= MOVE_LIMIT + 1) {
    positions.push(frozen(game.play(positions.at(-1), pick(game.moves(positions.at(-1)), random))));
  }
  return positions;
}

function movesWithinReach(game, position, words) {
  const reached = new Set();
  const selections = new Set([undefined]);
  for (const selection of selections) {
    const { rows, menu } = game.view.controls(position, words, selection);
    expect(rows.length).toBeLessThanOrEqual(5);
    expect(Math.max(...rows.map((row) => row.length))).toBeLessThanOrEqual(5);
    const choices = [...rows.flat(), ...(menu?.choices ?? [])];
    if (selection !== undefined) {
      expect(choices.some((each) => !each.move && each.kind !== "filler" && !each.selection)).toBe(true);
    }
    for (const choice of choices) {
      if (choice.move) reached.add(choice.move);
      else selections.add(choice.selection);
    }
  }
  return [...reached];
}

describe.each(Object.entries(games))("%s", (id, game) => {
  const played = SEEDS.map((seed) => playthrough(game, seed));
  const live = played.flatMap((positions) => positions.slice(0, -1));
  const sample = live.filter((_, index) => index % Math.ceil(live.length / 40) === 0);
  const words = catalogues.en.games[id];

  test("is listed under its id, and deals the same opening for the same seed", () => {
    expect(game.id).toBe(id);
    expect(game.setup({}, 7)).toEqual(game.setup({}, 7));
    expect(game.turn(game.setup())).toBe(game.sides[0]);
  });

  test("ends within the move limit, with no moves left and a reason that has a sentence", () => {
    for (const positions of played) {
      const last = positions.at(-1);
      const { winner, reason } = game.outcome(last);
      expect(positions.length - 1).toBeLessThanOrEqual(MOVE_LIMIT);
      expect(game.moves(last)).toEqual([]);
      expect(game.hasDraws ? [...game.sides, null] : game.sides).toContain(winner);
      expect(words.endings[reason] ?? catalogues.en.board.endings[reason]).toBeDefined();
      expect(game.parseMove(last, "a1")).toEqual({ ok: false, reason: "game-over" });
      expect(solve(game, last)).toMatchObject({ solved: true, winner });
      expect(() => chooseMove(game, last)).toThrow(/over/);
    }
  });

  test("applies every listed move, passes the turn, and reads the move back from its notation", () => {
    for (const position of sample) {
      const moves = game.moves(position);
      expect(new Set(moves).size).toBe(moves.length);
      for (const move of moves) {
        expect(game.turn(game.play(position, move))).not.toBe(game.turn(position));
        expect(game.parseMove(position, ` ${game.formatMove(move).toUpperCase()} `)).toEqual({
          ok: true,
          value: move,
        });
      }
    }
  });

  test("refuses every move that is not listed", () => {
    const cells = Array.from({ length: 144 }, (_, index) =>
      cellName({ row: Math.floor(index / 12), column: index % 12 }),
    );
    const others = [...new Set([...cells, ...live.flatMap((position) => game.moves(position)), "", "a1-"])];
    for (const position of sample.slice(0, 12)) {
      const legal = new Set(game.moves(position));
      for (const text of others.filter((move) => !legal.has(move))) {
        expect(() => game.play(position, text), text).toThrow(RangeError);
        const parsed = game.parseMove(position, text);
        if (parsed.ok) expect(legal).toContain(parsed.value);
      }
    }
  });

  test("survives JSON and position text", () => {
    for (const position of [...sample, ...played.map((positions) => positions.at(-1))]) {
      const copy = JSON.parse(JSON.stringify(position));
      expect([game.moves(copy), game.outcome(copy)]).toEqual([game.moves(position), game.outcome(position)]);
      const text = game.formatPosition(position);
      expect(game.formatPosition(game.parsePosition(text).value)).toBe(text);
    }
  });

  test("answers any text with a legal move, a position or a reason that has a sentence", () => {
    const text = fc.oneof(
      fc.string({ unit: "binary" }),
      fc.string({ unit: fc.constantFrom(..."abcfx0123 -,./o#m") }),
    );
    const hasSentence = ({ reason }) => Object.hasOwn({ ...words.faults, ...catalogues.en.faults }, reason);
    const property = fc.property(fc.constantFrom(...sample), text, (position, typed) => {
      const move = game.parseMove(position, typed);
      const parsed = game.parsePosition(typed);
      return (
        (move.ok ? game.moves(position).includes(move.value) : hasSentence(move)) &&
        (parsed.ok || hasSentence(parsed))
      );
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
    expect(game.parseMove(sample[0], "a".repeat(201))).toMatchObject({ reason: "too-long" });
    expect(game.parsePosition(".".repeat(201))).toMatchObject({ reason: "too-long" });
  });

  test("puts every legal move within reach of the controls, with a way back, and among the suggestions", () => {
    for (const position of sample) {
      const moves = game.moves(position).sort();
      expect(movesWithinReach(game, position, words).sort()).toEqual(moves);
      expect(
        game.view
          .suggestions(position, words)
          .map(({ move }) => move)
          .sort(),
      ).toEqual(moves);
    }
  });

  test("describes different boards differently, within the room that alt text has", () => {
    const boards = [...new Map(live.map((position) => [position.rows.join(), position])).values()];
    for (const catalogue of Object.values(catalogues)) {
      const descriptions = boards.map((position) => game.view.describe(position, catalogue.games[id]));
      expect(new Set(descriptions).size).toBe(boards.length);
      expect(Math.max(...descriptions.map(({ length }) => length))).toBeLessThan(800);
    }
  });

  test.each(game.bot.levels)("%s plays a legal move on either side, the same for the same seed", (level) => {
    for (const position of played[0].slice(-3, -1)) {
      const move = chooseMove(game, position, { level, seed: 5 });
      expect(game.moves(position)).toContain(move);
      expect(chooseMove(game, position, { level, seed: 5 })).toBe(move);
      expect(game.moves(position)).toContain(game.bot.quickMove(position, seededRandom(5)));
    }
  });

  test("names the levels when asked for one that it lacks", () => {
    expect(() => chooseMove(game, game.setup(), { level: "grandmaster" })).toThrow(
      /easy, medium, hard, master/,
    );
  });
});
