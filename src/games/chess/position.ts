import { bottomLeft, type GridPosition } from "../../kit/index.js";
import { Board, CASTLING_RIGHTS, type Setup } from "./engine/board.js";
import { legalMoves } from "./engine/moves.js";
import { NOWHERE, SYMBOLS, squareName, targetOf, WHITE } from "./engine/squares.js";

export const NAMING = bottomLeft(8);

export type ChessSide = Setup["turn"];

/** `rows` hold FEN's letters, with capitals for White. */
export interface ChessPosition extends GridPosition<ChessSide>, Setup {
  /** Of the move to be played. It counts up after each of Black's. */
  readonly moveNumber: number;
}

let shared: { readonly board: Board; position?: Setup } | undefined;

/** The one board of the rules and the view. It holds `position` until the next call; unmake what you make on it. */
export function boardOf(position: Setup): Board {
  shared ??= { board: new Board() };
  if (shared.position !== position) shared.board.load(position);
  shared.position = position;
  return shared.board;
}

export function positionOn(board: Board, moveNumber: number): ChessPosition {
  const rows: string[] = [];
  for (let start = 0x70; start >= 0; start -= 16) {
    let row = "";
    for (let square = start; square < start + 8; square++) row += SYMBOLS[board.at(square)];
    rows.push(row);
  }
  const canTakeInPassing =
    board.enPassant !== NOWHERE &&
    legalMoves(board).some((move) => targetOf(move) === board.enPassant && board.victimOf(move));
  return {
    rows,
    turn: board.turn === WHITE ? "white" : "black",
    castling: [...CASTLING_RIGHTS].filter((_, bit) => board.castling & (1 << bit)).join(""),
    ...(canTakeInPassing && { enPassant: squareName(board.enPassant) }),
    clock: board.clock,
    moveNumber,
  };
}

export function opponentOf(side: string): ChessSide {
  return side === "white" ? "black" : "white";
}
