import { Board, type Setup } from "../../src/games/chess/engine/board.js";
import { matingBonus, winnableShare } from "../../src/games/chess/engine/endings.js";
import { Evaluation, phaseOf } from "../../src/games/chess/engine/evaluation.js";
import { BLACK, KING, PAWN, WHITE } from "../../src/games/chess/engine/squares.js";
import {
  CASES,
  expectedScore,
  FIRST,
  TERM_SIZES,
  TERMS,
  type Term,
  type Weights,
} from "../../src/games/chess/engine/terms.js";
import type { Random } from "../../src/kit/index.js";

const BATCH = 1024;
/** How hard each weight is pulled back to its start, so that a rare case cannot run away. */
const RESTRAINT = 0.25;

/** A position as the counts of the cases that it has, White's less Black's, and the score that White went on to get. */
export interface Example {
  readonly cases: Int16Array;
  readonly phase: number;
  readonly target: number;
}

function asWeights(values: Float64Array): Weights {
  const of = (first: number, size: number): number[] =>
    Array.from(values.subarray(2 * first, 2 * (first + size)), (value) => Math.round(value) || 0);
  return Object.fromEntries(TERMS.map((term) => [term, of(FIRST[term], TERM_SIZES[term])])) as Record<
    keyof Weights,
    number[]
  >;
}

/** Where tuning starts: a beginner's book in round numbers. Each gives a case's middlegame and ending weights. */
const ADVICE: Partial<Record<Term, (index: number) => readonly [number, number]>> = {
  material: (kind) => [[80, 320, 320, 450, 950][kind] ?? 0, [110, 320, 320, 550, 1000][kind] ?? 0],
  square(index) {
    const [kind, rank, file] = [PAWN + (index >> 5), (index >> 2) % 8, index % 4];
    return [
      kind === KING ? -10 * file - 20 * rank : 3 * file,
      kind === PAWN ? 0 : 4 * file + 5 * Math.min(4, rank),
    ];
  },
  mobility: (kind) => (kind < 3 ? [4, 4] : [1, 4]),
  bishopPair: () => [30, 50],
  openRook: (open) => [15 + 15 * open, 0],
  doubled: () => [-10, -20],
  isolated: () => [-10, -10],
  guarded: () => [10, 10],
  passed: (rank) => [rank ** 2, 3 * rank ** 2],
  passedOwnKing: () => [0, -5],
  passedEnemyKing: () => [0, 5],
  shelter: (gap) => [gap === 0 ? -20 : 20 - 10 * gap, 0],
  kingAttack: (index) => [index < 4 ? 2 : 4 * (index - 3), 0],
  safeCheck: () => [30, 0],
  pawnThreat: (kind) => (kind > 0 ? [40, 40] : [0, 0]),
  hanging: () => [15, 15],
  tempo: () => [15, 10],
};
const START = Float64Array.from(
  TERMS.flatMap((term) =>
    Array.from({ length: TERM_SIZES[term] }, (_, index) => ADVICE[term]?.(index) ?? [0, 0]).flat(),
  ),
);
export const UNTUNED = asWeights(START);

class Tally extends Evaluation {
  readonly counts = new Int16Array(CASES);

  protected override add(colour: number, index: number, times: number): void {
    this.counts[index] = (this.counts[index] as number) + (colour === WHITE ? times : -times);
  }
}

const board = new Board();
const tally = new Tally(board, UNTUNED);

/** None for an ending that has a rule of its own, since the weights do not decide its score. */
export function exampleOf(setup: Setup, target: number): Example | undefined {
  board.load(setup);
  const leader = target > 0.5 ? WHITE : BLACK;
  if (matingBonus(board, leader) > 0 || winnableShare(board, leader) < 1) return undefined;
  tally.counts.fill(0);
  tally.score();
  const cases: number[] = [];
  tally.counts.forEach((count, index) => {
    if (count !== 0) cases.push(2 * index, count);
  });
  return { cases: Int16Array.from(cases), phase: phaseOf(board), target };
}

function addSlope({ cases, phase, target }: Example, values: Float64Array, slope: Float64Array): void {
  let lead = 0;
  for (let at = 0; at < cases.length; at += 2) {
    const index = cases[at] as number;
    const weight = (values[index] as number) * phase + (values[index + 1] as number) * (1 - phase);
    lead += weight * (cases[at + 1] as number);
  }
  const error = expectedScore(lead) - target;
  for (let at = 0; at < cases.length; at += 2) {
    const index = cases[at] as number;
    const push = error * (cases[at + 1] as number);
    slope[index] = (slope[index] as number) + push * phase;
    slope[index + 1] = (slope[index + 1] as number) + push * (1 - phase);
  }
}

/** Logistic regression, by Adam's method on random batches, with steps that shrink to nothing. */
export function fit(examples: readonly Example[], steps: number, random: Random): Weights {
  const values = START.slice();
  const [slope, mean, spread] = [0, 0, 0].map(() => new Float64Array(values.length)) as [
    Float64Array,
    Float64Array,
    Float64Array,
  ];
  const pull = (RESTRAINT * BATCH) / examples.length;
  for (let step = 1; step <= steps; step++) {
    slope.fill(0);
    for (let drawn = 0; drawn < BATCH; drawn++) {
      addSlope(examples[Math.floor(random() * examples.length)] as Example, values, slope);
    }
    values.forEach((value, index) => {
      const total = (slope[index] as number) + pull * (value - (START[index] as number));
      mean[index] = 0.9 * (mean[index] as number) + 0.1 * total;
      spread[index] = 0.99 * (spread[index] as number) + 0.01 * total ** 2;
      const stride = 2 * (1 - step / steps);
      values[index] =
        value - (stride * (mean[index] as number)) / (Math.sqrt(spread[index] as number) + 1e-9);
    });
  }
  return asWeights(values);
}
