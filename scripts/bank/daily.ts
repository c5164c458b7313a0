import { pick, seededRandom, shuffled } from "../../src/engine/random.js";
import { present } from "../../src/engine/result.js";
import type { Puzzle } from "../../src/games/trap-the-cat/bank/format.js";
import { dailyDifficulty } from "../../src/games/trap-the-cat/daily.js";
import {
  afterBlock,
  type Field,
  fieldOf,
  freeAround,
  freeCells,
  routesFrom,
  routesOut,
} from "../../src/games/trap-the-cat/field.js";
import { winningMoves } from "../../src/games/trap-the-cat/master.js";
import { cellsOfPad, padsOn } from "../../src/games/trap-the-cat/pad-shape.js";
import { openingCells, openingWith, STANDARD_SIZE } from "../../src/games/trap-the-cat/setup.js";
import { Prover } from "../../src/games/trap-the-cat/solver/prover.js";

export interface Grade {
  readonly blocks: number;
  /** The number of first moves that win. */
  readonly fewestWins: number;
  readonly mostWins: number;
}

/** From Monday. Fewer blocks leave a longer fence to build. */
const GRADES: readonly Grade[] = [
  { blocks: 14, fewestWins: 16, mostWins: 24 },
  { blocks: 13, fewestWins: 11, mostWins: 15 },
  { blocks: 12, fewestWins: 7, mostWins: 10 },
  { blocks: 11, fewestWins: 5, mostWins: 6 },
  { blocks: 10, fewestWins: 3, mostWins: 4 },
  { blocks: 9, fewestWins: 2, mostWins: 2 },
  { blocks: 8, fewestWins: 1, mostWins: 1 },
];
/** After so many changes a board is given up for a fresh one. */
const CHANGES_PER_BOARD = 150;
/** Flaws, on the scale of winning moves too many: the obvious block wins, or every block does. */
const OBVIOUS = 20;
const TRIVIAL = 21;
/** So that a press at random seldom wins, even on a Monday. */
const MOST_WINS_ON_THE_PAD = 5;

function boardWith(blocked: readonly number[]): Field {
  return fieldOf(openingWith(STANDARD_SIZE, blocked).rows);
}

export function gradeOf(day: number): Grade {
  return present(GRADES[dailyDifficulty(day) - 1], "a grade");
}

/** What people try first: the cell in front of the cat, or the one on the most shortest ways out. */
export function obviousBlocks(field: Field): number[] {
  const out = routesOut(field);
  const into = routesFrom(field, [field.cat]);
  const waysThrough = (cell: number): number =>
    (into.steps[cell] as number) + (out.steps[cell] as number) === out.steps[field.cat]
      ? (into.ways[cell] as number) * (out.ways[cell] as number)
      : 0;
  return [freeAround(field, field.cat), freeCells(field)].flatMap((cells) => {
    const most = Math.max(...cells.map(waysThrough));
    return cells.filter((cell) => waysThrough(cell) === most);
  });
}

/** 0 for a board that makes the grade, and more the further it is from that. Above `worst` it is a bound. */
function flawOf(prover: Prover, blocked: readonly number[], grade: Grade, worst: number): number {
  const field = boardWith(blocked);
  if (prover.winner(field, "cat") === "trapper") return TRIVIAL;
  const isObvious = obviousBlocks(field).some(
    (cell) => prover.winner(afterBlock(field, cell), "cat") === "trapper",
  );
  if (isObvious) return OBVIOUS;
  const wins = present(winningMoves(prover, field, "trapper", grade.mostWins + worst + 1), "a proof").length;
  return wins === 0 ? grade.fewestWins + 2 : Math.max(0, grade.fewestWins - wins, wins - grade.mostWins);
}

/** Such boards are rare, so it moves one block at a time and keeps each change that is no worse. */
export function findDailyBlocks(day: number): number[] {
  const grade = gradeOf(day);
  const random = seededRandom(day);
  const cells = openingCells(STANDARD_SIZE);
  // Lemmas about one board serve the next, which differs in two cells.
  const prover = new Prover(boardWith([]), Number.POSITIVE_INFINITY);
  for (;;) {
    let blocked = shuffled(cells, random).slice(0, grade.blocks);
    let flaw = TRIVIAL;
    for (let change = 0; change < CHANGES_PER_BOARD; change++) {
      const target = pick(
        cells.filter((cell) => !blocked.includes(cell)),
        random,
      );
      const changed = blocked.with(change % grade.blocks, target);
      const changedFlaw = flawOf(prover, changed, grade, flaw);
      if (changedFlaw === 0) return changed;
      if (changedFlaw <= flaw) [blocked, flaw] = [changed, changedFlaw];
    }
  }
}

/** The cells that none of the cat's answers to the losing first moves needs. */
function spareCells(prover: Prover, field: Field, wins: readonly number[]): number[] {
  let spare = freeCells(field);
  let unanswered = spare.filter((cell) => !wins.includes(cell));
  for (let block = unanswered[0]; block !== undefined; block = unanswered[0]) {
    prover.winner(afterBlock(field, block), "cat");
    spare = spare.filter((cell) => !prover.escapeNeeds(field, cell));
    unanswered = unanswered.filter((cell) => prover.escapeNeeds(field, cell));
  }
  return spare;
}

/** The pad is drawn by lot among those with a winning move, so the move's place on it tells little. */
export function puzzleWith(blocked: readonly number[], day: number): Puzzle {
  const field = boardWith(blocked);
  const prover = new Prover(field, Number.POSITIVE_INFINITY);
  const wins = present(winningMoves(prover, field, "trapper"), "a proof");
  const fair = padsOn(STANDARD_SIZE).filter((pad) => {
    const { length } = cellsOfPad(pad, STANDARD_SIZE).filter((cell) => wins.includes(cell));
    return length > 0 && length <= MOST_WINS_ON_THE_PAD;
  });
  const withCat = fair.filter((pad) => cellsOfPad(pad, STANDARD_SIZE).includes(field.cat));
  const pad = pick(withCat.length > 0 ? withCat : fair, seededRandom(day));
  return { blocked, spare: spareCells(prover, field, wins), pad };
}
