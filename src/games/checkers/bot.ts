import {
  alphaBeta,
  type Bot,
  bestOf,
  type Guess,
  horizonOf,
  LEVELS,
  type Level,
  type Move,
  movesOn,
  type Position,
  pick,
  pickBest,
  type Random,
  type SearchResult,
  type Solution,
  type Stopwatch,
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
import { AT_ONCE, kingsWorth } from "./search/kings.js";

export const MASTER_NODES = 1_800_000;
const SOLVE_NODES = 1_500_000;
const GUESS_NODES = 100_000;
/** A lead of this much is three quarters of the way to a sure win. */
const LARGE_LEAD = 2.5 * MAN;
/** The bot plays on rather than repeat, unless it stands worse than this. */
const DRAW_SCORE = -0.15 * MAN;
/** After this many idle moves of both sides, a level game is going nowhere. */
const STALLED = 30;
/** In milliseconds. Only a slow host meets it, and only where somebody is waiting. */
const DEADLINE = 2500;
/** How often `easy` notices that a move lets the other side capture. */
const EASY_ALERTNESS = 0.5;

/** `whim` is the most that chance adds to a move. Every search follows the captures that are due to their end. */
interface Skill {
  readonly maxNodes: number;
  readonly maxDepth?: number;
  readonly whim: number;
  readonly isLate?: (() => boolean) | undefined;
}

const MASTER_WHIM = 0.03 * MAN;
const SKILLS: Readonly<Partial<Record<Level, Skill>>> = {
  medium: { maxNodes: GUESS_NODES, maxDepth: 1, whim: 1.5 * MAN },
  hard: { maxNodes: GUESS_NODES, maxDepth: 4, whim: 0.4 * MAN },
};

const weights = weightsIn(new URL("./search/weights.bin", import.meta.url));

export function boardOf(position: Position<Side>, drawn: readonly number[] = []): Board {
  const side = position.turn === "black" ? 0 : 1;
  return new Board(weights()).load(...bitsOf(position), { side, idle: idleMoves(position), drawn });
}

function lateBy(stopwatch?: Stopwatch): (() => boolean) | undefined {
  return stopwatch && (() => stopwatch() > DEADLINE);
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

function searchedMove(
  position: Position<Side>,
  { whim, ...limits }: Skill,
  random: Random,
  among?: number[],
): Move {
  // Any position that comes again counts as a draw, or a side that leads would wander until the third time.
  const board = boardOf(position, position.history?.seen);
  const legal = shuffled(among ?? movesOn(board), random);
  if (legal.length === 1) return moveText(position.turn, legal[0] as number);
  const biases = legal.map(() => Math.round(whim * random()));
  const { pliesLeft } = horizonOf(position);
  const { move } = alphaBeta(board, { ...limits, moves: legal, biases, pliesLeft, drawScore: DRAW_SCORE });
  return moveText(position.turn, move);
}

/** In an ending that the table has, its worth and the moves that keep that. */
function kingsEnding(
  position: Position<Side>,
): { readonly worth: number; readonly best: number[] } | undefined {
  const worth = kingsWorth(...bitsOf(position));
  if (worth === undefined) return undefined;
  const board = boardOf(position);
  const best = bestOf(movesOn(board), (move) => {
    board.make(move);
    const reply = kingsWorth(board.own, board.foe, board.kings) as number;
    board.unmake();
    return -reply;
  });
  return { worth, best };
}

export function masterMove(
  position: Position<Side>,
  maxNodes: number,
  random: Random,
  stopwatch?: Stopwatch,
): Move {
  const ending = kingsEnding(position);
  if (ending && ending.worth !== 0) return moveText(position.turn, pick(ending.best, random));
  return searchedMove(
    position,
    { maxNodes, whim: MASTER_WHIM, isLate: lateBy(stopwatch) },
    random,
    ending?.best,
  );
}

function proof({ turn }: Position<Side>, score: number, move: number, nodes: number): Solution<Side> {
  const winner = score === 0 ? null : score > 0 ? turn : otherSide(turn);
  return { solved: true, winner, move: moveText(turn, move), nodes };
}

/** The table knows no history, so its win is a proof only where no draw by history can come first. */
function proofByTable(position: Position<Side>): Solution<Side> | undefined {
  const ending = kingsEnding(position);
  if (!ending) return undefined;
  const { drawn, pliesLeft } = horizonOf(position);
  const isInTime = AT_ONCE - Math.abs(ending.worth) <= Math.min(pliesLeft, IDLE_LIMIT - idleMoves(position));
  const holds = ending.worth === 0 || (isInTime && drawn.length === 0);
  return holds ? proof(position, ending.worth, ending.best[0] as number, 0) : undefined;
}

/** By the rules exactly, with no taste of the bot's. */
function analyse(position: Position<Side>, maxNodes: number, stopwatch?: Stopwatch): SearchResult {
  const { drawn, pliesLeft } = horizonOf(position);
  const board = boardOf(position, drawn);
  const found = alphaBeta(board, { maxNodes, pliesLeft, isLate: lateBy(stopwatch) });
  // A search that did not count idle moves proves only a win that is too quick for their limit.
  const isInTime =
    board.countsIdle || found.score === 0 || WIN - Math.abs(found.score) <= IDLE_LIMIT - board.idle;
  return { ...found, proven: found.proven && isInTime };
}

function guessFrom(position: Position<Side>, { move, score }: SearchResult): Guess {
  const advantage = Math.tanh(score / LARGE_LEAD);
  return {
    move: moveText(position.turn, move),
    advantage,
    chance: (1 + advantage) / 2,
    stalled: idleMoves(position) >= STALLED && Math.abs(score) < MAN,
  };
}

export const bot: Bot<Position<Side>> = {
  levels: LEVELS,
  solveNodes: SOLVE_NODES,
  choose(position, level, random, stopwatch) {
    if (level === "easy") return casualMove(position, EASY_ALERTNESS, random);
    const skill = SKILLS[level];
    return skill
      ? searchedMove(position, skill, random)
      : masterMove(position, MASTER_NODES, random, stopwatch);
  },
  quickMove: (position, random) => casualMove(position, 1, random),
  solve(position, maxNodes, stopwatch) {
    const known = proofByTable(position);
    if (known) return known;
    const found = analyse(position, maxNodes, stopwatch);
    const { proven, score, nodes, depth } = found;
    if (!proven) return { solved: false, nodes, ...(depth > 0 && { guess: guessFrom(position, found) }) };
    return proof(position, score, found.move, nodes);
  },
  guess: (position) => guessFrom(position, analyse(position, GUESS_NODES)),
};
