import {
  accept,
  type Cell,
  type CommonFault,
  cellsHolding,
  EMPTY,
  type KitFault,
  type Move,
  type Position,
  type Result,
  readCells,
  refuse,
  symbolAt,
} from "../../kit/index.js";
import {
  cellOfSquare,
  FAR_ROWS,
  isCapture,
  MEN,
  moves,
  NAMING,
  otherSide,
  ownerAt,
  piecesOf,
  type Side,
} from "./rules.js";
import { SQUARES } from "./search/bits.js";

export type CheckersFault =
  | { readonly reason: "must-capture" | "must-jump-on"; readonly moves: readonly string[] }
  | {
      readonly reason: "not-your-piece" | "men-go-forwards" | "light-cell" | "uncrowned-man";
      readonly cell: string;
    }
  | { readonly reason: "square-number" | "piece-counts" };

type Refusal = CommonFault | KitFault | CheckersFault;

const MOST_PIECES = 12;
const MOVES_NAMED = 8;

/** A capture as players write it: `b6xd4xf2`. */
export function shown(move: Move): string {
  return isCapture(move) ? move.replaceAll("-", "x") : move;
}

function named(candidates: readonly Move[]): string[] {
  return candidates.slice(0, MOVES_NAMED).map(shown);
}

/** By name, or by the standard numbers. A colon, and a Cyrillic х, are capture signs in Russian. */
function readRoute(rows: readonly string[], text: string): Result<Cell[], Refusal> {
  const plain = text.replace(/[:х]/g, "x");
  if (!/^[([ ]*\d+(?:[-x×>→ ,;]+\d+)*[)\] ]*$/.test(plain)) return readCells(rows, plain, NAMING);
  const numbers = (plain.match(/\d+/g) ?? []).map(Number);
  if (numbers.some((number) => number < 1 || number > SQUARES)) return refuse({ reason: "square-number" });
  return accept(numbers.map((number) => cellOfSquare(number - 1)));
}

/** Why a route that is no move was refused, when no capture is due. */
function faultOfStep({ rows, turn }: Position<Side>, [from, to]: readonly Cell[]): Refusal | undefined {
  if (!from || !to) return undefined;
  const cell = NAMING.name(from);
  if (ownerAt(rows, from) !== turn) return { reason: "not-your-piece", cell };
  if (symbolAt(rows, to) !== EMPTY) return { reason: "taken", cell: NAMING.name(to) };
  const isBackwards = turn === "black" ? to.row < from.row : to.row > from.row;
  return isBackwards && symbolAt(rows, from) === MEN[turn] ? { reason: "men-go-forwards", cell } : undefined;
}

/** The whole route, or its two ends, or its destination alone. */
export function parseMove(position: Position<Side>, text: string): Result<Move, Refusal> {
  const route = readRoute(position.rows, text);
  if (!route.ok) return route;
  const names = route.value.map(NAMING.name);
  const typed = names.join("-");
  const legal = moves(position);
  if (legal.includes(typed)) return accept(typed);
  const begun = legal.filter((move) => move.startsWith(typed));
  if (names.length > 1 && begun.length > 0) return refuse({ reason: "must-jump-on", moves: named(begun) });
  const meant = legal.filter((move) =>
    [move.slice(-2), `${move.slice(0, 2)}-${move.slice(-2)}`].includes(typed),
  );
  const [only, other] = meant;
  if (only) return other ? refuse({ reason: "ambiguous", candidates: named(meant) }) : accept(only);
  if (legal.some(isCapture)) return refuse({ reason: "must-capture", moves: named(legal) });
  const fromThere = legal.filter((move) => move.startsWith(typed.slice(0, 2)));
  const others = named(fromThere.length > 0 ? fromThere : legal);
  return refuse(faultOfStep(position, route.value) ?? { reason: "illegal-move", moves: others });
}

export function faultOfPosition({ rows, turn }: Position<Side>): CheckersFault | undefined {
  const [own, foe] = [piecesOf(rows, turn), piecesOf(rows, otherSide(turn))];
  const onLight = [...own, ...foe].find(({ row, column }) => (row + column) % 2 === 0);
  if (onLight) return { reason: "light-cell", cell: NAMING.name(onLight) };
  if (foe.length === 0 || Math.max(own.length, foe.length) > MOST_PIECES) return { reason: "piece-counts" };
  const [uncrowned] = [turn, otherSide(turn)].flatMap((side) =>
    cellsHolding(rows, MEN[side]).filter(({ row }) => row === FAR_ROWS[side]),
  );
  return uncrowned && { reason: "uncrowned-man", cell: NAMING.name(uncrowned) };
}
