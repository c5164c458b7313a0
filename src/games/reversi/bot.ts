import {
  alphaBeta,
  type Bot,
  countBits,
  type Guess,
  LEVELS,
  type Level,
  type Move,
  movesOn,
  type Position,
  pickBest,
  type Random,
  type SearchResult,
  type Stopwatch,
  shuffled,
  weightsIn,
} from "../../kit/index.js";
import { cellOf, discsOf, moveOn, moves, otherSide, type Side } from "./rules.js";
import { CELLS, findFlips, found } from "./search/bits.js";
import { Board } from "./search/board.js";
import { Endgame, type Ending } from "./search/endgame.js";
import { DISC } from "./search/patterns.js";

export const MASTER_NODES = 1_000_000;
const SOLVE_NODES = 1_000_000;
const GUESS_NODES = 50_000;
/** The solver visits this many of its nodes in the time of one of the search's, and budgets count them so. */
const SOLVER_SPEED = 8;
/** Of the budget of `solve`. The rest is for a guess, if the solver fails. */
const SOLVER_SHARE = 0.8;
/** A lead of this many discs is three quarters of the way to a sure win. */
const LARGE_LEAD = 18;
/** Master's whim in the opening, in discs, so that its matches differ. */
const OPENING = { empties: 50, whim: 1 };
const CORNERS = /[ah][18]/;
/** `easy` heads for the corners, and does not know that the cells beside one give it away. */
const NEAR_CORNERS = /[abgh][1278]/;
/** What a tempting cell is worth to a greedy player, in discs turned. */
const TEMPTATION = 4;
/** In milliseconds. Only a slow host meets them, and only where somebody is waiting. */
const DEADLINES = { solver: 1500, search: 2500 };

/** Each is in discs: `whim` is the most that chance adds to a move, and `greed` what each disc turned adds. */
const SKILLS: Readonly<Partial<Record<Level, { depth: number; whim: number; greed: number }>>> = {
  medium: { depth: 1, whim: 14, greed: 2 },
  hard: { depth: 3, whim: 5, greed: 0.5 },
};

const weights = weightsIn(new URL("./search/weights.bin", import.meta.url));

export function boardOf(position: Position<Side>): Board {
  return new Board(weights()).load(discsOf(position));
}

function turnedBy(position: Position<Side>, cell: number): number {
  findFlips(cell, ...discsOf(position));
  return countBits(found.low) + countBits(found.high);
}

/** A beginner's move: about the most discs, or a tempting cell, with no thought for the reply. */
function greedyMove(position: Position<Side>, tempting: RegExp, random: Random): Move {
  const appeal = (move: Move): number =>
    turnedBy(position, cellOf(move)) + 2 * random() + (tempting.test(move) ? TEMPTATION : 0);
  return pickBest(moves(position), appeal, random);
}

function lateAfter(milliseconds: number, stopwatch?: Stopwatch): (() => boolean) | undefined {
  return stopwatch && (() => stopwatch() > milliseconds);
}

/** Plays the position out, if the budget gives that a chance: first for the result, then for the most discs. */
function playOut(
  board: Board,
  maxNodes: number,
  stopwatch?: Stopwatch,
): { readonly ending?: Ending; readonly nodes: number } {
  const budget = Math.floor(maxNodes) * SOLVER_SPEED;
  // An easy proof takes a million nodes with 20 empty cells, and each more takes 2.5 times as many.
  if (budget < 1e6 * 2.5 ** (board.empties - 20)) return { nodes: 0 };
  const probe = new Board(weights());
  const endgame = new Endgame(
    (discs) => probe.load(discs).evaluate() / DISC,
    Math.min(18, board.empties + 2),
    lateAfter(DEADLINES.solver, stopwatch),
  );
  let ending = endgame.solve(board.discs, -1, 1, budget);
  if (ending && ending.lead !== 0) {
    const [alpha, beta] = ending.lead > 0 ? [0, CELLS + 1] : [-CELLS - 1, 0];
    // More discs are a nicety, so they get only a part of the budget.
    ending = endgame.solve(board.discs, alpha, beta, Math.max(endgame.nodes, budget / 2)) ?? ending;
  }
  return { ...(ending && { ending }), nodes: Math.ceil(endgame.nodes / SOLVER_SPEED) };
}

function guessFrom({ move, score }: SearchResult): Guess {
  const advantage = Math.tanh(score / DISC / LARGE_LEAD);
  return { move: moveOn(move), advantage, chance: (1 + advantage) / 2 };
}

export function masterMove(
  position: Position<Side>,
  maxNodes: number,
  random: Random,
  stopwatch?: Stopwatch,
): Move {
  const board = boardOf(position);
  const cells = shuffled(movesOn(board), random);
  if (cells.length === 1) return moveOn(cells[0] as number);
  const { ending } = playOut(board, maxNodes, stopwatch);
  if (ending) return moveOn(ending.move);
  const whim = board.empties > OPENING.empties ? OPENING.whim : 0;
  const biases = cells.map(() => Math.round(DISC * whim * random()));
  return moveOn(
    alphaBeta(board, { maxNodes, moves: cells, biases, isLate: lateAfter(DEADLINES.search, stopwatch) }).move,
  );
}

export const bot: Bot<Position<Side>> = {
  levels: LEVELS,
  solveNodes: SOLVE_NODES,
  choose(position, level, random, stopwatch) {
    if (level === "easy") return greedyMove(position, NEAR_CORNERS, random);
    const skill = SKILLS[level];
    if (!skill) return masterMove(position, MASTER_NODES, random, stopwatch);
    const board = boardOf(position);
    const biases = movesOn(board).map((cell) =>
      Math.round(DISC * (skill.whim * random() + skill.greed * turnedBy(position, cell))),
    );
    return moveOn(alphaBeta(board, { maxNodes: GUESS_NODES, maxDepth: skill.depth, biases }).move);
  },
  quickMove: (position, random) => greedyMove(position, CORNERS, random),
  solve(position, maxNodes, stopwatch) {
    const board = boardOf(position);
    const proof = (lead: number, cell: number, nodes: number) => {
      const winner = lead === 0 ? null : lead > 0 ? position.turn : otherSide(position.turn);
      return { solved: true, winner, move: moveOn(cell), nodes } as const;
    };
    const { ending, nodes } = playOut(board, maxNodes * SOLVER_SHARE, stopwatch);
    if (ending) return proof(ending.lead, ending.move, nodes);
    const searched = alphaBeta(board, {
      maxNodes: maxNodes - nodes,
      isLate: lateAfter(DEADLINES.search, stopwatch),
    });
    if (searched.proven) return proof(searched.score, searched.move, nodes + searched.nodes);
    return {
      solved: false,
      nodes: nodes + searched.nodes,
      ...(searched.depth > 0 && { guess: guessFrom(searched) }),
    };
  },
  guess: (position) => guessFrom(alphaBeta(boardOf(position), { maxNodes: GUESS_NODES })),
};
