import type { Cell } from "../../engine/cells.js";
import type { Colour } from "../colours.js";
import { along, type Layout, type Pen, type Point, pathThrough, type Stamp } from "../scene.js";

/** Rows of hexagons standing on a corner; the second, fourth… rows sit half a cell to the right. */
export interface HexGrid extends Layout {
  readonly rowPitch: number;
  /** Of a cell, from corner to corner, when its width is 100. */
  readonly height: number;
  /** How many pixels a painted cell reaches above and below its middle. */
  readonly reach: number;
  /** They part the heights that one row has to itself from those where two rows interlock. */
  readonly cuts: readonly number[];
}

export function hexGrid(rows: number, field: { middle: number; top: number; height: number }): HexGrid {
  const rowPitch = Math.floor(field.height / (rows + 1 / 3));
  const size = 2 * Math.round(rowPitch * 0.62);
  const left = Math.round(field.middle - ((rows - 0.5) * size) / 2);
  const top = Math.round(field.top + (field.height - (rows - 1) * rowPitch) / 2);
  const reach = Math.ceil((rowPitch * 2) / 3);
  const middles = Array.from({ length: rows - 1 }, (_, row) => top + row * rowPitch);
  return {
    size,
    rowPitch,
    reach,
    height: (400 * rowPitch) / 3 / size,
    locate: ({ row, column }) => ({ x: left + (column + (row % 2) / 2) * size, y: top + row * rowPitch }),
    cuts: middles.flatMap((middle) => [middle + rowPitch - reach, middle + reach]),
  };
}

/** A raised tile with round corners, 100 units from one cell to the next. It hides any tile below it. */
export function paintHexagon(pen: Pen, height: number, face: Colour, edge: Colour, isRimmed = false): void {
  const path = (scale: number, lift: number): string => {
    const [side, tip] = [50 * scale, (height / 2) * scale];
    return `M0 ${-tip}L${side} ${-tip / 2}V${tip / 2 - lift}L0 ${tip - lift}L${-side} ${tip / 2 - lift}V${-tip / 2}Z`;
  };
  pen.shape(path(1, 0), { fill: "paper" });
  pen.shape(path(0.77, 0), { fill: edge, line: edge, width: 16 });
  pen.shape(path(0.77, isRimmed ? 3 : 6), { fill: face, line: face, width: isRimmed ? 11 : 16 });
}

/** A line around the smallest block of rows and columns that holds `cells`. */
export function outlineOf(cells: readonly Cell[], { locate, size, rowPitch }: HexGrid): Stamp[] {
  if (cells.length === 0) return [];
  const span = (values: number[]): number[] => {
    const least = Math.min(...values);
    return Array.from({ length: Math.max(...values) - least + 1 }, (_, step) => least + step);
  };
  const rows = span(cells.map(({ row }) => row));
  const columns = span(cells.map(({ column }) => column));
  // Half of the way round: along the first row, then down the last column. `sign` turns it upside down.
  const half = (sign: 1 | -1): Point[] => {
    const corner = (cell: Cell, across: number, down: number): Point => {
      const { x, y } = locate(cell);
      return { x: x + (sign * across * size) / 2, y: y + Math.round((sign * down * rowPitch) / 3) };
    };
    const [down, across] = sign > 0 ? [rows, columns] : [rows.toReversed(), columns.toReversed()];
    const [row, column] = [down[0] ?? 0, across.at(-1) ?? 0];
    return [
      ...across.flatMap((column) => [corner({ row, column }, -1, -1), corner({ row, column }, 0, -2)]),
      ...down.flatMap((row) => [corner({ row, column }, 1, -1), corner({ row, column }, 1, 1)]),
    ];
  };
  return [
    along("outline", [...half(1), ...half(-1)], 3, (pen, points) =>
      pen.shape(`${pathThrough(points)}Z`, { line: "ink", width: 4 }),
    ),
  ];
}
