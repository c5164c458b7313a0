import { bestOf } from "../../engine/random.js";
import { present } from "../../engine/result.js";
import { dailyPadFor } from "./daily.js";
import { cellAt, type Field } from "./field.js";
import { cellsOfPad, PAD } from "./pad-shape.js";
import { outlookOf } from "./solver/outlook.js";

/** The pad leaves the cat's middle only as far as it must to weigh this share of the heaviest pad. */
const ENOUGH = 0.9;

/** Where a pad that holds this line of the board may begin. */
function startsAround(line: number, size: number): number[] {
  const first = Math.max(0, line - PAD + 1);
  return Array.from({ length: Math.min(line, size - PAD) - first + 1 }, (_, offset) => first + offset);
}

/** It looks only at where the cat's hopes lie, with no search, so it does not know which blocks win. */
function padTowardsDanger(field: Field): number {
  const { size } = field.grid;
  const cat = cellAt(field, field.cat);
  // The root favours a pad with many likely cells over one with the likeliest.
  const weights = outlookOf(field).urgency.map(Math.sqrt);
  const pads = startsAround(cat.row, size).flatMap((row) =>
    startsAround(cat.column, size).map((column) => {
      const pad = row * size + column;
      const weight = cellsOfPad(pad, size).reduce((sum, cell) => sum + (weights[cell] as number), 0);
      const offset = (row + (PAD >> 1) - cat.row) ** 2 + (column + (PAD >> 1) - cat.column) ** 2;
      return { pad, weight, offset };
    }),
  );
  const enough = ENOUGH * Math.max(...pads.map(({ weight }) => weight));
  const heavy = pads.filter(({ weight }) => weight >= enough);
  return present(bestOf(heavy, ({ offset }) => -offset)[0], "a pad").pad;
}

/**
 * The cells of the trapper's buttons, in reading order. A daily board is made to mislead the eye, so its first
 * pad was chosen with the solver.
 */
export function padFor(field: Field): number[] {
  return cellsOfPad(dailyPadFor(field) ?? padTowardsDanger(field), field.grid.size);
}
