import { describe, expect, it } from "vitest";
import { lemmasOf, provesEscape } from "../../../bench/solver/certificate.js";
import { winnerOf } from "../../../bench/solver/winner.js";
import { gradeOf, obviousBlocks } from "../../../scripts/bank/daily.js";
import { DAY } from "../../../src/base/time.js";
import { DAILY_BOARDS } from "../../../src/games/trap-the-cat/bank/daily-boards.js";
import { entriesOf, writeCells } from "../../../src/games/trap-the-cat/bank/format.js";
import { dailyBoard, dailyDifficulty, FIRST_DAY } from "../../../src/games/trap-the-cat/daily.js";
import { fieldOf } from "../../../src/games/trap-the-cat/field.js";
import { trapTheCat as game } from "../../../src/games/trap-the-cat/index.js";
import { winningMoves } from "../../../src/games/trap-the-cat/master.js";
import { SIZES } from "../../../src/games/trap-the-cat/setup.js";
import { Prover } from "../../../src/games/trap-the-cat/solver/prover.js";

const range = (length) => Array.from({ length }, (_, index) => index);

describe.each(SIZES)("the dealer, on size %i,", (size) => {
  it("deals the trapper boards that the solver wins", () => {
    for (const seed of range(25))
      expect(winnerOf(game.dealer.winnable({ size }, "trapper", seed))).toBe("trapper");
  });

  it("deals the cat boards whose escape checks by the rules alone", () => {
    for (const seed of range(8)) {
      const opening = game.dealer.winnable({ size }, "cat", seed);
      expect(provesEscape(opening, lemmasOf(opening))).toBe(true);
    }
  });

  it.each(game.sides)("hardly ever deals the %s a board twice", (side) => {
    const boards = range(1000).map((seed) => game.formatPosition(game.dealer.winnable({ size }, side, seed)));
    expect(new Set(boards).size).toBeGreaterThanOrEqual(size === 11 ? 1000 : 990);
  });
});

it("leaves the board to chance when blocks are given", () => {
  expect(game.dealer.winnable({ blocks: 8 }, "trapper", 1)).toBeUndefined();
});

describe("the daily puzzle", () => {
  const days = entriesOf(DAILY_BOARDS).length;

  it("is easiest on Monday and hardest on Sunday", () => {
    const dayOf = (date) => Date.parse(date) / DAY;
    expect(["2026-12-21", "2026-12-27", "2031-06-02"].map(dayOf).map(dailyDifficulty)).toEqual([1, 7, 1]);
  });

  // One day from each of seven weeks, and one from the bank's second, upside-down round.
  it.each([...range(7).map((weekday) => weekday * 106), days + 3])(
    "%i days in has its few winning first moves, and the obvious block is none of them",
    (offset) => {
      const field = fieldOf(dailyBoard(FIRST_DAY + offset).rows);
      const wins = winningMoves(new Prover(field, Number.POSITIVE_INFINITY), field, "trapper");
      const { fewestWins, mostWins } = gradeOf(FIRST_DAY + offset);
      expect(wins.length).toBeGreaterThanOrEqual(fewestWins);
      expect(wins.length).toBeLessThanOrEqual(mostWins);
      expect(obviousBlocks(field).filter((cell) => wins.includes(cell))).toEqual([]);
    },
  );

  it("never repeats a board in either round of the bank", () => {
    const boards = range(2 * days).map((offset) => game.formatPosition(dailyBoard(FIRST_DAY + offset)));
    expect(new Set(boards).size).toBe(2 * days);
  });

  it("keeps the first day's board", () => {
    const blocked = [...dailyBoard(FIRST_DAY).rows.join("")].flatMap((symbol, cell) =>
      symbol === "#" ? cell : [],
    );
    expect(writeCells(blocked)).toBe("8080020620c020088290");
  });
});
