import { alphaBeta, type SearchBoard, WIN } from "../../kit/index.js";
import {
  ALL_LEFT,
  ALL_RIGHT,
  CELLS,
  countOf,
  EVEN_ROWS,
  FLOOR_LEFT,
  FLOOR_RIGHT,
  findThreats,
  LINES_THROUGH,
  ODD_ROWS,
  STRIDE,
  threats,
} from "./solver/bits.js";
import { type Board, dropped, openColumns, winningColumn } from "./solver/board.js";

/** The search's units in a point, so that a whim of under a point can still break a tie. */
const UNITS = 8;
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

/** A move is a column. A side that can complete its four has won already, so no search plays that move. */
class Line implements SearchBoard {
  private readonly before: Board[] = [];

  constructor(
    private board: Board,
    private readonly hasOpinions: boolean,
  ) {}

  get side(): number {
    return this.board.pieces & 1;
  }

  get key(): number {
    const { ownLeft, ownRight, takenLeft, takenRight } = this.board;
    return ownLeft + takenLeft + (ownRight + takenRight) * 2 ** (4 * STRIDE);
  }

  listMoves(into: Int32Array, start: number): number {
    let end = start;
    for (const column of openColumns(this.board)) into[end++] = column;
    return end;
  }

  make(column: number): void {
    this.before.push(this.board);
    this.board = dropped(this.board, column);
  }

  unmake(): void {
    this.board = this.before.pop() as Board;
  }

  result(): number | undefined {
    const { ownLeft, ownRight, takenLeft, takenRight, pieces } = this.board;
    if (pieces === CELLS) return 0;
    findThreats(ownLeft, ownRight);
    const left = (threats[0] as number) & (takenLeft + FLOOR_LEFT) & ALL_LEFT;
    return left || (threats[1] as number) & (takenRight + FLOOR_RIGHT) & ALL_RIGHT ? 1 : undefined;
  }

  evaluate(): number {
    return this.hasOpinions ? UNITS * opinionOf(this.board) : 0;
  }
}

export interface Choice {
  readonly column: number;
  /** In points. A forced win is thousands. */
  readonly score: number;
}

/** The best column in a search of `depth` moves, with each column's score raised by `whim` points. */
export function lookAhead(board: Board, depth: number, whim: () => number = () => 0): Choice {
  const atOnce = winningColumn(board);
  if (atOnce !== undefined) return { column: atOnce, score: WIN / UNITS };
  const moves = openColumns(board);
  const biases = moves.map(() => Math.floor(UNITS * whim()));
  const { move, score } = alphaBeta(new Line(board, true), {
    moves,
    biases,
    maxDepth: depth,
    maxNodes: Infinity,
  });
  return { column: move, score: score / UNITS };
}

/** The column of the shortest forced win of at most `ownMoves`. */
export function quickestWin(board: Board, ownMoves: number): number | undefined {
  const atOnce = winningColumn(board);
  if (atOnce !== undefined) return atOnce;
  const { move, score } = alphaBeta(new Line(board, false), {
    maxDepth: 2 * ownMoves - 2,
    maxNodes: Infinity,
  });
  return score > 0 ? move : undefined;
}

/** The column that puts off defeat longest, as far as `ownMoves` of the other side can show. */
export function slowestLoss(board: Board, ownMoves: number): number {
  return alphaBeta(new Line(board, false), { maxDepth: 2 * ownMoves - 1, maxNodes: Infinity }).move;
}
