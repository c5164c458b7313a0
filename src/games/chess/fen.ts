import { accept, type CommonFault, EMPTY, type Result, readText, refuse } from "../../kit/index.js";
import { type Board, CASTLING_RIGHTS } from "./engine/board.js";
import {
  BISHOP,
  BLACK,
  forward,
  KING,
  KNIGHT,
  PAWN,
  QUEEN,
  ROOK,
  rankFor,
  SYMBOLS,
  squareNamed,
  WHITE,
} from "./engine/squares.js";
import { boardOf, type ChessPosition, type ChessSide, opponentOf, positionOn } from "./position.js";

export const START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

export type FenFault =
  | { readonly reason: "fen-format" | "fen-turn" | "fen-fields" | "fen-counters" | "fen-symbol" }
  | { readonly reason: "fen-pawn-rank" | "fen-en-passant" | "fen-checks" }
  | { readonly reason: "fen-rank"; readonly rank: number; readonly count: number }
  | { readonly reason: "fen-kings" | "fen-army" | "fen-check"; readonly side: ChessSide }
  | { readonly reason: "fen-castling"; readonly right: string; readonly king: string; readonly rook: string };

/** For each right to castle, in the order of `CASTLING_RIGHTS`, where the king and the rook must stand. */
const HOMES = [
  ["e1", "h1"],
  ["e1", "a1"],
  ["e8", "h8"],
  ["e8", "a8"],
] as const;
const AT_START = [
  [KNIGHT, 2],
  [BISHOP, 2],
  [ROOK, 2],
  [QUEEN, 1],
] as const;

export function formatFen({ rows, turn, castling, enPassant, clock, moveNumber }: ChessPosition): string {
  const board = rows.join("/").replace(/\.+/g, (gap) => String(gap.length));
  return `${board} ${turn[0]} ${castling || "-"} ${enPassant ?? "-"} ${clock} ${moveNumber}`;
}

/** What people paste around a FEN. */
const WRAPPINGS = [
  // A web address up to the eight ranks, and its other parameters.
  /^<?https?:\S*?[/=](?=(?:[\da-z]+\/){7}[\da-z]+(?: |$))|[?&>].*/gi,
  // A label, a command or the name of a PGN tag.
  /^[^/]*[ :=](?=\S*\/)/,
  // The notes of an EPD, such as `bm Nf3; id "1"`.
  / (?:bm|am|id|c0) .*/,
];

function fieldsIn(text: string): string[] {
  const spaced = text
    .replace(/%2F| ?\/ ?/gi, "/")
    .replace(/%20|[_+,;[\]]/g, " ")
    .replace("--", "- -");
  return WRAPPINGS.reduce((rest, wrapping) => rest.replace(wrapping, ""), spaced)
    .trim()
    .split(/ +/);
}

function readRows(board: string): Result<string[], FenFault> {
  const ranks = board.replace(/\/$/, "").split("/");
  if (ranks.length !== 8) return refuse({ reason: "fen-format" });
  if (/[^pnbrqk1-9./]/i.test(board)) return refuse({ reason: "fen-symbol" });
  const rows = ranks.map((rank) => rank.replace(/\d/g, (gap) => EMPTY.repeat(Number(gap))));
  for (const [row, { length }] of rows.entries()) {
    if (length !== 8) return refuse({ reason: "fen-rank", rank: 8 - row, count: length });
  }
  return accept(rows);
}

/** Checked on the text, since a board has room for only so many of a piece. */
function faultOfArmy(rows: readonly string[], side: ChessSide): FenFault | undefined {
  const colour = side === "white" ? WHITE : BLACK;
  const count = (kind: number): number => rows.join("").split(SYMBOLS.charAt(colour | kind)).length - 1;
  if (count(KING) !== 1) return { reason: "fen-kings", side };
  const promoted = AT_START.reduce((sum, [kind, usual]) => sum + Math.max(0, count(kind) - usual), 0);
  return count(PAWN) + promoted > 8 ? { reason: "fen-army", side } : undefined;
}

function countChecks(board: Board): number {
  const from = board.attackerOf(board.squareOf(board.turn | KING), board.turn ^ BLACK);
  if (from < 0) return 0;
  const checker = board.at(from);
  // A piece of the king's own still blocks the line, but gives no check.
  board.cells[from] = board.turn | PAWN;
  const others = countChecks(board);
  board.cells[from] = checker;
  return 1 + others;
}

function faultOfState(position: ChessPosition): FenFault | undefined {
  const board = boardOf(position);
  const waiting = board.turn ^ BLACK;
  if (board.inCheck(waiting)) return { reason: "fen-check", side: opponentOf(position.turn) };
  if (countChecks(board) > 2) return { reason: "fen-checks" };
  for (const [index, [king, rook]] of HOMES.entries()) {
    const right = CASTLING_RIGHTS.charAt(index);
    const colour = index < 2 ? WHITE : BLACK;
    const areHome =
      board.at(squareNamed(king)) === (colour | KING) && board.at(squareNamed(rook)) === (colour | ROOK);
    if (position.castling.includes(right) && !areHome) return { reason: "fen-castling", right, king, rook };
  }
  if (!position.enPassant) return undefined;
  const passed = board.enPassant;
  const step = forward(waiting);
  const hasJustPassed =
    rankFor(waiting, passed) === 2 &&
    board.at(passed + step) === (waiting | PAWN) &&
    !board.at(passed) &&
    !board.at(passed - step);
  return hasJustPassed ? undefined : { reason: "fen-en-passant" };
}

export function parseFen(text: string): Result<ChessPosition, CommonFault | FenFault> {
  // A phone turns two typed hyphens into one long dash.
  const plain = readText(text.replace(/(?<=[wb] )—(?! [-—a-h])/, "--"), true);
  if (!plain.ok) return plain;
  const [board = "", side = "", rights = "", passed = "", clock = "0", number = "1", ...extra] = fieldsIn(
    plain.value,
  );
  const rows = readRows(board);
  if (!rows.ok) return rows;
  const turn = (["white", "black"] as const).find((each) => [each, each[0]].includes(side.toLowerCase()));
  if (!turn) return refuse({ reason: "fen-turn" });
  // A repeated right is refused: `kqkq` is a FEN whose capitals were lost.
  if (!/^(?:-|(?!.*(.).*\1)[KQkq]+)$/.test(rights) || !/^(?:-|[a-h][1-8])$/i.test(passed)) {
    return refuse({ reason: "fen-fields" });
  }
  if (extra.length > 0 || ![clock, number].every((count) => /^\d{1,4}$/.test(count))) {
    return refuse({ reason: "fen-counters" });
  }
  const position: ChessPosition = {
    rows: rows.value,
    turn,
    castling: rights.replace("-", ""),
    ...(passed !== "-" && { enPassant: passed.toLowerCase() }),
    clock: Number(clock),
    moveNumber: Math.max(1, Number(number)),
  };
  if (/p/i.test(`${rows.value[0]}${rows.value[7]}`)) return refuse({ reason: "fen-pawn-rank" });
  const fault =
    faultOfArmy(rows.value, "white") ?? faultOfArmy(rows.value, "black") ?? faultOfState(position);
  // Reading it back from the board orders the rights, and drops an en passant cell where no pawn can take.
  return fault ? refuse(fault) : accept(positionOn(boardOf(position), position.moveNumber));
}
