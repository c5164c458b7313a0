import {
  type Bot,
  LEVELS,
  type Level,
  type Move,
  type Position,
  pick,
  present,
  type Random,
} from "../../kit/index.js";
import { lookAhead, quickestWin, slowestLoss } from "./lookahead.js";
import { moveInto, otherSide, type Side } from "./rules.js";
import { type Board, boardOf, dropped, openColumns, winningColumn } from "./solver/board.js";
import { Book } from "./solver/book.js";
import { OPENINGS } from "./solver/openings.js";
import { type Attempt, searchProof } from "./solver/proof.js";

/** For a hint, and for each of master's moves. */
const SOLVE_NODES = 750_000;
/** The solver proves wins of any length alike, so those of up to this many moves are looked for apart. */
const SHORT_WIN = 3;
const MASTER_DEPTH = 8;
const GUESS_DEPTH = 6;
/** An opinion of this many points is three quarters of the way to a sure win. */
const LARGE_LEAD = 80;
/** How often `easy` notices that the other side is about to win. */
const EASY_ALERTNESS = 0.5;

/** `whim` is the most points that chance adds to a move, and `lapses` the share of moves played as `easy` would. */
const SKILLS: Readonly<Partial<Record<Level, { depth: number; whim: number; lapses: number }>>> = {
  easy: { depth: 0, whim: 0, lapses: 1 },
  medium: { depth: 2, whim: 24, lapses: 0.2 },
  hard: { depth: 5, whim: 8, lapses: 0 },
};

let book: Book | undefined;

function prove(board: Board, maxNodes: number): Attempt {
  book ??= new Book(OPENINGS);
  const proof = book.get(board);
  return proof ? { proof, nodes: 0 } : searchProof(board, maxNodes);
}

function casualColumn(board: Board, alertness: number, random: Random): number {
  const columns = openColumns(board);
  const isAlert = random() < alertness;
  const safe = columns.filter((column) => isAlert && winningColumn(dropped(board, column)) === undefined);
  return winningColumn(board) ?? pick(safe.length > 0 ? safe : columns, random);
}

function columnFor(board: Board, level: Level, random: Random): number {
  const skill = SKILLS[level];
  if (skill) {
    if (random() < skill.lapses) return casualColumn(board, EASY_ALERTNESS, random);
    return lookAhead(board, skill.depth, () => random() * skill.whim).column;
  }
  const quick = quickestWin(board, SHORT_WIN);
  if (quick !== undefined) return quick;
  // The book was built along exactly these choices: see scripts/build-openings.ts.
  const { proof } = prove(board, SOLVE_NODES);
  return proof && proof.result !== "loss" ? proof.column : lookAhead(board, MASTER_DEPTH, random).column;
}

function named(position: Position, column: number): Move {
  return present(moveInto(position, column), "room in the chosen column");
}

export const bot: Bot<Position<Side>> = {
  levels: LEVELS,
  solveNodes: SOLVE_NODES,
  choose: (position, level, random) => named(position, columnFor(boardOf(position), level, random)),
  quickMove: (position, random) => named(position, casualColumn(boardOf(position), 1, random)),
  solve(position, maxNodes) {
    const board = boardOf(position);
    const { proof, nodes } = prove(board, maxNodes);
    if (!proof) return { solved: false, nodes };
    const found = (winner: Side | null, column: number) =>
      ({ solved: true, winner, move: named(position, column), nodes }) as const;
    if (proof.result === "loss") return found(otherSide(position.turn), slowestLoss(board, SHORT_WIN));
    if (proof.result === "draw") return found(null, proof.column);
    return found(position.turn, quickestWin(board, SHORT_WIN) ?? proof.column);
  },
  guess(position) {
    const { column, score } = lookAhead(boardOf(position), GUESS_DEPTH);
    return { move: named(position, column), advantage: Math.tanh(score / LARGE_LEAD) };
  },
};
