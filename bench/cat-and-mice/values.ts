import { readFileSync } from "node:fs";
import type { Move, Position } from "../../src/engine/game.js";
import { judge, mistakeIn } from "../../src/engine/judgement.js";
import { deriveSeed } from "../../src/engine/random.js";
import { chooseMove } from "../../src/engine/search.js";
import { catAndMice } from "../../src/games/cat-and-mice/index.js";
import type { CatAndMicePosition } from "../../src/games/cat-and-mice/position.js";
import { estimate, formatEstimate } from "../arena/tally.js";
import { check, count, printRow } from "../report.js";

const TARGET = { kept: 0.98, losingMarked: 0.8, othersMarked: 0.05 };
/** Neighbouring lines come from one match, so the two halves take turns by blocks. */
const BLOCK = 25;
/** The review is tried on every so many moves. */
const MOVE_STRIDE = 3;
const WIDTHS = [22, 32];

export interface Valued {
  readonly position: CatAndMicePosition;
  /** The moves that keep the result. */
  readonly keeping: readonly Move[];
  /** The evaluation and the review were tuned on the others. */
  readonly isHeldOut: boolean;
}

export function readValues(file: string): Valued[] {
  return readFileSync(file, "utf8")
    .trim()
    .split(/\r?\n/)
    .map((line, index) => {
      const [text = "", , moves] = line.split("\t");
      const position = catAndMice.parsePosition(text);
      if (!position.ok || !moves)
        throw new Error(
          `Line ${index + 1} of ${file} is not a position, a winner and moves, with tabs between.`,
        );
      return {
        position: position.value,
        keeping: moves.split(" "),
        isHeldOut: Math.floor(index / BLOCK) % 2 === 1,
      };
    });
}

interface Trial {
  readonly isHeldOut: boolean;
  readonly isHit: boolean;
}

/** Prints the share of hits, and returns it. */
function report(name: string, trials: readonly Trial[]): number {
  const [all, heldOut] = [trials, trials.filter(({ isHeldOut }) => isHeldOut)].map((some) => {
    const hits = estimate(some.filter(({ isHit }) => isHit).length, some.length);
    return { ...hits, text: `${formatEstimate(hits)} of ${count(some.length)}` };
  });
  printRow([name, all?.text ?? "", heldOut?.text ?? ""], WIDTHS);
  return all?.share ?? Number.NaN;
}

export function measureKeeping(values: readonly Valued[], seed: number): void {
  console.log("\nThe result kept in valued positions");
  printRow(["", "all", "held out"], WIDTHS);
  const trials = values.map(({ position, keeping, isHeldOut }, index) => {
    const move = chooseMove(catAndMice, position, { level: "master", seed: deriveSeed(seed, index) });
    return { isHeldOut, isHit: keeping.includes(move) };
  });
  check(`master keeps it in ${100 * TARGET.kept}% or more`, report("master", trials) >= TARGET.kept);
}

/** With no budget for proofs, as a review judges all but the end of a match. */
export function measureReview(values: readonly Valued[]): void {
  console.log(`\nMoves that the review marks, trying 1 in ${MOVE_STRIDE}`);
  printRow(["", "all", "held out"], WIDTHS);
  const judged = (position: Position) => judge(catAndMice, position, 0);
  let seen = 0;
  const trials = values.flatMap(({ position, keeping, isHeldOut }) => {
    const before = judged(position);
    return catAndMice
      .moves(position)
      .filter(() => seen++ % MOVE_STRIDE === 0)
      .map((move) => {
        const mistake = mistakeIn(move, before, judged(catAndMice.play(position, move)), catAndMice.hasDraws);
        return { isHeldOut, isHit: mistake !== undefined, loses: !keeping.includes(move) };
      });
  });
  const losing = report(
    "those that lose",
    trials.filter(({ loses }) => loses),
  );
  const others = report(
    "the others",
    trials.filter(({ loses }) => !loses),
  );
  check(
    `at least ${100 * TARGET.losingMarked}% of those that lose, and at most ${100 * TARGET.othersMarked}% of the others`,
    losing >= TARGET.losingMarked && others <= TARGET.othersMarked,
  );
}
