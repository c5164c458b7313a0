import { columnLetter, type Naming, TOP_LEFT, widthOf } from "../engine/cells.js";
import type { Position } from "../engine/game.js";

/** A square grid under its column letters, beside its row numbers. `turned` shows it from the other side. */
export function gridDiagram(
  { rows }: Pick<Position, "rows">,
  { naming = TOP_LEFT, turned = false }: { readonly naming?: Naming; readonly turned?: boolean } = {},
): string {
  const inOrder = (items: string[]): string[] => (turned ? items.reverse() : items);
  const width = widthOf(rows);
  const line = (label: string, cells: string[]): string =>
    `${label.padStart(String(rows.length).length)} ${inOrder(cells).join(" ")}`.trimEnd();
  const letters = Array.from({ length: width }, (_, column) => columnLetter(column));
  const lines = rows.map((text, row) =>
    line(naming.name({ row, column: 0 }).slice(1), [...text.padEnd(width)]),
  );
  return [line("", letters), ...inOrder(lines)].join("\n");
}
