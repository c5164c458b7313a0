/** A set of cells, numbered in reading order, is stored as the bits of one hexadecimal number. */
export function writeCells(cells: readonly number[]): string {
  return cells.reduce((bits, cell) => bits | (1n << BigInt(cell)), 0n).toString(16);
}

export function readCells(text: string): number[] {
  const bits = BigInt(`0x${text}`).toString(2);
  const cells: number[] = [];
  for (let cell = 0; cell < bits.length; cell++) if (bits[bits.length - 1 - cell] === "1") cells.push(cell);
  return cells;
}

export function entriesOf(text: string): string[] {
  return text.match(/\S+/g) ?? [];
}

/** Swaps top and bottom. With its shifted rows, that is the board's only symmetry. */
export function flipped(cells: readonly number[], size: number): number[] {
  return cells.map((cell) => (size - 1 - Math.floor(cell / size)) * size + (cell % size));
}

/** A proven opening, which stays proven whichever of its spare cells are blocked too. */
export interface Pattern {
  readonly blocked: readonly number[];
  readonly spare: readonly number[];
}

export function writePattern({ blocked, spare }: Pattern): string {
  return `${writeCells(blocked)}:${writeCells(spare)}`;
}

export function readPattern(entry: string): Pattern {
  const [blocked = [], spare = []] = entry.split(":", 2).map(readCells);
  return { blocked, spare };
}

/** A daily board. Blocking its spare cells changes neither its winner nor its winning first moves. */
export interface Puzzle extends Pattern {
  /** The top left cell of the pad for the first move. */
  readonly pad: number;
}

export function writePuzzle(puzzle: Puzzle): string {
  return `${writePattern(puzzle)}:${puzzle.pad}`;
}

export function readPuzzle(entry: string): Puzzle {
  return { ...readPattern(entry), pad: Number(entry.slice(entry.lastIndexOf(":") + 1)) };
}
