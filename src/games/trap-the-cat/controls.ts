import { type Cell, cellName, EMPTY, symbolAt } from "../../engine/cells.js";
import type { Control, Controls, Selection } from "../../kit/view.js";
import type { Words } from "../../kit/words.js";
import { cellAt, fieldOf } from "./field.js";
import { ARROWS, type Direction, neighbour } from "./hex.js";
import { padFor } from "./pad.js";
import { PAD } from "./pad-shape.js";
import { CAT, catOf, isFree, outcome, type TrapPosition } from "./position.js";

/** Four leaves the last line of an 11-cell row room for the way back. */
const ROW_BUTTONS_PER_LINE = 4;
const COMPASS: readonly (readonly Direction[])[] = [
  ["nw", "ne"],
  ["w", "e"],
  ["sw", "se"],
];

function range(length: number): number[] {
  return [...new Array(length).keys()];
}

function inLines(buttons: readonly Control[], width: number): Control[][] {
  return range(Math.ceil(buttons.length / width)).map((line) =>
    buttons.slice(line * width, (line + 1) * width),
  );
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

function pad(rows: readonly string[]): Controls {
  const field = fieldOf(rows);
  const cells = padFor(field).map((index) => cellAt(field, index));
  const buttons = cells.map((cell) => cellControl(rows, cell));
  return { rows: inLines(buttons, PAD), offered: cells.map(cellName) };
}

function wholeRow(rows: readonly string[], row: number, words: Words): Controls {
  const cells = range(rows.length).map((column) => ({ row, column }));
  const buttons = cells.map((cell) => cellControl(rows, cell));
  buttons.push({ kind: "select", label: words.say("back") });
  return {
    rows: inLines(buttons, ROW_BUTTONS_PER_LINE),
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
  const openRows = range(rows.length).filter((row) => rows[row]?.includes(EMPTY));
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
