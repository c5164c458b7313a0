/** Counted from 0, from the top left. */
export interface Cell {
  readonly row: number;
  readonly column: number;
}

export const EMPTY = ".";
const FIRST_LETTER = "a".charCodeAt(0);

export function columnLetter(column: number): string {
  return String.fromCharCode(FIRST_LETTER + column);
}

export function cellName({ row, column }: Cell): string {
  return `${columnLetter(column)}${row + 1}`;
}

/** The inverse of `cellName`. For what people type, see `readCells`. */
export function cellNamed(name: string): Cell {
  return { row: Number(name.slice(1)) - 1, column: name.charCodeAt(0) - FIRST_LETTER };
}

/** How a game names its cells. `rows` always run from the top, wherever `a1` is. */
export interface Naming {
  name(cell: Cell): string;
  cell(name: string): Cell;
}

export const TOP_LEFT: Naming = { name: cellName, cell: cellNamed };

/** The naming of chess, on a board of this many rows. */
export function bottomLeft(rowCount: number): Naming {
  const flipped = ({ row, column }: Cell): Cell => ({ row: rowCount - 1 - row, column });
  return { name: (cell) => cellName(flipped(cell)), cell: (name) => flipped(cellNamed(name)) };
}

/** The cells of the board that a move names, in order. `a2xb1` and `e7e8q` name two, and `pass` none. */
export function routeOf(rows: readonly string[], move: string, naming: Naming = TOP_LEFT): Cell[] {
  const names = move.toLowerCase().match(/[a-z]\d+/g) ?? [];
  return names.map(naming.cell).filter((cell) => symbolAt(rows, cell) !== undefined);
}

/** The cells that a move names, in order: one for `f5`, three for `d4-d6-f4`. */
export function cellsOfMove(move: string): Cell[] {
  return move.split("-").map(cellNamed);
}

export function symbolAt(rows: readonly string[], { row, column }: Cell): string | undefined {
  return rows[row]?.[column];
}

export function withSymbol(rows: readonly string[], { row, column }: Cell, symbol: string): string[] {
  return rows.map((text, index) =>
    index === row ? text.slice(0, column) + symbol + text.slice(column + 1) : text,
  );
}

/** In reading order. */
export function cellsHolding(rows: readonly string[], symbol: string): Cell[] {
  const cells: Cell[] = [];
  rows.forEach((text, row) => {
    for (let column = text.indexOf(symbol); column >= 0; column = text.indexOf(symbol, column + 1)) {
      cells.push({ row, column });
    }
  });
  return cells;
}

export function namesHolding(rows: readonly string[], symbol: string, naming: Naming = TOP_LEFT): string[] {
  return cellsHolding(rows, symbol).map(naming.name);
}

export function widthOf(rows: readonly string[]): number {
  return Math.max(...rows.map((text) => text.length));
}
