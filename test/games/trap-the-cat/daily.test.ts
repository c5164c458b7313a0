import { createHash } from "node:crypto";
import { describe, expect, it } from "vitest";
import { gradeOf, obviousBlocks } from "../../../scripts/bank/daily.js";
import { parLine } from "../../../scripts/bank/par.js";
import { DAY } from "../../../src/base/time.js";
import { bot } from "../../../src/games/trap-the-cat/bot.js";
import {
  dailyBoard,
  dailyDifficulty,
  dailyPar,
  daysInCycle,
  FIRST_DAY,
} from "../../../src/games/trap-the-cat/daily.js";
import { fieldOf, moveAt } from "../../../src/games/trap-the-cat/field.js";
import { trapTheCat as rules } from "../../../src/games/trap-the-cat/index.js";
import { isCopyOf } from "../../../src/games/trap-the-cat/likeness.js";
import { winningMoves } from "../../../src/games/trap-the-cat/master.js";
import { padFor } from "../../../src/games/trap-the-cat/pad.js";
import { scoreOf } from "../../../src/games/trap-the-cat/score.js";
import { Prover } from "../../../src/games/trap-the-cat/solver/prover.js";
import { after } from "./boards.js";

const range = (length) => Array.from({ length }, (_, index) => index);
const CYCLE = daysInCycle();
const textOf = (offset) => rules.formatPosition(dailyBoard(FIRST_DAY + offset));
const winsOn = (field) => winningMoves(new Prover(field, Number.POSITIVE_INFINITY), field, "trapper");

it("is easiest on Monday and hardest on Sunday", () => {
  const dayOf = (date) => Date.parse(date) / DAY;
  expect(["2026-12-21", "2026-12-27", "2031-06-02"].map(dayOf).map(dailyDifficulty)).toEqual([1, 7, 1]);
});

// One day from each of seven weeks, one upside down, and two from later cycles.
describe.each([...range(7).map((weekday) => weekday * 106), CYCLE / 2 + 3, CYCLE + 4, 9.5 * CYCLE + 1])(
  "%i days in",
  (offset) => {
    const position = dailyBoard(FIRST_DAY + offset);
    const field = fieldOf(position.rows);
    const wins = winsOn(field);

    it("has its few winning first moves, and the obvious block is none of them", () => {
      const { fewestWins, mostWins } = gradeOf(FIRST_DAY + offset);
      expect(wins.length).toBeGreaterThanOrEqual(fewestWins);
      expect(wins.length).toBeLessThanOrEqual(mostWins);
      expect(obviousBlocks(field).filter((cell) => wins.includes(cell))).toEqual([]);
    });

    it("has from one to five of them on the pad, and the hint is one of those", () => {
      const offered = padFor(field).filter((cell) => wins.includes(cell));
      expect(offered.length).toBeLessThanOrEqual(5);
      expect(offered.map((cell) => moveAt(field, cell))).toContain(bot.solve(position, bot.solveNodes).move);
    });
  },
);

it("keeps the boards that were released", () => {
  const boards = range(1470).map(textOf).join();
  expect(createHash("sha256").update(boards).digest("hex").slice(0, 16)).toBe("a4277920301a0bd1");
});

it("repeats no board in eight years, and hardly any in the next eight", () => {
  const boards = range(4 * CYCLE).map(textOf);
  expect(new Set(boards.slice(0, 2 * CYCLE)).size).toBe(2 * CYCLE);
  expect(new Set(boards).size).toBeGreaterThan(0.99 * boards.length);
});

it.each([0, 4, CYCLE - 3])("%i days in, par is what master scores", (offset) => {
  const day = FIRST_DAY + offset;
  expect(scoreOf(dailyBoard(day), parLine(day))).toBe(dailyPar(day));
});

it("scores a wall the same whether or not the pen is then filled", () => {
  const opening = dailyBoard(FIRST_DAY);
  const moves = parLine(FIRST_DAY);
  const atTheWall = scoreOf(opening, moves);
  expect(atTheWall).toBe((moves.length + 1) / 2);
  for (let position = after(opening, moves.join(" ")); !rules.outcome(position); ) {
    moves.push(rules.moves(position)[0]);
    position = rules.play(position, moves.at(-1));
  }
  expect(moves.length).toBeGreaterThan(2 * atTheWall);
  expect(scoreOf(opening, moves)).toBe(atTheWall);
});

describe("a copy of a board", () => {
  const { rows } = dailyBoard(FIRST_DAY + 6);
  const reversed = (text) => [...text].reverse().join("");

  it.each([
    ["as it is", rows],
    ["upside down", rows.toReversed()],
    ["typed backwards", rows.map(reversed)],
    ["turned half round", rows.map(reversed).toReversed()],
    [
      "mirrored as drawn",
      rows.map((text, row) => (row % 2 ? `${reversed(text).slice(1)}.` : reversed(text))),
    ],
    ["with a block moved", rows.join("/").replace("#", ".").replace(".", "#").split("/")],
    ["played on", after({ rows, turn: "trapper" }, parLine(FIRST_DAY + 6).join(" ")).rows],
  ])("is known %s", (_name, copy) => expect(isCopyOf(rows, copy)).toBe(true));

  it("is not seen in other boards", () => {
    const others = range(300).flatMap((seed) => [
      rules.setup({}, seed),
      rules.setup({ blocks: 30 }, seed),
      dailyBoard(FIRST_DAY + 7 + seed),
    ]);
    expect(others.filter((other) => isCopyOf(rows, other.rows))).toEqual([]);
  });
});
