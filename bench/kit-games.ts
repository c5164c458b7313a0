import {
  cellName,
  cellNamed,
  cellsHolding,
  defineGame,
  EMPTY,
  namesHolding,
  type PlayableGame,
  type Position,
  symbolAt,
  withSymbol,
} from "../src/kit/index.js";

const sides = ["x", "o"] as const;
const other = (side: string): "x" | "o" => (side === "x" ? "o" : "x");
const words = { en: { name: "Sample", summary: "A game for trying the kit", rules: "As its name says." } };
const STEPS = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
] as const;

function hasLine(rows: readonly string[], side: string, length: number): boolean {
  return cellsHolding(rows, side).some(({ row, column }) =>
    STEPS.some(([down, across]) => {
      let run = 1;
      while (rows[row + run * down]?.[column + run * across] === side) run++;
      return run >= length;
    }),
  );
}

/** `length` in a line wins, or in the misère game loses. With `falling`, a piece drops down its column. */
export function inLine(
  width: number,
  height: number,
  length: number,
  { falling = false, misere = false } = {},
): PlayableGame {
  return defineGame({
    id: "in-line",
    sides,
    start: `${Array(height).fill(EMPTY.repeat(width)).join("/")} x`,
    moves: ({ rows }) =>
      falling
        ? cellsHolding(rows, EMPTY)
            .filter(({ row, column }) => rows[row + 1]?.[column] !== EMPTY)
            .map(cellName)
        : namesHolding(rows, EMPTY),
    play: ({ rows, turn }, move) => ({ rows: withSymbol(rows, cellNamed(move), turn), turn: other(turn) }),
    outcome({ rows, turn }) {
      if (hasLine(rows, other(turn), length)) return { winner: misere ? turn : other(turn), reason: "line" };
      return rows.some((row) => row.includes(EMPTY)) ? undefined : { winner: null, reason: "full" };
    },
    words,
  });
}

function slide({ rows, turn }: Position, move: string): Position<"x" | "o"> {
  const left = withSymbol(rows, cellNamed(move.slice(0, move.indexOf("-"))), EMPTY);
  return { rows: withSymbol(left, cellNamed(move.slice(move.indexOf("-") + 1)), turn), turn: other(turn) };
}

function stepsOf({ rows, turn }: Position, steps: readonly (readonly [number, number, string])[]): string[] {
  const moves: string[] = [];
  for (const from of cellsHolding(rows, turn)) {
    for (const [down, across, onto] of steps) {
      const to = { row: from.row + down, column: from.column + across };
      if (onto.includes(symbolAt(rows, to) ?? "off")) moves.push(`${cellName(from)}-${cellName(to)}`);
    }
  }
  return moves;
}

/** Two rows of pawns each, which step ahead or aslant and capture aslant. The first to cross wins. */
export function breakthrough(size: number): PlayableGame {
  const lines = ["o", "o", ...EMPTY.repeat(size - 4), "x", "x"].map((symbol) => symbol.repeat(size));
  return defineGame({
    id: "breakthrough",
    sides,
    start: `${lines.join("/")} x`,
    moves(position) {
      const ahead = position.turn === "x" ? -1 : 1;
      const aslant = EMPTY + other(position.turn);
      return stepsOf(position, [
        [ahead, -1, aslant],
        [ahead, 0, EMPTY],
        [ahead, 1, aslant],
      ]);
    },
    play: slide,
    outcome({ rows, turn }) {
      const isLost =
        rows[0]?.includes("x") || rows.at(-1)?.includes("o") || !rows.some((row) => row.includes(turn));
      return isLost ? { winner: other(turn), reason: "through" } : undefined;
    },
    words,
  });
}

/** Pieces step along rows and columns, so positions repeat. Three in a line win, and so does blocking every step. */
export function sliding(start: string): PlayableGame {
  const moves = (position: Position): string[] =>
    stepsOf(position, [
      [-1, 0, EMPTY],
      [0, -1, EMPTY],
      [0, 1, EMPTY],
      [1, 0, EMPTY],
    ]);
  return defineGame({
    id: "sliding",
    sides,
    start,
    moves,
    play: slide,
    outcome(position) {
      const winner = other(position.turn);
      return hasLine(position.rows, winner, 3) || moves(position).length === 0
        ? { winner, reason: "line" }
        : undefined;
    },
    words,
  });
}
