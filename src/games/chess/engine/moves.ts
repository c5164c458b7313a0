import { type Board, MAX_PLY } from "./board.js";
import {
  BLACK,
  END_STEP,
  FIRST_STEP,
  forward,
  KIND,
  KING,
  KNIGHT,
  NOWHERE,
  OFF_BOARD,
  originOf,
  PAWN,
  packMove,
  QUEEN,
  rankFor,
  STEPS,
  slides,
  stepBetween,
  targetOf,
  WHITE,
} from "./squares.js";

/** More than any position has. */
export const MAX_MOVES = 256;

/** Room for the moves of every position on one line of play. */
export function moveStack(): Int32Array {
  return new Int32Array((MAX_PLY + 1) * MAX_MOVES);
}

function addPawnMoves(board: Board, list: Int32Array, start: number, withQuiet: boolean): number {
  const { turn } = board;
  const step = forward(turn);
  let end = start;
  for (let index = board.count(turn | PAWN) - 1; index >= 0; index--) {
    const from = board.squareOf(turn | PAWN, index);
    const rank = rankFor(turn, from);
    const ahead = from + step;
    for (let to = ahead - 1; to <= ahead + 1; to++) {
      if (to & OFF_BOARD) continue;
      const there = board.at(to);
      const isOpen = to === ahead ? !there : there ? (there & BLACK) !== turn : to === board.enPassant;
      if (!isOpen) continue;
      if (rank === 6) {
        for (let kind = QUEEN; kind >= (withQuiet ? KNIGHT : QUEEN); kind--)
          list[end++] = packMove(from, to, kind);
      } else if (to !== ahead) list[end++] = packMove(from, to);
      else if (withQuiet) {
        list[end++] = packMove(from, to);
        if (rank === 1 && !board.at(to + step)) list[end++] = packMove(from, to + step);
      }
    }
  }
  return end;
}

/** Whether the king lands in check is left to `isLegal`, as for any move. */
function addCastling(board: Board, list: Int32Array, start: number): number {
  const { turn } = board;
  const rights = turn === WHITE ? board.castling : board.castling >> 2;
  const king = board.squareOf(turn | KING);
  let end = start;
  for (let wing = 0; wing < 2; wing++) {
    const step = wing === 0 ? 1 : -1;
    if (!(rights & (1 << wing)) || !board.isClear(king, wing === 0 ? king + 3 : king - 4)) continue;
    if (board.inCheck() || board.attackerOf(king + step, turn ^ BLACK) !== NOWHERE) continue;
    list[end++] = packMove(king, king + 2 * step);
  }
  return end;
}

/**
 * Writes moves into `list` from `start`, and gives where they end. Some may leave the king in check. Without the
 * quiet ones, they are the captures and the promotions to a queen.
 */
export function generate(board: Board, list: Int32Array, start: number, withQuiet: boolean): number {
  const { turn, cells } = board;
  let end = addPawnMoves(board, list, start, withQuiet);
  for (let kind = KNIGHT; kind <= KING; kind++) {
    const goesOn = slides(kind);
    const lastStep = END_STEP[kind] as number;
    for (let index = board.count(turn | kind) - 1; index >= 0; index--) {
      const from = board.squareOf(turn | kind, index);
      for (let way = FIRST_STEP[kind] as number; way < lastStep; way++) {
        const step = STEPS[way] as number;
        for (let to = from + step; !(to & OFF_BOARD); to += step) {
          const there = cells[to] as number;
          if (there ? (there & BLACK) !== turn : withQuiet) list[end++] = from | (to << 7);
          if (there || !goesOn) break;
        }
      }
    }
  }
  return withQuiet && board.castling ? addCastling(board, list, end) : end;
}

/** Whether a generated move leaves the king safe. `inCheck` is whether it is in check now. */
export function isLegal(board: Board, move: number, inCheck: boolean): boolean {
  const { cells, turn } = board;
  const from = originOf(move);
  const to = targetOf(move);
  const king = board.squareOf(turn | KING);
  const piece = board.at(from);
  const taken = to === board.enPassant && (piece & KIND) === PAWN ? to - forward(turn) : to;
  if (!inCheck && from !== king && taken === to && stepBetween(king, from) === 0) return true;

  const victim = board.at(taken);
  cells[from] = cells[taken] = 0;
  cells[to] = piece;
  const isSafe = board.attackerOf(from === king ? to : king, turn ^ BLACK) === NOWHERE;
  cells[to] = 0;
  cells[taken] = victim;
  cells[from] = piece;
  return isSafe;
}

const scratch = new Int32Array(MAX_MOVES);

/** The moves that the pieces can make, whatever becomes of their king. */
export function possibleMoves(board: Board): number[] {
  const moves: number[] = [];
  const end = generate(board, scratch, 0, true);
  for (let index = 0; index < end; index++) moves.push(scratch[index] as number);
  return moves;
}

export function legalMoves(board: Board): number[] {
  const inCheck = board.inCheck();
  return possibleMoves(board).filter((move) => isLegal(board, move, inCheck));
}

/** The number of move sequences of this length, from 1 up. */
export function perft(board: Board, depth: number, list = moveStack(), start = 0): number {
  const end = generate(board, list, start, true);
  const inCheck = board.inCheck();
  let count = 0;
  for (let index = start; index < end; index++) {
    const move = list[index] as number;
    if (!isLegal(board, move, inCheck)) continue;
    if (depth === 1) count++;
    else {
      board.make(move);
      count += perft(board, depth - 1, list, end);
      board.unmake(move);
    }
  }
  return count;
}
