import { cellName, cellNamed, EMPTY, namesHolding } from "../../engine/cells.js";
import type { Move } from "../../engine/game.js";
import { LINES } from "../../engine/three-in-a-row.js";
import { gridDiagram } from "../../kit/diagram.js";
import type { Control, View } from "../../kit/view.js";
import { picture } from "./picture.js";
import { rules, type TicTacToePosition } from "./rules.js";

function controlFor(symbol: string, cell: string): Control {
  if (symbol === EMPTY) return { kind: "move", label: cell, move: cell };
  return { kind: "filler", label: symbol.toUpperCase(), tone: symbol === "x" ? "red" : "blue" };
}

/** The action is on the lines that already hold marks; on an empty board, where most lines cross. */
function interestOf({ rows }: TicTacToePosition, move: Move): number {
  const { row, column } = cellNamed(move);
  return LINES.filter((line) => line.some((cell) => cell.row === row && cell.column === column))
    .map((line) => line.filter((cell) => rows[cell.row]?.[cell.column] !== EMPTY).length)
    .reduce((sum, marks) => sum + 4 ** marks, 0);
}

export const view: View<TicTacToePosition> = {
  picture,
  diagram: gridDiagram,
  describe: ({ rows }, words) =>
    words.say("board", {
      x: namesHolding(rows, "x"),
      o: namesHolding(rows, "o"),
      free: namesHolding(rows, EMPTY),
    }),
  controls: ({ rows }) => ({
    rows: rows.map((text, row) =>
      [...text].map((symbol, column) => controlFor(symbol, cellName({ row, column }))),
    ),
  }),
  suggestions: (position) =>
    rules
      .moves(position)
      .sort((one, other) => interestOf(position, other) - interestOf(position, one))
      .map((move) => ({ move, label: move })),
};
