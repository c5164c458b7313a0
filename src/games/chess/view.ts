import {
  type Controls,
  type Move,
  namesHolding,
  routeControls,
  type Selection,
  sideWords,
  type Words,
} from "../../kit/index.js";
import { FIGURINES, PIECE_NAMES, showMove } from "./algebraic.js";
import { exchange } from "./engine/exchange.js";
import { legalMoves } from "./engine/moves.js";
import {
  BLACK,
  KIND,
  KING,
  originOf,
  PAWN,
  promotionOf,
  QUEEN,
  SYMBOLS,
  squareNamed,
  targetOf,
  toUci,
  WHITE,
} from "./engine/squares.js";
import { boardOf, type ChessPosition, NAMING } from "./position.js";
import { outcome } from "./rules.js";

const CASTLING_TARGETS: Readonly<Record<string, string>> = { K: "g1", Q: "c1", k: "g8", q: "c8" };

/** Pieces in the order of their worth, and squares from the a-file on, so that a thumb knows where to look. */
export function controls(
  position: ChessPosition,
  moves: readonly Move[],
  words: Words,
  selection?: Selection,
): Controls {
  const board = boardOf(position);
  const kindOn = (cell: string): number => board.at(squareNamed(cell)) & KIND;
  const byPlace = (one: Move, other: Move): number =>
    one.slice(0, 4) < other.slice(0, 4) ? -1 : one.slice(0, 4) > other.slice(0, 4) ? 1 : 0;
  const ordered = moves.toSorted((one, other) => kindOn(other) - kindOn(one) || byPlace(one, other));
  return routeControls(position, ordered, words, selection, {
    naming: NAMING,
    pieceLabel: (cell) => `${FIGURINES[kindOn(cell)]} ${cell}`,
    moveLabel: (move) => showMove(position, move, words),
  });
}

/** Captures that win material first, then moves towards the centre, and last those that give a piece away. */
export function suggestions(position: ChessPosition, words: Words): { move: Move; label: string }[] {
  const board = boardOf(position);
  const offCentre = (square: number): number => Math.abs((square & 7) - 3.5) + Math.abs((square >> 4) - 3.5);
  const appeal = (move: number): number =>
    exchange(board, move) +
    (board.victimOf(move) || promotionOf(move) === QUEEN ? 50 : 0) +
    offCentre(originOf(move)) -
    offCentre(targetOf(move));
  return legalMoves(board)
    .sort((one, other) => appeal(other) - appeal(one))
    .map(toUci)
    .map((move) => ({ move, label: showMove(position, move, words) }));
}

export function notices(position: ChessPosition, words: Words): string[] {
  return boardOf(position).inCheck() && !outcome(position)
    ? [words.say("check", { side: position.turn })]
    : [];
}

export function describe(position: ChessPosition, words: Words): string {
  const { rows, castling, enPassant } = position;
  const armies = (["white", "black"] as const).map((side) => {
    const groups: string[] = [];
    for (let kind = KING; kind >= PAWN; kind--) {
      const cells = namesHolding(rows, SYMBOLS.charAt((side === "white" ? WHITE : BLACK) | kind), NAMING);
      if (cells.length > 0) groups.push(`${nameOf(kind, cells.length, words)} ${cells.sort().join(", ")}`);
    }
    return `${sideWords(words, side).name}: ${groups.join("; ")}.`;
  });
  return [
    ...armies,
    ...(castling
      ? [
          words.say("board-castling", {
            cells: [...castling].map((right) => CASTLING_TARGETS[right] ?? "").join(", "),
          }),
        ]
      : []),
    ...(enPassant ? [words.say("board-en-passant", { cell: enPassant })] : []),
    ...notices(position, words),
  ].join(" ");
}

/** Every board names up to twelve groups of pieces, so the names are kept. */
const knownNames = new WeakMap<Words, string[][]>();

function nameOf(kind: number, count: number, words: Words): string {
  const names =
    knownNames.get(words) ?? PIECE_NAMES.map((name) => (name ? words.say(`piece-${name}`).split(", ") : []));
  knownNames.set(words, names);
  return names[kind]?.at(count === 1 ? 0 : -1) ?? "";
}
