import { cellNamed, namesHolding } from "../../engine/cells.js";
import type { Move } from "../../engine/game.js";
import type { Control, Controls, Selection } from "../../kit/view.js";
import type { Words } from "../../kit/words.js";
import { catIn, isShort, MOUSE } from "./board.js";
import { movesOnBoard } from "./moves.js";
import type { CatAndMicePosition } from "./position.js";
import { capturesOf } from "./rules.js";

const ROW_LENGTH = 5;
const FILLER: Control = { kind: "filler", label: "·" };

const endOf = (path: string): string => path.slice(-2);
const withoutEnd = (path: string): string => path.slice(0, -3);

/** As few rows as will do, filled evenly, since a short row wraps less on a phone. */
function inRows(controls: readonly Control[]): Control[][] {
  const count = Math.ceil(controls.length / ROW_LENGTH);
  const edge = (row: number): number => Math.ceil((row * controls.length) / count);
  return Array.from({ length: count }, (_, row) => controls.slice(edge(row), edge(row + 1)));
}

function moveButton(move: Move, label: string): Control {
  return capturesOf(move) > 0 ? { kind: "move", move, label, tone: "green" } : { kind: "move", move, label };
}

/** A button for each way on from `path`. One that more jumps can follow opens them instead of moving. */
function waysOn(
  moves: readonly Move[],
  path: string,
): { readonly cell: string; readonly control: Control }[] {
  return moves
    .filter((move) => withoutEnd(move) === path)
    .map((move) => {
      const cell = endOf(move);
      const control: Control = moves.some((longer) => withoutEnd(longer) === move)
        ? { kind: "select", selection: move, label: `${cell}…`, tone: "green" }
        : moveButton(move, cell);
      return { cell, control };
    });
}

/** The ways on from `path`, laid out as they point around the piece. */
function compass(moves: readonly Move[], path: string, centre?: Control): Controls {
  const here = cellNamed(endOf(path));
  const ways = waysOn(moves, path);
  const controlAt = (down: number, right: number): Control => {
    if (down === 0 && right === 0) return centre ?? { kind: "filler", label: endOf(path), tone: "blue" };
    const way = ways.find(({ cell }) => {
      const { row, column } = cellNamed(cell);
      return Math.sign(row - here.row) === down && Math.sign(column - here.column) === right;
    });
    return way?.control ?? FILLER;
  };
  return {
    rows: [-1, 0, 1].map((down) => [-1, 0, 1].map((right) => controlAt(down, right))),
    offered: ways.map(({ cell }) => cell),
  };
}

/** The compass of a move that is under way, with its piece in hand and a way back. */
function underWay(moves: readonly Move[], path: string, words: Words, centre?: Control): Controls {
  const { rows, ...ways } = compass(moves, path, centre);
  return { ...ways, rows: [...rows, [{ kind: "select", label: words.say("back") }]], held: endOf(path) };
}

/** A mouse, then its step. One that cannot move keeps its place, so the others do not shift. */
function fullMice(
  { rows }: CatAndMicePosition,
  moves: readonly Move[],
  words: Words,
  selection?: Selection,
): Controls {
  const mice = namesHolding(rows, MOUSE);
  const free = mice.filter((mouse) => moves.some((move) => withoutEnd(move) === mouse));
  if (selection !== undefined && free.includes(selection)) {
    return {
      ...underWay(moves, selection, words),
      prompt: words.say("prompt-destination", { mouse: selection }),
    };
  }
  const buttons = mice.map(
    (label): Control =>
      free.includes(label) ? { kind: "select", selection: label, label } : { kind: "filler", label },
  );
  return { rows: inRows(buttons), prompt: words.say("prompt-mouse"), offered: free };
}

/** A column for each mouse, and a row for each way up. More rows would push the cheese off a small phone's screen. */
function shortMice({ rows }: CatAndMicePosition, moves: readonly Move[]): Controls {
  const mice = namesHolding(rows, MOUSE).sort();
  const buttonFor = (mouse: string, arrow: string, way: number): Control => {
    const control = compass(moves, mouse).rows[0]?.[way];
    return control?.kind === "move" ? { ...control, label: mouse + arrow } : FILLER;
  };
  return { rows: [..."↖↑↗"].map((arrow, way) => mice.map((mouse) => buttonFor(mouse, arrow, way))) };
}

/** The cat builds a chain a jump at a time: the selection is the chain so far. */
function catControls(
  { rows }: CatAndMicePosition,
  moves: readonly Move[],
  words: Words,
  chain?: Selection,
): Controls {
  if (chain === undefined || !moves.includes(chain) || capturesOf(chain) === 0) {
    const first = compass(moves, catIn(rows).name);
    return moves.some((move) => capturesOf(move) > 1)
      ? { ...first, prompt: words.say("prompt-first-jump") }
      : first;
  }
  const stop: Control = {
    kind: "move",
    move: chain,
    label: words.say("stop-at", { cell: endOf(chain) }),
    tone: "blue",
  };
  return { ...underWay(moves, chain, words, stop), prompt: words.say("prompt-next-jump", { chain }) };
}

/** Each side has one layout, however many moves it has, so a thumb finds the buttons where they were. */
export function controls(position: CatAndMicePosition, words: Words, selection?: Selection): Controls {
  const moves = movesOnBoard(position);
  if (position.turn === "cat") return catControls(position, moves, words, selection);
  return isShort(position.rows) ? shortMice(position, moves) : fullMice(position, moves, words, selection);
}
