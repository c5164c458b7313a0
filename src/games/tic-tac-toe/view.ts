import { cellNamed, EMPTY, namesHolding } from "../../engine/cells.js";
import type { Move } from "../../engine/game.js";
import { LINES } from "../../kit/three-in-a-row.js";
import type { View } from "../../kit/view.js";
import { picture } from "./picture.js";
import { rules, type TicTacToePosition } from "./rules.js";

/** The action is on the lines that already hold marks; on an empty board, where most lines cross. */
function interestOf({ rows }: TicTacToePosition, move: Move): number {
  const { row, column } = cellNamed(move);
  return LINES.filter((line) => line.some((cell) => cell.row === row && cell.column === column))
    .map((line) => line.filter((cell) => rows[cell.row]?.[cell.column] !== EMPTY).length)
    .reduce((sum, marks) => sum + 4 ** marks, 0);
}

export const view: Partial<View<TicTacToePosition>> = {
  picture,
  describe: ({ rows }, words) =>
    words.say("board", {
      x: namesHolding(rows, "x"),
      o: namesHolding(rows, "o"),
      free: namesHolding(rows, EMPTY),
    }),
  suggestions: (position) =>
    rules
      .moves(position)
      .toSorted((one, other) => interestOf(position, other) - interestOf(position, one))
      .map((move) => ({ move, label: move })),
};
