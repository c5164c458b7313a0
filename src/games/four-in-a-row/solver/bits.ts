// A set of cells is two 32-bit words, as BigInt is far too slow: `left` has columns a to d, `right` e to g.
// A column takes seven bits, from the bottom up. The seventh stays clear, so no line runs on into the next.

export const COLUMNS = 7;
export const ROWS = 6;
export const CELLS = COLUMNS * ROWS;
export const STRIDE = ROWS + 1;

export const FLOOR_LEFT = 0x204081;
export const FLOOR_RIGHT = 0x4081;
export const ALL_LEFT = FLOOR_LEFT * 0b111111;
export const ALL_RIGHT = FLOOR_RIGHT * 0b111111;
/** The first, third and fifth rows from the bottom, and the other three. */
export const ODD_ROWS = FLOOR_LEFT * 0b010101;
export const EVEN_ROWS = FLOOR_LEFT * 0b101010;

/** The cells of a column, in each word. */
export const COLUMN_LEFT = Int32Array.of(63, 63 << 7, 63 << 14, 63 << 21, 0, 0, 0);
export const COLUMN_RIGHT = Int32Array.of(0, 0, 0, 0, 63, 63 << 7, 63 << 14);

export function countOf(cells: number): number {
  let count = 0;
  for (let rest = cells; rest !== 0; rest &= rest - 1) count++;
  return count;
}

export function uprightFours(word: number): number {
  const pairs = word & (word >> 1);
  return pairs & (pairs >> 2);
}

export function hasFour(left: number, right: number): boolean {
  // Every line but an upright one starts in the left word. These are the columns one, two and three further on.
  const second = (left >> 7) | (right << 21);
  const third = (left >> 14) | (right << 14);
  const fourth = (left >> 21) | (right << 7);
  const level = second & third & fourth;
  const rising = (second >> 1) & (third >> 2) & (fourth >> 3);
  const falling = (second << 1) & (third << 2) & (fourth << 3);
  return ((left & (level | rising | falling)) | uprightFours(left) | uprightFours(right)) !== 0;
}

/** Where `findThreats` leaves its two words, since returning a pair would allocate. */
export const threats = new Int32Array(2);

/** The cells, taken or not, that would give these pieces four in a row. */
export function findThreats(left: number, right: number): void {
  const second = ((left >> 7) | (right << 21)) & 0xfffffff;
  const third = ((left >> 14) | (right << 14)) & 0xfffffff;
  const fourth = (left >> 21) | (right << 7);
  const levelHead = left & second;
  const levelTail = third & fourth;
  const risingHead = left & (second >> 1);
  const risingTail = (third >> 2) & (fourth >> 3);
  const fallingHead = left & (second << 1);
  const fallingTail = (third << 2) & (fourth << 3);
  const inFirst = (second & levelTail) | ((second >> 1) & risingTail) | ((second << 1) & fallingTail);
  const inSecond = (left & levelTail) | ((left & risingTail) << 1) | ((left & fallingTail) >> 1);
  const inThird =
    (levelHead & fourth) | ((risingHead << 2) & (fourth >> 1)) | ((fallingHead >> 2) & (fourth << 1));
  const inFourth =
    (levelHead & third) | ((risingHead << 3) & (third << 1)) | ((fallingHead >> 3) & (third >> 1));
  const onTopLeft = (left << 1) & (left << 2) & (left << 3);
  const onTopRight = (right << 1) & (right << 2) & (right << 3);
  threats[0] = (onTopLeft | inFirst | (inSecond << 7) | (inThird << 14) | (inFourth << 21)) & ALL_LEFT;
  threats[1] = (onTopRight | (inSecond >> 21) | (inThird >> 14) | (inFourth >> 7)) & ALL_RIGHT;
}

/** How many of the 69 lines pass through each cell, by `column * STRIDE + height`. */
// biome-ignore format: one column a line
export const LINES_THROUGH = Int32Array.of(
  3, 4, 5, 5, 4, 3, 0,
  4, 6, 8, 8, 6, 4, 0,
  5, 8, 11, 11, 8, 5, 0,
  7, 10, 13, 13, 10, 7, 0,
  5, 8, 11, 11, 8, 5, 0,
  4, 6, 8, 8, 6, 4, 0,
  3, 4, 5, 5, 4, 3, 0,
);
