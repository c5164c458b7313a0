import { cellName, cellNamed, EMPTY, namesHolding, symbolAt, withSymbol } from "../../engine/cells.js";
import type { CommonFault, Move, Outcome, Position, Rules } from "../../engine/game.js";
import { commonRules, illegalMove, readCell, readPosition, readText } from "../../engine/notation.js";
import { accept, type Result, refuse } from "../../engine/result.js";
import { isThreeByThree, linesOf } from "../../engine/three-in-a-row.js";
import { opponentOf, SIDES, type Side } from "../../kit/x-and-o.js";

export type Ending = "three-in-a-row" | "full-board";
export type TicTacToePosition = Position<Side>;
export type TicTacToeOptions = Record<never, never>;
export type TicTacToeFault =
  | { readonly reason: "wrong-shape" }
  | { readonly reason: "piece-counts" }
  | { readonly reason: "two-winners" }
  | { readonly reason: "played-past-win" };

function outcome({ rows }: TicTacToePosition): Outcome<Side> | undefined {
  const winner = SIDES.find((side) => linesOf(rows, side).length > 0);
  if (winner) return { winner, reason: "three-in-a-row" satisfies Ending };
  if (rows.some((row) => row.includes(EMPTY))) return undefined;
  return { winner: null, reason: "full-board" satisfies Ending };
}

function moves(position: TicTacToePosition): Move[] {
  return outcome(position) ? [] : namesHolding(position.rows, EMPTY);
}

function play(position: TicTacToePosition, move: Move): TicTacToePosition {
  if (!moves(position).includes(move)) throw illegalMove(position, move);
  return { rows: withSymbol(position.rows, cellNamed(move), position.turn), turn: opponentOf(position.turn) };
}

/** A lone digit counts the cells in reading order. */
function spellOutDigit(text: string): string {
  if (!/^[1-9]$/.test(text)) return text;
  const index = Number(text) - 1;
  return cellName({ row: Math.floor(index / 3), column: index % 3 });
}

function parseMove(position: TicTacToePosition, text: string): Result<Move, CommonFault> {
  if (outcome(position)) return refuse({ reason: "game-over" });
  const folded = readText(text);
  if (!folded.ok) return folded;
  const cell = readCell(position.rows, spellOutDigit(folded.value));
  if (!cell.ok) return cell;
  const name = cellName(cell.value);
  return symbolAt(position.rows, cell.value) === EMPTY
    ? accept(name)
    : refuse({ reason: "taken", cell: name });
}

function parsePosition(text: string): Result<TicTacToePosition, CommonFault | TicTacToeFault> {
  const read = readPosition(text, [EMPTY, ...SIDES], SIDES);
  if (!read.ok) return read;
  const { rows, turn } = read.value;
  if (!isThreeByThree(rows)) return refuse({ reason: "wrong-shape" });
  if (SIDES.every((side) => linesOf(rows, side).length > 0)) return refuse({ reason: "two-winners" });
  const lead = namesHolding(rows, "x").length - namesHolding(rows, "o").length;
  if (lead !== (turn === "x" ? 0 : 1)) return refuse({ reason: "piece-counts" });
  if (linesOf(rows, turn).length > 0) return refuse({ reason: "played-past-win" });
  return read;
}

export const rules: Rules<TicTacToePosition, TicTacToeOptions, TicTacToeFault> = {
  ...commonRules,
  sides: SIDES,
  hasDraws: true,
  usualSide: "x",
  options: [],
  parseOptions: () => accept({}),
  isStandard: () => true,
  favours: () => null,
  setup: () => ({ rows: ["...", "...", "..."], turn: "x" }),
  moves,
  play,
  outcome,
  parseMove,
  parsePosition,
};
