import type { Move, Outcome } from "../../kit/index.js";
import { CLOCK_LIMIT } from "./engine/board.js";
import { isLegal, legalMoves, possibleMoves } from "./engine/moves.js";
import { BLACK, fromUci, KIND, originOf, PAWN, toUci, WHITE } from "./engine/squares.js";
import { boardOf, type ChessPosition, type ChessSide, opponentOf, positionOn } from "./position.js";

/** The kit adds the draws by repetition and by this limit. */
export const MOVE_LIMIT = 600;

export function moves(position: ChessPosition): Move[] {
  return legalMoves(boardOf(position)).map(toUci);
}

export function play(position: ChessPosition, move: Move): ChessPosition {
  const board = boardOf(position);
  const packed = fromUci(move);
  board.make(packed);
  const next = positionOn(board, position.moveNumber + (position.turn === "black" ? 1 : 0));
  board.unmake(packed);
  return next;
}

export function outcome(position: ChessPosition): Outcome<ChessSide> | undefined {
  const board = boardOf(position);
  const inCheck = board.inCheck();
  if (!possibleMoves(board).some((move) => isLegal(board, move, inCheck))) {
    return inCheck
      ? { winner: opponentOf(position.turn), reason: "checkmate" }
      : { winner: null, reason: "stalemate" };
  }
  if (board.isDead()) return { winner: null, reason: "no-material" };
  return position.clock >= CLOCK_LIMIT ? { winner: null, reason: "fifty-moves" } : undefined;
}

export function isIrreversible(position: ChessPosition, move: Move): boolean {
  const board = boardOf(position);
  const packed = fromUci(move);
  return board.victimOf(packed) !== 0 || (board.at(originOf(packed)) & KIND) === PAWN;
}

export function positionKey(position: ChessPosition): number {
  return boardOf(position).key;
}

/** A bare king cannot. */
export function canWin(position: ChessPosition, side: ChessSide): boolean {
  const board = boardOf(position);
  const colour = side === "white" ? WHITE : BLACK;
  return board.force(colour) + board.count(colour | PAWN) > 0;
}
