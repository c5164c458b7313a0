import type { Move, Words } from "../../kit/index.js";
import type { Board } from "./engine/board.js";
import { legalMoves } from "./engine/moves.js";
import { fromUci, KIND, KING, originOf, PAWN, promotionOf, squareName, targetOf } from "./engine/squares.js";
import { boardOf, type ChessPosition } from "./position.js";

/** By kind, as the words know them. */
export const PIECE_NAMES = ["", "pawn", "knight", "bishop", "rook", "queen", "king"] as const;
/** By kind: the letters of PGN, which everyone may type. */
export const STANDARD_LETTERS: readonly string[] = ["", "P", "N", "B", "R", "Q", "K"];
export const FIGURINES = " ♙♘♗♖♕♔";
export const FILLED_FIGURINES = " ♟♞♝♜♛♚";

const knownLetters = new WeakMap<Words, string[]>();

/** By kind, in a language or else as in PGN. */
export function lettersIn(words?: Words): readonly string[] {
  if (!words) return STANDARD_LETTERS;
  const letters = knownLetters.get(words) ?? ["", "P", ...words.say("piece-letters").split(" ").reverse()];
  knownLetters.set(words, letters);
  return letters;
}

export function isCastling(board: Board, move: number): boolean {
  return (board.at(originOf(move)) & KIND) === KING && Math.abs(targetOf(move) - originOf(move)) === 2;
}

/** As little of the origin as tells the piece from its like that can go to the same square. */
function originToName(board: Board, move: number): string {
  const from = originOf(move);
  const rivals = legalMoves(board)
    .filter((other) => other !== move && targetOf(other) === targetOf(move))
    .map(originOf)
    .filter((other) => board.at(other) === board.at(from))
    .map(squareName);
  const name = squareName(from);
  return ["", ...name].find((part) => !rivals.some((rival) => rival.includes(part))) ?? name;
}

function withoutCheck(board: Board, move: number, letters: readonly string[]): string {
  const from = originOf(move);
  const to = targetOf(move);
  if (isCastling(board, move)) return to > from ? "O-O" : "O-O-O";
  const kind = board.at(from) & KIND;
  const capture = board.victimOf(move) ? "x" : "";
  if (kind !== PAWN) return `${letters[kind]}${originToName(board, move)}${capture}${squareName(to)}`;
  const promotion = promotionOf(move) ? `=${letters[promotionOf(move)]}` : "";
  return `${capture && squareName(from)[0]}${capture}${squareName(to)}${promotion}`;
}

/** A legal move in standard algebraic notation. */
export function showMove(position: ChessPosition, move: Move, words?: Words): string {
  const board = boardOf(position);
  const packed = fromUci(move);
  board.make(packed);
  const check = !board.inCheck() ? "" : legalMoves(board).length > 0 ? "+" : "#";
  board.unmake(packed);
  return withoutCheck(board, packed, lettersIn(words)) + check;
}
