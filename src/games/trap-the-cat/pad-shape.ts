/** The trapper's buttons stand for a square of cells, so many a side. A pad is named by its top left cell. */
export const PAD = 5;

/** Every pad that fits a board of this size. */
export function padsOn(size: number): number[] {
  const span = size - PAD + 1;
  return Array.from({ length: span * span }, (_, index) => Math.floor(index / span) * size + (index % span));
}

/** In reading order. */
export function cellsOfPad(pad: number, size: number): number[] {
  const cells: number[] = [];
  for (let start = pad; start < pad + PAD * size; start += size) {
    for (let cell = start; cell < start + PAD; cell++) cells.push(cell);
  }
  return cells;
}
