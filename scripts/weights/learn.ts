import { type Random, type SearchBoard, seededRandom } from "../../src/kit/index.js";

/** A game whose evaluation is a sum of weights, each of which fits a byte. */
export interface Student {
  readonly weights: Float32Array;
  /** For each weight, another that symmetry makes equal to it, or itself. */
  readonly twins?: Int32Array;
  readonly board: SearchBoard & { weightsUsed(): number[] };
  restart(): void;
  /** The mover's score, once the game need not be played further. */
  result(): number | undefined;
  /** A score as the quantity to predict, in about the same units near 0. */
  worth(score: number): number;
}

export interface Course {
  readonly games: number;
  readonly depth: number;
  /** The least share of an error by which a weight moves. A weight that was seldom used moves by more. */
  readonly rate: number;
}

const FIRST_RATE = 0.008;
/** How much of a position's target is the next position's target, and not that one's own score. */
const LAMBDA = 0.7;
const RANDOM_OPENING = 12;
const EXPLORATION = 0.04;
const ROOM = 64;
const LOST = -10_000;
const moves = new Int32Array(ROOM * ROOM);

/** Bare alpha-beta: at these depths the tables of the shared search would cost more than the search. */
function search(student: Student, depth: number, alpha: number, beta: number, at: number): number {
  const { board } = student;
  if (depth <= 0 && !board.isPressed?.()) return board.evaluate();
  const end = board.listMoves(moves, at);
  if (end === at) return student.result() as number;
  let best = LOST;
  for (let place = at; place < end && best < beta; place++) {
    const move = moves[place] as number;
    board.make(move);
    const score = -search(student, depth - 1, -beta, -Math.max(alpha, best), end);
    board.unmake(move);
    if (score <= best) continue;
    best = score;
    // The best move ends up first in the list, where the caller finds it.
    moves[place] = moves[at] as number;
    moves[at] = move;
  }
  return best;
}

/** A position of a finished game, and what its evaluation should have been. */
interface Lesson {
  /** None where the position is not quiet. */
  readonly used: readonly number[];
  /** The part of its evaluation that is not learned. */
  readonly fixed: number;
  readonly wasBest: boolean;
  target: number;
}

function sumOf(weights: Float32Array, used: readonly number[]): number {
  let sum = 0;
  for (const index of used) sum += weights[index] as number;
  return sum;
}

function playGame(student: Student, depth: number, random: Random): Lesson[] {
  const { board, worth, weights } = student;
  const opening = random() * RANDOM_OPENING;
  const lessons: Lesson[] = [];
  student.restart();
  let result = student.result();
  for (; result === undefined; result = student.result()) {
    const target = worth(search(student, depth, LOST, -LOST, 0));
    const best = moves[0] as number;
    const explores = lessons.length < opening || random() < EXPLORATION;
    const move = explores ? (moves[Math.floor(random() * board.listMoves(moves, 0))] as number) : best;
    const used = board.isPressed?.() ? [] : board.weightsUsed();
    lessons.push({ used, fixed: board.evaluate() - sumOf(weights, used), wasBest: move === best, target });
    board.make(move);
  }
  let later = worth(result);
  for (const lesson of lessons.reverse()) {
    // What followed a random move says nothing about the position before it.
    if (lesson.wasBest) lesson.target = (1 - LAMBDA) * lesson.target - LAMBDA * later;
    later = lesson.target;
  }
  return lessons.filter(({ used }) => used.length > 0);
}

/** Temporal-difference learning from games against itself. The same courses always give the same weights. */
export function learn(student: Student, courses: readonly Course[]): Int8Array {
  const { weights, twins } = student;
  const uses = new Float32Array(weights.length);
  const random = seededRandom(1);
  for (const { games, depth, rate } of courses) {
    let squares = 0;
    let positions = 0;
    for (let game = 0; game < games; game++) {
      for (const { used, fixed, target } of playGame(student, depth, random)) {
        const error = target - student.worth(fixed + sumOf(weights, used));
        squares += error ** 2;
        positions++;
        for (const index of used) {
          const count = uses[index] as number;
          const step = Math.max(rate, FIRST_RATE / Math.sqrt(1 + count / 50)) * error;
          const weight = Math.max(-127, Math.min(127, (weights[index] as number) + step));
          const twin = twins ? (twins[index] as number) : index;
          weights[index] = weights[twin] = weight;
          uses[index] = uses[twin] = count + 1;
        }
      }
    }
    const seconds = Math.round(process.cpuUsage().user / 1e6);
    console.log(
      `${games} games at depth ${depth}: error ${Math.sqrt(squares / positions).toFixed(1)}, ${seconds} s`,
    );
  }
  return Int8Array.from(weights, Math.round);
}
