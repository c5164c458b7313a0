import {
  type Bot,
  type Guess,
  LEVELS,
  type Level,
  type Move,
  pickBest,
  type Random,
  type Solution,
  type Stopwatch,
} from "../../kit/index.js";
import { Board, CLOCK_LIMIT } from "./engine/board.js";
import { Evaluation, phaseOf } from "./engine/evaluation.js";
import { exchange } from "./engine/exchange.js";
import { legalMoves } from "./engine/moves.js";
import { type Finding, isMate, MATE, type Request, Search } from "./engine/search.js";
import { promotionOf, QUEEN, toUci } from "./engine/squares.js";
import { expectedScore } from "./engine/terms.js";
import { WEIGHTS } from "./engine/weights.js";
import { boardOf, type ChessPosition, type ChessSide, opponentOf } from "./position.js";
import { MOVE_LIMIT } from "./rules.js";

export interface Skill {
  /** With all pieces on the board, it starts no deeper search past this, unless it is in doubt. */
  readonly nodes: number;
  readonly depth?: number;
  /** Each move seems better than it is by up to this many hundredths of a pawn, drawn by lot. */
  readonly whim: number;
  /** The share of moves that it plays without asking what the opponent threatens. */
  readonly careless: number;
}

export const MASTER: Skill = { nodes: 180_000, whim: 0, careless: 0 };
const SKILLS: Readonly<Partial<Record<Level, Skill>>> = {
  easy: { nodes: 1000, depth: 1, whim: 150, careless: 0.6 },
  medium: { nodes: 2000, depth: 2, whim: 120, careless: 0.2 },
  hard: { nodes: 1200, whim: 50, careless: 0 },
  master: MASTER,
};
/** There is no book: in the first moves, every level has at least this whim, so that openings vary. */
const OPENING = { moves: 4, whim: 30 };
/** On a slow or busy machine a search ends here, whatever is left of its budget. */
const DEADLINE_MS = 2500;
const GUESS_NODES = 40_000;
/** People win fewer won games than the engine does, so a lead counts for this much in their chances. */
const HUMAN_SHARE = 0.6;
/** A level game with no capture or pawn move for this long is going nowhere. */
const STALLED = { clock: 30, lead: 40 };

let search: Search | undefined;
let glance: { readonly board: Board; readonly evaluation: Evaluation } | undefined;

/** The tables are made at the first search, so a bot that never plays chess has none. */
function think(position: ChessPosition, request: Request, stopwatch?: Stopwatch): Finding {
  search ??= new Search(WEIGHTS);
  return search.run(position, { ...request, isLate: stopwatch && (() => stopwatch() > DEADLINE_MS) });
}

/** The move that looks best at a glance. It sees that a capture can be taken back, and no other reply. */
function carelessMove(position: ChessPosition, whim: number, random: Random): Move {
  if (!glance) {
    const board = new Board();
    glance = { board, evaluation: new Evaluation(board, WEIGHTS) };
  }
  const { board, evaluation } = glance;
  board.load(position);
  const appeal = (move: number): number => {
    const loss = board.victimOf(move) ? 2 * Math.min(0, exchange(board, move)) : 0;
    board.make(move);
    const isOver = legalMoves(board).length === 0;
    const score = isOver ? (board.inCheck() ? MATE : 0) : -evaluation.score();
    board.unmake(move);
    return score + loss + whim * random();
  };
  return toUci(pickBest(legalMoves(board), appeal, random));
}

export function moveWith(skill: Skill, position: ChessPosition, random: Random, stopwatch?: Stopwatch): Move {
  const [only, other] = legalMoves(boardOf(position));
  if (only && !other) return toUci(only);
  const whim = Math.max(skill.whim, position.moveNumber <= OPENING.moves ? OPENING.whim : 0);
  if (random() < skill.careless) return carelessMove(position, whim, random);
  // Any return to an earlier position counts as a draw, so a side that is winning never makes one.
  const drawn = position.history?.seen ?? [];
  // A position with few pieces takes half the time to search.
  const nodes = skill.nodes * (2 - phaseOf(boardOf(position)));
  const liking = (): number => Math.floor(whim * random());
  return toUci(
    think(position, { nodes, mostNodes: 2.5 * nodes, depth: skill.depth, drawn, liking }, stopwatch).move,
  );
}

/** Takes what it can win, and otherwise puts no piece where it is lost. */
function quickMove(position: ChessPosition, random: Random): Move {
  const board = boardOf(position);
  const gain = (move: number): number => exchange(board, move) + (promotionOf(move) === QUEEN ? 800 : 0);
  return toUci(pickBest(legalMoves(board), gain, random));
}

/** Here a return counts as a draw only where the rules make it one. */
function analyse(position: ChessPosition, nodes: number, stopwatch?: Stopwatch): Finding {
  const seen = position.history?.seen ?? [];
  return think(position, { nodes, drawn: seen.filter((key, index) => seen.indexOf(key) < index) }, stopwatch);
}

function guessFrom({ clock }: ChessPosition, { move, score }: Finding): Guess {
  const chance = expectedScore(HUMAN_SHARE * score);
  const stalled = clock >= STALLED.clock && Math.abs(score) <= STALLED.lead;
  return { move: toUci(move), advantage: 2 * chance - 1, chance, stalled };
}

/** Only a forced mate is a proof, and only if it comes before any draw by length. */
function solve(position: ChessPosition, maxNodes: number, stopwatch?: Stopwatch): Solution<ChessSide> {
  const finding = analyse(position, maxNodes, stopwatch);
  const { move, score, nodes } = finding;
  const pliesLeft = Math.min(CLOCK_LIMIT - position.clock, MOVE_LIMIT - (position.history?.plies ?? 0));
  if (!isMate(score) || MATE - Math.abs(score) > pliesLeft) {
    return { solved: false, nodes, guess: guessFrom(position, finding) };
  }
  return {
    solved: true,
    winner: score > 0 ? position.turn : opponentOf(position.turn),
    move: toUci(move),
    nodes,
  };
}

export const bot: Bot<ChessPosition> = {
  levels: LEVELS,
  solveNodes: 200_000,
  choose: (position, level, random, stopwatch) =>
    moveWith(SKILLS[level] ?? MASTER, position, random, stopwatch),
  quickMove,
  solve,
  guess: (position, stopwatch) => guessFrom(position, analyse(position, GUESS_NODES, stopwatch)),
};
