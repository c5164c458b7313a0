import { cellName, cellsOfMove, EMPTY, namesHolding } from "../../engine/cells.js";
import type { Move } from "../../engine/game.js";
import type { Control, Controls, View } from "../../kit/view.js";
import { SIDES, type Side } from "../../kit/x-and-o.js";
import type { FaultWords, GameWords } from "../../locales/game-words.js";
import { isPlacing, neighboursOf, piecesInHand } from "./board.js";
import type { MorrisFault } from "./notation.js";
import { picture } from "./picture.js";
import { type Ending, isCentreBanned, type MorrisPosition, moves } from "./position.js";

export interface MorrisWords extends GameWords<Side, Ending, FaultWords<MorrisFault>, "centre-ban"> {
  readonly board: (points: Readonly<Record<Side | "free", readonly string[]>>) => string;
  /** Which points are joined, for those who cannot see the picture. */
  readonly lines: string;
  readonly inHand: (pieces: Readonly<Record<Side, number>>) => string;
  readonly centreBanned: string;
  readonly slidePrompt: string;
}

function diagram({ rows }: MorrisPosition): string {
  const [top, middle, bottom] = rows.map((row, index) => `${index + 1} ${[...row].join("---")}`);
  return ["  a   b   c", top, "  | \\ | / |", middle, "  | / | \\ |", bottom].join("\n");
}

function notices(position: MorrisPosition, words: MorrisWords): string[] {
  const { rows } = position;
  if (SIDES.every((side) => piecesInHand(rows, side) === 0)) return [];
  const inHand = words.inHand({ x: piecesInHand(rows, "x"), o: piecesInHand(rows, "o") });
  return isCentreBanned(position) ? [inHand, words.centreBanned] : [inHand];
}

function describe(position: MorrisPosition, words: MorrisWords): string {
  const { rows } = position;
  const points = { x: namesHolding(rows, "x"), o: namesHolding(rows, "o"), free: namesHolding(rows, EMPTY) };
  return `${words.board(points)} ${words.lines}`;
}

/** The board itself, as a grid of buttons. */
function placingControls(position: MorrisPosition): Controls {
  const legal = moves(position);
  const controlFor = (symbol: string, point: string): Control => {
    if (legal.includes(point)) return { kind: "move", label: point, move: point };
    if (symbol === EMPTY) return { kind: "filler", label: point };
    return { kind: "filler", label: symbol.toUpperCase(), tone: symbol === "x" ? "red" : "blue" };
  };
  return {
    rows: position.rows.map((text, row) =>
      [...text].map((symbol, column) => controlFor(symbol, cellName({ row, column }))),
    ),
  };
}

/** A row of buttons for each piece that can move. Three points are empty, so no row is longer than that. */
function slidingControls(position: MorrisPosition, words: MorrisWords): Controls {
  const legal = moves(position);
  const rows = namesHolding(position.rows, position.turn)
    .map((piece) => legal.filter((move) => move.startsWith(piece)))
    .filter((slides) => slides.length > 0)
    .map((slides) => slides.map((move): Control => ({ kind: "move", label: move, move })));
  return { rows, prompt: words.slidePrompt };
}

/** The action is where most pieces are adjacent; on an empty board, where most lines meet. */
function interestOf({ rows }: MorrisPosition, move: Move): number {
  const free = namesHolding(rows, EMPTY);
  const around = cellsOfMove(move).slice(-1).map(cellName).flatMap(neighboursOf);
  return around.reduce((sum, point) => sum + (free.includes(point) ? 1 : 4), 0);
}

export const view: View<MorrisPosition, MorrisWords> = {
  picture,
  diagram,
  describe,
  notices,
  controls: (position, words) =>
    isPlacing(position) ? placingControls(position) : slidingControls(position, words),
  suggestions: (position) =>
    moves(position)
      .sort((one, other) => interestOf(position, other) - interestOf(position, one))
      .map((move) => ({ move, label: move })),
};
