import { columnLetter, widthOf } from "../engine/cells.js";
import type { Position } from "../engine/game.js";

/** A square grid under its column letters, beside its row numbers. */
export function gridDiagram({ rows }: Position): string {
  const letters = Array.from({ length: widthOf(rows) }, (_, column) => columnLetter(column));
  const lines = rows.map((row, index) => `${index + 1} ${[...row].join(" ")}`);
  return [`  ${letters.join(" ")}`, ...lines].join("\n");
}
