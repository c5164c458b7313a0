import { pick, seededRandom, shuffled } from "../../src/engine/random.js";
import { present } from "../../src/engine/result.js";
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
