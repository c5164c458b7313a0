import { cellName, cellNamed, EMPTY, namesHolding, symbolAt, withSymbol } from "../../engine/cells.js";
import type { CommonFault, Move, Position } from "../../engine/game.js";
import { readCell } from "../../engine/notation.js";
import { accept, type Result, refuse } from "../../engine/result.js";
import type { BareRules } from "../../kit/definition.js";
import { faultOfLines, type LineFault, linesOf } from "../../kit/three-in-a-row.js";
import { opponentOf, SIDES, type Side } from "../../kit/x-and-o.js";

export type TicTacToePosition = Position<Side>;

export const rules: BareRules<TicTacToePosition> = {
  sides: SIDES,
  moves: ({ rows }) => namesHolding(rows, EMPTY),
  play: ({ rows, turn }, move) => ({ rows: withSymbol(rows, cellNamed(move), turn), turn: opponentOf(turn) }),
  outcome({ rows, turn }) {
    const winner = opponentOf(turn);
    if (linesOf(rows, winner).length > 0) return { winner, reason: "three-in-a-row" };
    return rows.some((row) => row.includes(EMPTY)) ? undefined : { winner: null, reason: "full-board" };
  },
};

/** A lone digit counts the cells in reading order. */
function spellOutDigit(text: string): string {
  if (!/^[1-9]$/.test(text)) return text;
  const index = Number(text) - 1;
  return cellName({ row: Math.floor(index / 3), column: index % 3 });
}

export function parseMove({ rows }: TicTacToePosition, text: string): Result<Move, CommonFault> {
  const cell = readCell(rows, spellOutDigit(text));
  if (!cell.ok) return cell;
  const name = cellName(cell.value);
  return symbolAt(rows, cell.value) === EMPTY ? accept(name) : refuse({ reason: "taken", cell: name });
}

export function faultOfPosition(position: TicTacToePosition): LineFault | undefined {
  const { rows, turn } = position;
  const lead = namesHolding(rows, "x").length - namesHolding(rows, "o").length;
  return faultOfLines(position, lead === (turn === "x" ? 0 : 1));
}
