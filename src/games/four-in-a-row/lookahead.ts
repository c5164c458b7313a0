import {
  CELLS,
  countOf,
  EVEN_ROWS,
  findThreats,
  LINES_THROUGH,
  ODD_ROWS,
  STRIDE,
  threats,
} from "./solver/bits.js";
import { type Board, dropped, openColumns, winningColumn } from "./solver/board.js";

/** A win scores this less the pieces then on the board, far above any opinion. */
const WIN = 10_000;
const PER_THREAT = 12;
/** More for a threat on a row that falls to its side as the board fills: odd for X, even for O. */
const PER_THREAT_ON_OWN_ROW = 24;

function linesThrough(word: number, firstCell: number): number {
  let lines = 0;
  for (let rest = word; rest !== 0; rest &= rest - 1)
    lines += LINES_THROUGH[firstCell + 31 - Math.clz32(rest & -rest)] as number;
  return lines;
}

function worthOf(left: number, right: number, { takenLeft, takenRight }: Board, ownRows: number): number {
  findThreats(left, right);
  const threatLeft = (threats[0] as number) & ~takenLeft;
  const threatRight = (threats[1] as number) & ~takenRight;
  return (
    linesThrough(left, 0) +
    linesThrough(right, 4 * STRIDE) +
    PER_THREAT * (countOf(threatLeft) + countOf(threatRight)) +
    PER_THREAT_ON_OWN_ROW * (countOf(threatLeft & ownRows) + countOf(threatRight & ownRows))
  );
}

function opinionOf(board: Board): number {
  const { ownLeft, ownRight, takenLeft, takenRight, pieces } = board;
  const [ownRows, otherRows] = pieces % 2 === 0 ? [ODD_ROWS, EVEN_ROWS] : [EVEN_ROWS, ODD_ROWS];
  return (
    worthOf(ownLeft, ownRight, board, ownRows) -
    worthOf(ownLeft ^ takenLeft, ownRight ^ takenRight, board, otherRows)
  );
}

function scoreOf(board: Board, depth: number, alpha: number, beta: number): number {
  if (board.pieces === CELLS) return 0;
  if (winningColumn(board) !== undefined) return WIN - board.pieces - 1;
  if (depth === 0) return opinionOf(board);
  let best = alpha;
  for (const column of openColumns(board)) {
    best = Math.max(best, -scoreOf(dropped(board, column), depth - 1, -beta, -best));
    if (best >= beta) break;
  }
  return best;
}

export interface Choice {
  readonly column: number;
  readonly score: number;
}

/** The best column by an alpha-beta search of `depth` moves, with each column's score shifted by `whim`. */
export function lookAhead(board: Board, depth: number, whim: () => number = () => 0): Choice {
  const atOnce = winningColumn(board);
  if (atOnce !== undefined) return { column: atOnce, score: WIN - board.pieces - 1 };
  let best: Choice = { column: 0, score: -Infinity };
  for (const column of openColumns(board)) {
    const shift = whim();
    const score = shift - scoreOf(dropped(board, column), depth - 1, -Infinity, shift - best.score);
    if (score > best.score) best = { column, score };
  }
  return best;
}

function winWithin(board: Board, ownMoves: number): number | undefined {
  const atOnce = winningColumn(board);
  if (atOnce !== undefined || ownMoves === 1 || board.pieces > CELLS - 3) return atOnce;
  return openColumns(board).find((column) => {
    const next = dropped(board, column);
    return (
      winningColumn(next) === undefined &&
      openColumns(next).every((reply) => winWithin(dropped(next, reply), ownMoves - 1) !== undefined)
    );
  });
}

/** The column of the shortest forced win of at most `ownMoves`. */
export function quickestWin(board: Board, ownMoves: number): number | undefined {
  for (let moves = 1; moves <= ownMoves; moves++) {
    const column = winWithin(board, moves);
    if (column !== undefined) return column;
  }
  return undefined;
}

/** The column that puts off defeat longest, as far as `ownMoves` of the other side can show. */
export function slowestLoss(board: Board, ownMoves: number): number {
  let columns = openColumns(board);
  for (let moves = 1; moves <= ownMoves && columns.length > 1; moves++) {
    const lasting = columns.filter((column) => winWithin(dropped(board, column), moves) === undefined);
    if (lasting.length === 0) break;
    columns = lasting;
  }
  return columns[0] as number;
}
