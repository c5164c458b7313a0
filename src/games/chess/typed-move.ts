import {
  accept,
  type CommonFault,
  type Move,
  type Result,
  readCells,
  refuse,
  type Words,
} from "../../kit/index.js";
import { isCastling, PIECE_NAMES, showMove } from "./algebraic.js";
import type { Board } from "./engine/board.js";
import { legalMoves, possibleMoves } from "./engine/moves.js";
import {
  BLACK,
  forward,
  KIND,
  KING,
  OFF_BOARD,
  originOf,
  PAWN,
  packMove,
  promotionOf,
  ROOK,
  squareName,
  squareNamed,
  targetOf,
  toUci,
  WHITE,
} from "./engine/squares.js";
import { boardOf, type ChessPosition, NAMING } from "./position.js";
import { castlingFiles, LAST_RESORT, type Reading, readingsOf } from "./readings.js";

export type MoveFault =
  | {
      readonly reason:
        | "castling-right"
        | "castling-blocked"
        | "castling-check"
        | "in-check"
        | "not-promoting";
    }
  | { readonly reason: "into-check" | "pinned" | "no-piece" | "own-piece"; readonly cell: string }
  | { readonly reason: "out-of-reach"; readonly piece: string; readonly cell: string }
  /** `shown` are the candidates as the member would type them. `choice` is a kind of piece, `promotion` or `move`. */
  | {
      readonly reason: "ambiguous";
      readonly candidates: readonly Move[];
      readonly shown: readonly string[];
      readonly choice: string;
    };

type Parsed = Result<Move, CommonFault | MoveFault>;

function fits(board: Board, move: number, { kind, from, to, promotion }: Reading): boolean {
  const origin = squareName(originOf(move));
  // A pawn that is named by no file goes straight ahead.
  const wanted = kind === PAWN && !from ? to.charAt(0) : from;
  return (
    squareName(targetOf(move)) === to &&
    origin.includes(wanted) &&
    (!kind || (board.at(originOf(move)) & KIND) === kind) &&
    (!promotion || promotionOf(move) === promotion)
  );
}

function oneOf(position: ChessPosition, moves: readonly number[], words?: Words): Parsed {
  const candidates = [...new Set(moves)].map(toUci);
  const [only, other] = candidates;
  if (only && !other) return accept(only);
  const board = boardOf(position);
  const [kind = 0, otherKind] = new Set(moves.map((move) => board.at(originOf(move)) & KIND));
  const isOnePiece = new Set(moves.map(originOf)).size === 1;
  const ofOneKind = !isOnePiece ? PIECE_NAMES[kind] : kind === PAWN ? "promotion" : undefined;
  const shown = candidates.map((move) => showMove(position, move, words));
  return refuse({ reason: "ambiguous", candidates, shown, choice: (!otherKind && ofOneKind) || "move" });
}

function castle(position: ChessPosition, files: readonly string[], words?: Words): Parsed {
  const board = boardOf(position);
  const king = board.squareOf(board.turn | KING);
  const wanted = files.map((file) => packMove(king, file === "g" ? king + 2 : king - 2));
  const legal = legalMoves(board).filter((move) => isCastling(board, move) && wanted.includes(move));
  if (legal.length > 0) return oneOf(position, legal, words);
  const rights = board.turn === WHITE ? "KQ" : "kq";
  const allowed = files.filter((file) => position.castling.includes(rights.charAt(file === "g" ? 0 : 1)));
  if (allowed.length === 0) return refuse({ reason: "castling-right" });
  const isClear = allowed.some((file) => board.isClear(king, file === "g" ? king + 3 : king - 4));
  return refuse({ reason: isClear ? "castling-check" : "castling-blocked" });
}

function isOwn(board: Board, square: number): boolean {
  return board.at(square) !== 0 && (board.at(square) & BLACK) === board.turn;
}

/** `e1g1`, or the king put on its own rook, as some chess sites have it. */
function castlingMeant(board: Board, { kind, from, to }: Reading): string[] {
  const home = board.turn === WHITE ? "e1" : "e8";
  if (kind || from !== home || board.at(squareNamed(home)) !== (board.turn | KING) || to[1] !== home[1])
    return [];
  const isRook = board.at(squareNamed(to)) === (board.turn | ROOK);
  if (to[0] === "g" || (isRook && to[0] === "h")) return ["g"];
  return to[0] === "c" || (isRook && to[0] === "a") ? ["c"] : [];
}

/** Why the king's safety forbids a move that its piece could make. */
function dangerOf(board: Board, move: number): MoveFault {
  if (isCastling(board, move)) return { reason: "castling-check" };
  const from = originOf(move);
  if ((board.at(from) & KIND) === KING) return { reason: "into-check", cell: squareName(targetOf(move)) };
  return board.inCheck() ? { reason: "in-check" } : { reason: "pinned", cell: squareName(from) };
}

function whyNoMove(board: Board, reading: Reading): MoveFault {
  const { kind, from, to } = reading;
  if (from.length === 2 && !isOwn(board, squareNamed(from))) return { reason: "no-piece", cell: from };
  if (isOwn(board, squareNamed(to))) return { reason: "own-piece", cell: to };
  if (possibleMoves(board).some((move) => fits(board, move, { ...reading, promotion: 0 }))) {
    return { reason: "not-promoting" };
  }
  const piece = PIECE_NAMES[kind || board.at(squareNamed(from)) & KIND] ?? "";
  return { reason: "out-of-reach", piece, cell: to };
}

/** Whether a destination alone looks like a pawn's move, though the pawn is blocked. */
function isAheadOfPawn(board: Board, to: string): boolean {
  return [1, 2].some((steps) => {
    const square = squareNamed(to) - steps * forward(board.turn);
    return !(square & OFF_BOARD) && board.at(square) === (board.turn | PAWN);
  });
}

export function parseMove(position: ChessPosition, text: string, languages: readonly Words[]): Parsed {
  const [own] = languages;
  const board = boardOf(position);
  const readings = readingsOf(text, languages);
  const [likeliest] = readings;
  const files = likeliest ? castlingMeant(board, likeliest) : castlingFiles(text, languages);
  if (files.length > 0) return castle(position, files, own);
  if (!likeliest) {
    // Cells as every game reads them: `2e 4e`, `(2, 5) (4, 5)`.
    const cells = readCells(position.rows, text, NAMING);
    if (!cells.ok) return cells;
    if (cells.value.length > 2) return refuse({ reason: "unreadable-move" });
    return parseMove(position, cells.value.map(NAMING.name).join(""), languages);
  }

  const legal = legalMoves(board);
  for (const doubt of new Set(readings.map((reading) => reading.doubt))) {
    if (doubt === LAST_RESORT && isAheadOfPawn(board, likeliest.to)) break;
    const alike = readings.filter((reading) => reading.doubt === doubt);
    const meant = possibleMoves(board).filter((move) => alike.some((reading) => fits(board, move, reading)));
    const allowed = meant.filter((move) => legal.includes(move));
    if (allowed.length > 0) return oneOf(position, allowed, own);
    // Someone who names a pinned pawn's move wants to hear so, and not to see a bishop go there instead.
    if (meant[0]) return refuse(dangerOf(board, meant[0]));
  }
  return refuse(whyNoMove(board, likeliest));
}
