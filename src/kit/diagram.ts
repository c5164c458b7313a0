import { columnLetter, widthOf } from "../engine/cells.js";
import type { Position } from "../engine/game.js";

/** A square grid under its column letters, beside its row numbers. */
export function gridDiagram({ rows }: Position): string {
  const letters = Array.from({ length: widthOf(rows) }, (_, column) => columnLetter(column));
  const margin = String(rows.length).length;
  const lines = rows.map((row, index) => `${String(index + 1).padStart(margin)} ${[...row].join(" ")}`);
  return [`${" ".repeat(margin)} ${letters.join(" ")}`, ...lines].join("\n");
}
