import {
  alphaBeta,
  type Bot,
  type Guess,
  horizonOf,
  LEVELS,
  type Level,
  type Move,
  movesOn,
  type Position,
  pickBest,
  type Random,
  type SearchResult,
  shuffled,
  WIN,
  weightsIn,
} from "../../kit/index.js";
import {
  bitsOf,
  idleMoves,
  isIrreversible,
  moves,
  moveText,
  otherSide,
  play,
  type Side,
  takenBy,
} from "./rules.js";
import { IDLE_LIMIT } from "./search/bits.js";
import { Board } from "./search/board.js";
import { MAN, material } from "./search/evaluation.js";

export const MASTER_NODES = 4_000_000;
const SOLVE_NODES = 2_000_000;
const GUESS_NODES = 200_000;
/** A lead of this much is three quarters of the way to a sure win. */
const LARGE_LEAD = 2.5 * MAN;
/** The bot plays on rather than repeat, unless it stands worse than this. */
const DRAW_SCORE = -0.15 * MAN;
/** After this many idle moves of both sides, a level game is going nowhere. */
const STALLED = 30;
/** How often `easy` notices that a move lets the other side capture. */
const EASY_ALERTNESS = 0.5;

/** `whim` is the most that chance adds to a move. Every search follows the captures that are due to their end. */
interface Skill {
  readonly maxNodes: number;
  readonly maxDepth?: number;
  readonly whim: number;
}

const MASTER: Skill = { maxNodes: MASTER_NODES, whim: 0.03 * MAN };
const SKILLS: Readonly<Partial<Record<Level, Skill>>> = {
  medium: { maxNodes: GUESS_NODES, maxDepth: 1, whim: 1.5 * MAN },
  hard: { maxNodes: GUESS_NODES, maxDepth: 4, whim: 0.4 * MAN },
};

const weights = weightsIn(new URL("./search/weights.bin", import.meta.url));

export function boardOf(position: Position<Side>, drawn: readonly number[] = []): Board {
  const side = position.turn === "black" ? 0 : 1;
  return new Board(weights()).load(...bitsOf(position), { side, idle: idleMoves(position), drawn });
}

/** A beginner's move: it takes the most, crowns, pushes its men, and only sometimes looks at the reply. */
function casualMove(position: Position<Side>, alertness: number, random: Random): Move {
  const isAlert = random() < alertness;
  const appeal = (move: Move): number => {
    const next = play(position, move);
    const lost = isAlert ? Math.max(0, ...moves(next).map((reply) => takenBy(reply).length)) : 0;
    const urge = (isIrreversible(position, move) ? 0.05 : 0) + 0.15 * random();
    return MAN * (urge - lost) - material(...bitsOf(next));
  };
  return pickBest(moves(position), appeal, random);
}

function searchedMove(position: Position<Side>, { whim, ...limits }: Skill, random: Random): Move {
  // Any position that comes again counts as a draw, or a side that leads would wander until the third time.
  const board = boardOf(position, position.history?.seen);
  const legal = shuffled(movesOn(board), random);
  if (legal.length === 1) return moveText(position.turn, legal[0] as number);
  const biases = legal.map(() => Math.round(whim * random()));
  const { pliesLeft } = horizonOf(position);
  const { move } = alphaBeta(board, { ...limits, moves: legal, biases, pliesLeft, drawScore: DRAW_SCORE });
  return moveText(position.turn, move);
}

export function masterMove(position: Position<Side>, maxNodes: number, random: Random): Move {
  return searchedMove(position, { ...MASTER, maxNodes }, random);
}

/** By the rules exactly, with no taste of the bot's. */
function analyse(position: Position<Side>, maxNodes: number): SearchResult {
  const { drawn, pliesLeft } = horizonOf(position);
  const board = boardOf(position, drawn);
  const found = alphaBeta(board, { maxNodes, pliesLeft });
  // A search that did not count idle moves proves only a win that is too quick for their limit.
  const isInTime =
    board.countsIdle || found.score === 0 || WIN - Math.abs(found.score) <= IDLE_LIMIT - board.idle;
  return { ...found, proven: found.proven && isInTime };
}

function guessFrom(position: Position<Side>, { move, score }: SearchResult): Guess {
  return {
    move: moveText(position.turn, move),
    advantage: Math.tanh(score / LARGE_LEAD),
    stalled: idleMoves(position) >= STALLED && Math.abs(score) < MAN,
  };
}

export const bot: Bot<Position<Side>> = {
  levels: LEVELS,
  solveNodes: SOLVE_NODES,
  choose: (position, level, random) =>
    level === "easy"
      ? casualMove(position, EASY_ALERTNESS, random)
      : searchedMove(position, SKILLS[level] ?? MASTER, random),
  quickMove: (position, random) => casualMove(position, 1, random),
  solve(position, maxNodes) {
    const found = analyse(position, maxNodes);
    const { proven, score, nodes, depth } = found;
    if (!proven) return { solved: false, nodes, ...(depth > 0 && { guess: guessFrom(position, found) }) };
    const winner = score === 0 ? null : score > 0 ? position.turn : otherSide(position.turn);
    return { solved: true, winner, move: moveText(position.turn, found.move), nodes };
  },
  guess: (position) => guessFrom(position, analyse(position, GUESS_NODES)),
};
