import { type Naming, routeOf, TOP_LEFT } from "../engine/cells.js";
import type { Move, Position } from "../engine/game.js";
import { wrapButtons } from "./defaults/controls.js";
import { BUTTON_ROWS, BUTTONS_IN_ROW } from "./limits.js";
import type { Control, Controls, Selection } from "./view.js";
import type { Words } from "./words.js";

/** Beside the way back, and the way to the next page. */
const PAGE_SIZE = BUTTON_ROWS * BUTTONS_IN_ROW - 2;

export interface RouteStyle {
  readonly naming?: Naming;
  /** Of the button that picks up the piece on this cell. The default is the cell's name. */
  pieceLabel?(cell: string): string;
  /** Of the button that plays a move. The default is the move. */
  moveLabel?(move: Move): string;
}

/**
 * Buttons for moves that name a piece's route: first the piece, then the move. Where several moves go to the same
 * next cell, as a promotion's or a forking jump's do, that cell is a step of its own. A selection is the route so
 * far, and a `+` for each page turned.
 */
export function routeControls(
  position: Position,
  moves: readonly Move[],
  words: Words,
  selection: Selection = "",
  style: RouteStyle = {},
): Controls {
  const { naming = TOP_LEFT, pieceLabel = String, moveLabel = String } = style;
  const namesIn = (text: string): string[] => routeOf(position.rows, text, naming).map(naming.name);
  const taken = namesIn(selection);
  const [held] = taken;
  const byNextCell = new Map<string, Move[]>();
  const ended: Move[] = [];
  for (const move of moves) {
    const route = namesIn(move);
    if (taken.some((cell, index) => route[index] !== cell)) continue;
    const next = route[taken.length];
    if (next) byNextCell.set(next, [...(byNextCell.get(next) ?? []), move]);
    else ended.push(move);
  }
  const playing = (move: Move): Control => ({ kind: "move", label: moveLabel(move), move });
  const buttons = Array.from(byNextCell, ([cell, [move, other]]): Control => {
    if (held && move && !other) return playing(move);
    return { kind: "select", label: held ? `${cell}…` : pieceLabel(cell), selection: taken.join("") + cell };
  }).concat(ended.map(playing));
  const first = (selection.split("+").length - 1) * PAGE_SIZE;
  if (selection && first >= buttons.length) return routeControls(position, moves, words, "", style);
  const isLastPage = buttons.length - first <= PAGE_SIZE + 1;
  const page = buttons.slice(first, isLastPage ? undefined : first + PAGE_SIZE);
  if (!isLastPage) page.push({ kind: "select", label: words.say("grid-more"), selection: `${selection}+` });
  if (selection) page.push({ kind: "select", label: words.say("grid-back"), tone: "blue" });
  const step = held ? (byNextCell.size > 0 ? "destination" : "kind") : "piece";
  return {
    rows: wrapButtons(page),
    prompt: words.say(`grid-choose-${step}`),
    offered: step === "kind" ? taken.slice(-1) : [...byNextCell.keys()],
    ...(held && { held }),
  };
}
