import type { Cell } from "../../../engine/cells.js";

/*
 * The cross has 33 points, one too many for a 32-bit set, so a set of points is two numbers. Count the cells of
 * a grid 9 wide, from c1: the even ones are the points with diagonals. Cell 2k is bit k of the even set, and
 * cell 2k + 1 bit k of the odd set. The two spare columns keep a shift from wrapping round to the next row.
 */

const cellOf = ({ row, column }: Cell): number => 9 * row + column - 2;

/** 0 for an odd point. */
export const evenBitOf = (cell: Cell): number => (cellOf(cell) % 2 === 0 ? 1 << (cellOf(cell) >> 1) : 0);
/** 0 for an even point. */
export const oddBitOf = (cell: Cell): number => (cellOf(cell) % 2 === 1 ? 1 << (cellOf(cell) >> 1) : 0);

/** The even points one step from any of these. The result may hold bits that are no point. */
export function evenBeside(even: number, odd: number): number {
  const straight = odd | (odd << 1) | (odd << 5) | (odd >> 4);
  return straight | (even << 4) | (even >> 4) | (even << 5) | (even >> 5);
}

/** As `evenBeside`. Odd points are joined to even ones alone. */
export function oddBeside(even: number): number {
  return even | (even >> 1) | (even << 4) | (even >> 5);
}

/** The even points on a line between a point of the first set and one of the second. */
export function evenBetween(even: number, odd: number, otherEven: number, otherOdd: number): number {
  return (
    (odd & (otherOdd << 1)) |
    (otherOdd & (odd << 1)) |
    ((odd << 5) & (otherOdd >> 4)) |
    ((otherOdd << 5) & (odd >> 4)) |
    ((even << 4) & (otherEven >> 4)) |
    ((otherEven << 4) & (even >> 4)) |
    ((even << 5) & (otherEven >> 5)) |
    ((otherEven << 5) & (even >> 5))
  );
}

/** As `evenBetween`. */
export function oddBetween(even: number, otherEven: number): number {
  return (
    (even & (otherEven >> 1)) |
    (otherEven & (even >> 1)) |
    ((even << 4) & (otherEven >> 5)) |
    ((otherEven << 4) & (even >> 5))
  );
}
