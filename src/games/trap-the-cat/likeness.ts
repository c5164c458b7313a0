import { type Cell, cellsHolding, symbolAt } from "../../engine/cells.js";
import { BLOCKED } from "./position.js";

/** A board with no more blocks than this above the original's may also lack a few of them. */
const FEW_MORE = 4;
const FEW_MISSING = 2;

/**
 * Only upside down is an exact symmetry. Left for right is nearly one, whether the shifted rows are mirrored as
 * they are drawn, which moves their last cell off the board, or as they are typed.
 */
function mirrorImages(cells: readonly Cell[], size: number): Cell[][] {
  const last = size - 1;
  const sideways = [
    [...cells],
    cells.map(({ row, column }) => ({ row, column: last - column })),
    cells.map(({ row, column }) => ({ row, column: Math.max(0, last - column - (row & 1)) })),
  ];
  return sideways.flatMap((image) => [image, image.map(({ row, column }) => ({ row: last - row, column }))]);
}

/** Whether `rows` is the board `original`, or one played on from it, even mirrored or lightly retouched. */
export function isCopyOf(original: readonly string[], rows: readonly string[]): boolean {
  if (rows.length !== original.length) return false;
  const blocks = cellsHolding(original, BLOCKED);
  const mayLack = cellsHolding(rows, BLOCKED).length <= blocks.length + FEW_MORE ? FEW_MISSING : 0;
  return mirrorImages(blocks, rows.length).some(
    (image) => image.filter((cell) => symbolAt(rows, cell) !== BLOCKED).length <= mayLack,
  );
}
