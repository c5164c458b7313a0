import { cellName, cellsOfMove, EMPTY, namesHolding } from "../../engine/cells.js";
import type { Move } from "../../engine/game.js";
import { boardButtons } from "../../kit/defaults/controls.js";
import type { Control, Controls, View } from "../../kit/view.js";
import type { Words } from "../../kit/words.js";
import { SIDES } from "../../kit/x-and-o.js";
import { picture } from "./picture.js";
import {
  isCentreBanned,
  isPlacing,
  type MorrisPosition,
  moves,
  neighboursOf,
  piecesInHand,
} from "./rules.js";

function diagram({ rows }: MorrisPosition): string {
  const [top, middle, bottom] = rows.map((row, index) => `${index + 1} ${[...row].join("---")}`);
  return ["  a   b   c", top, "  | \\ | / |", middle, "  | / | \\ |", bottom].join("\n");
}

function notices(position: MorrisPosition, words: Words): string[] {
  const { rows } = position;
  if (SIDES.every((side) => piecesInHand(rows, side) === 0)) return [];
  const inHand = words.say("in-hand", { x: piecesInHand(rows, "x"), o: piecesInHand(rows, "o") });
  return isCentreBanned(position) ? [inHand, words.say("centre-banned")] : [inHand];
}

function describe(position: MorrisPosition, words: Words): string {
  const { rows } = position;
  const points = { x: namesHolding(rows, "x"), o: namesHolding(rows, "o"), free: namesHolding(rows, EMPTY) };
  return `${words.say("board", points)} ${words.say("lines")}`;
}

/** A row of buttons for each piece that can move. Three points are empty, so no row is longer than that. */
function slidingControls(position: MorrisPosition, words: Words): Controls {
  const legal = moves(position);
  const rows = namesHolding(position.rows, position.turn)
    .map((piece) => legal.filter((move) => move.startsWith(piece)))
    .filter((slides) => slides.length > 0)
    .map((slides) => slides.map((move): Control => ({ kind: "move", label: move, move })));
  return { rows, prompt: words.say("slide-prompt") };
}

/** The action is where most pieces are adjacent; on an empty board, where most lines meet. */
function interestOf({ rows }: MorrisPosition, move: Move): number {
  const free = namesHolding(rows, EMPTY);
  const around = cellsOfMove(move).slice(-1).map(cellName).flatMap(neighboursOf);
  return around.reduce((sum, point) => sum + (free.includes(point) ? 1 : 4), 0);
}

export const view: Partial<View<MorrisPosition>> = {
  picture,
  diagram,
  describe,
  notices,
  controls: (position, words) =>
    isPlacing(position)
      ? { rows: boardButtons(position, moves(position), SIDES) }
      : slidingControls(position, words),
  suggestions: (position) =>
    moves(position)
      .sort((one, other) => interestOf(position, other) - interestOf(position, one))
      .map((move) => ({ move, label: move })),
};
