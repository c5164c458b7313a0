import { cellName, cellsHolding, columnLetter, EMPTY, namesHolding } from "../../engine/cells.js";
import type { Move } from "../../engine/game.js";
import type { View } from "../../kit/view.js";
import type { Words } from "../../kit/words.js";
import { controls } from "./controls.js";
import { fieldOf, stepsToEdge } from "./field.js";
import { ARROWS, stepsBetween } from "./hex.js";
import { picture } from "./picture.js";
import { BLOCKED, catOf, stepsOf, type TrapPosition } from "./position.js";
import { foregoneWin } from "./rules.js";

function whereabouts(rows: readonly string[], words: Words): string {
  const distance = stepsToEdge(fieldOf(rows));
  const cat = cellName(catOf(rows));
  const steps = stepsOf(rows).map(
    ({ direction, cell }) => `${cellName(cell)} (${words.say(`direction-${direction}`)})`,
  );
  if (distance === 0) return words.say("cat-escaped", { cat });
  if (steps.length === 0) return words.say("cat-trapped", { cat });
  if (!Number.isFinite(distance)) return words.say("cat-walled-in", { cat, steps });
  return words.say("cat-at-large", { cat, steps, stepsToEdge: distance });
}

function describe({ rows }: TrapPosition, words: Words): string {
  const blocked = namesHolding(rows, BLOCKED);
  return words.say("board", { size: rows.length, whereabouts: whereabouts(rows, words), blocked });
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

function suggestions(position: TrapPosition, words: Words): { move: Move; label: string }[] {
  const { rows, turn } = position;
  if (turn === "cat") {
    return stepsOf(rows).map(({ direction, cell }) => ({
      move: cellName(cell),
      label: `${cellName(cell)} ${ARROWS[direction]} ${words.say(`direction-${direction}`)}`,
    }));
  }
  const cat = catOf(rows);
  return cellsHolding(rows, EMPTY)
    .sort((one, other) => stepsBetween(cat, one) - stepsBetween(cat, other))
    .map((cell) => ({ move: cellName(cell), label: cellName(cell) }));
}

export const view: Partial<View<TrapPosition>> = {
  picture,
  describe,
  diagram,
  controls,
  suggestions,
  notices: (position, words) => (foregoneWin(position) ? [words.say("walled-in")] : []),
};
