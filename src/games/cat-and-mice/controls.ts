import { cellNamed } from "../../engine/cells.js";
import type { Move } from "../../engine/game.js";
import type { Control, Controls, Selection } from "../../kit/view.js";
import type { Words } from "../../kit/words.js";
import type { CatAndMicePosition } from "./position.js";
import { capturesOf, rules } from "./rules.js";

const ROW_LENGTH = 5;
const MAX_BUTTONS = 25;
const FILLER: Control = { kind: "filler", label: "·" };

const originOf = (path: string): string => path.slice(0, 2);
const endOf = (path: string): string => path.slice(-2);
const withoutEnd = (path: string): string => path.slice(0, -3);
const distinct = (cells: readonly string[]): string[] => [...new Set(cells)];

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
    held: originOf(path),
    offered: ways.map(({ cell }) => cell),
  };
}

function withWayBack(controls: Controls, back: Control, prompt: string): Controls {
  return { ...controls, rows: [...controls.rows, [back]], prompt };
}

function mouseControls(moves: readonly Move[], words: Words, selection?: Selection): Controls {
  const mice = distinct(moves.map(originOf));
  if (selection !== undefined && mice.includes(selection)) {
    const back: Control = { kind: "select", label: words.say("back") };
    return withWayBack(
      compass(moves, selection),
      back,
      words.say("prompt-destination", { mouse: selection }),
    );
  }
  return {
    rows: inRows(mice.map((mouse) => ({ kind: "select", selection: mouse, label: mouse }))),
    prompt: words.say("prompt-mouse"),
    offered: mice,
  };
}

/** The cat builds its chain a jump at a time: the selection is the chain so far. */
function chainControls(moves: readonly Move[], words: Words, chain?: Selection): Controls {
  if (chain === undefined || !moves.includes(chain) || capturesOf(chain) === 0) {
    return { ...compass(moves, originOf(moves[0] ?? "")), prompt: words.say("prompt-first-jump") };
  }
  const stop: Control = {
    kind: "move",
    move: chain,
    label: words.say("stop-at", { cell: endOf(chain) }),
    tone: "blue",
  };
  const back: Control =
    capturesOf(chain) > 1
      ? { kind: "select", selection: withoutEnd(chain), label: words.say("back") }
      : { kind: "select", label: words.say("back") };
  return withWayBack(compass(moves, chain, stop), back, words.say("prompt-next-jump", { chain }));
}

export function controls(position: CatAndMicePosition, words: Words, selection?: Selection): Controls {
  const moves = rules.moves(position);
  if (moves.length <= MAX_BUTTONS) return { rows: inRows(moves.map((move) => moveButton(move, move))) };
  return (position.turn === "mice" ? mouseControls : chainControls)(moves, words, selection);
}
