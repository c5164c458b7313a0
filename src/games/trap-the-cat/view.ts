import { cellName, cellsHolding, columnLetter, EMPTY, namesHolding } from "../../engine/cells.js";
import type { Move } from "../../engine/game.js";
import type { View } from "../../kit/view.js";
import { controls } from "./controls.js";
import { fieldOf, stepsToEdge } from "./field.js";
import { ARROWS, stepsBetween } from "./hex.js";
import { picture } from "./picture.js";
import { BLOCKED, catOf, outcome, stepsOf, type TrapPosition } from "./position.js";
import { rules } from "./rules.js";
import type { TrapWords } from "./words.js";

function describe({ rows }: TrapPosition, words: TrapWords): string {
  const distance = stepsToEdge(fieldOf(rows));
  return words.board({
    size: rows.length,
    cat: cellName(catOf(rows)),
    stepsToEdge: Number.isFinite(distance) ? distance : undefined,
    steps: stepsOf(rows).map(({ direction, cell }) => `${cellName(cell)} (${words.directions[direction]})`),
    blocked: namesHolding(rows, BLOCKED),
  });
}

/** Even rows are indented by half a cell, as on the board. */
function diagram({ rows }: TrapPosition): string {
  const margin = String(rows.length).length;
  const letters = rows.map((_, column) => columnLetter(column));
  const lines = rows.map(
    (text, row) => `${String(row + 1).padStart(margin)} ${" ".repeat(row & 1)}${[...text].join(" ")}`,
  );
  return [`${" ".repeat(margin)} ${letters.join(" ")}`, ...lines].join("\n");
}

function suggestions(position: TrapPosition, words: TrapWords): { move: Move; label: string }[] {
  const { rows, turn } = position;
  if (outcome(position)) return [];
  if (turn === "cat") {
    return stepsOf(rows).map(({ direction, cell }) => ({
      move: cellName(cell),
      label: `${cellName(cell)} ${ARROWS[direction]} ${words.directions[direction]}`,
    }));
  }
  const cat = catOf(rows);
  return cellsHolding(rows, EMPTY)
    .sort((one, other) => stepsBetween(cat, one) - stepsBetween(cat, other))
    .map((cell) => ({ move: cellName(cell), label: cellName(cell) }));
}

export const view: View<TrapPosition, TrapWords> = {
  picture,
  describe,
  diagram,
  controls,
  suggestions,
  notices: (position, words) => (rules.foregoneWin?.(position) ? [words.walledIn] : []),
};
