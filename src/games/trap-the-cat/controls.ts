import { type Cell, cellName, EMPTY, symbolAt } from "../../engine/cells.js";
import type { Control, Controls, Selection } from "../../kit/view.js";
import type { Words } from "../../kit/words.js";
import { ARROWS, type Direction, neighbour } from "./hex.js";
import { CAT, catOf, isFree, outcome, type TrapPosition } from "./position.js";

const PAD = 5;
/** Four leaves the last line of an 11-cell row room for the way back. */
const ROW_BUTTONS_PER_LINE = 4;
const COMPASS: readonly (readonly Direction[])[] = [
  ["nw", "ne"],
  ["w", "e"],
  ["sw", "se"],
];

function range(start: number, length: number): number[] {
  return Array.from({ length }, (_, offset) => start + offset);
}

function cellControl(rows: readonly string[], cell: Cell, label = cellName(cell)): Control {
  if (isFree(rows, cell)) return { kind: "move", label, move: cellName(cell), tone: "green" };
  return symbolAt(rows, cell) === CAT
    ? { kind: "filler", label: "🐱", tone: "blue" }
    : { kind: "filler", label, tone: "red" };
}

function compass(rows: readonly string[]): Controls {
  const cat = catOf(rows);
  return {
    rows: COMPASS.map((line) =>
      line.map((direction) => {
        const cell = neighbour(cat, direction);
        return cellControl(rows, cell, `${ARROWS[direction]} ${cellName(cell)}`);
      }),
    ),
  };
}

/** The 5×5 cells around the cat, shifted to stay on the board. */
function pad(rows: readonly string[]): Controls {
  const cat = catOf(rows);
  const around = (line: number): number[] =>
    range(Math.max(0, Math.min(rows.length - PAD, line - (PAD >> 1))), PAD);
  const cells = around(cat.row).map((row) => around(cat.column).map((column) => ({ row, column })));
  return {
    rows: cells.map((line) => line.map((cell) => cellControl(rows, cell))),
    offered: cells.flat().map(cellName),
  };
}

function wholeRow(rows: readonly string[], row: number, words: Words): Controls {
  const cells = range(0, rows.length).map((column) => ({ row, column }));
  const buttons = cells.map((cell) => cellControl(rows, cell));
  buttons.push({ kind: "select", label: words.say("back") });
  return {
    rows: range(0, Math.ceil(buttons.length / ROW_BUTTONS_PER_LINE)).map((line) =>
      buttons.slice(line * ROW_BUTTONS_PER_LINE, (line + 1) * ROW_BUTTONS_PER_LINE),
    ),
    offered: cells.map(cellName),
    prompt: words.say("pick-in-row", { number: row + 1 }),
  };
}

/** The trapper's selection is a row number. */
export function controls(position: TrapPosition, words: Words, selection?: Selection): Controls {
  const { rows, turn } = position;
  if (outcome(position)) return { rows: [] };
  if (turn === "cat") return compass(rows);
  if (rows.length === PAD) return pad(rows);
  const openRows = range(0, rows.length).filter((row) => rows[row]?.includes(EMPTY));
  const choices = openRows.map((row) => ({
    label: words.say("row", { number: row + 1 }),
    selection: String(row + 1),
  }));
  const chosen = openRows.find((row) => String(row + 1) === selection);
  const placeholder = words.say("other-rows");
  if (chosen === undefined) return { ...pad(rows), menu: { placeholder, choices } };
  return {
    ...wholeRow(rows, chosen, words),
    menu: { placeholder, choices: [{ label: words.say("around-the-cat") }, ...choices] },
  };
}
