import { EMPTY, type Naming, routeOf, TOP_LEFT, widthOf } from "../../engine/cells.js";
import type { Move, Position } from "../../engine/game.js";
import { BUTTON_ROWS, BUTTONS_IN_ROW } from "../limits.js";
import type { Control, Controls, Selection } from "../view.js";
import type { Words } from "../words.js";
import { ownerOf } from "./pieces.js";

const ROOM = BUTTON_ROWS * BUTTONS_IN_ROW;
/** The last row is kept for the way back. */
const ROOM_IN_GROUP = ROOM - BUTTONS_IN_ROW;

interface Group {
  readonly label: string;
  readonly moves: readonly Move[];
  /** The cell of the piece that makes all of them. */
  readonly piece?: string;
}

/** In rows of five. */
export function wrapButtons(buttons: readonly Control[]): Control[][] {
  return Array.from({ length: Math.ceil(buttons.length / BUTTONS_IN_ROW) }, (_, row) =>
    buttons.slice(row * BUTTONS_IN_ROW, (row + 1) * BUTTONS_IN_ROW),
  );
}

/** The board itself as buttons, for one of at most five by five whose moves are cells. */
export function boardButtons(
  { rows }: Position,
  moves: readonly Move[],
  sides: readonly string[],
  naming: Naming = TOP_LEFT,
): Control[][] {
  const controlFor = (symbol: string, cell: string): Control => {
    if (moves.includes(cell)) return { kind: "move", label: cell, move: cell };
    if (symbol === EMPTY) return { kind: "filler", label: cell };
    const owner = ownerOf(symbol, sides);
    return {
      kind: "filler",
      label: symbol.toUpperCase(),
      ...(owner && { tone: owner === sides[0] ? "red" : "blue" }),
    };
  };
  return rows.map((text, row) =>
    [...text].map((symbol, column) => controlFor(symbol, naming.name({ row, column }))),
  );
}

function groupedBy(moves: readonly Move[], nameOf: (move: Move) => string): Group[] {
  const groups = new Map<string, Move[]>();
  for (const move of moves) groups.set(nameOf(move), [...(groups.get(nameOf(move)) ?? []), move]);
  return Array.from(groups, ([label, members]) => ({ label, moves: members }));
}

/** By piece where pieces move, or else by row, or else in even runs. */
function split(
  moves: readonly Move[],
  namesIn: (move: Move) => string[],
  words: Words,
  room: number,
): Group[] {
  const divides = ({ length }: readonly Group[]): boolean => length > 1 && length <= room;
  const originOf = (move: Move) => namesIn(move)[0];
  const byPiece = groupedBy(moves, (move) => originOf(move) ?? move);
  if (divides(byPiece) && byPiece.length < moves.length) {
    return byPiece.map((group) => (originOf(group.label) ? { ...group, piece: group.label } : group));
  }
  const byRow = groupedBy(moves, (move) => {
    const origin = originOf(move);
    return origin ? words.say("grid-row", { number: Number(origin.slice(1)) }) : move;
  });
  if (divides(byRow)) return byRow;
  const size = Math.max(ROOM_IN_GROUP, Math.ceil(moves.length / room));
  return Array.from({ length: Math.ceil(moves.length / size) }, (_, index) => {
    const run = moves.slice(index * size, (index + 1) * size);
    return { label: `${run[0]}…`, moves: run };
  });
}

interface ControlStyle {
  readonly naming: Naming;
  /** Whether the side to move sees the board from the other end. */
  readonly turned: boolean;
  label(move: Move): string;
}

/** A selection is the places of the groups that were opened, one within the other: `3`, `3.0`. */
export function gridControls(
  position: Position,
  moves: readonly Move[],
  sides: readonly string[],
  words: Words,
  style: ControlStyle,
  selection?: Selection,
): Controls {
  const { rows } = position;
  const { naming, turned, label } = style;
  const namesIn = (move: Move): string[] => routeOf(rows, move, naming).map(naming.name);
  const areCells = moves.every((move) => namesIn(move)[0] === move);
  if (areCells && rows.length <= BUTTON_ROWS && widthOf(rows) <= BUTTONS_IN_ROW) {
    const board = boardButtons(position, moves, sides, naming);
    return { rows: turned ? board.map((row) => row.reverse()).reverse() : board };
  }
  let open: Group = { label: "", moves };
  let room = ROOM;
  const path = selection?.split(".") ?? [];
  for (const place of path) {
    const group =
      open.moves.length > room &&
      /^\d+$/.test(place) &&
      split(open.moves, namesIn, words, room)[Number(place)];
    if (!group) return gridControls(position, moves, sides, words, style);
    open = { ...open, ...group };
    room = ROOM_IN_GROUP;
  }
  const back: Control[][] = path.length > 0 ? [[{ kind: "select", label: words.say("grid-back") }]] : [];
  const held = open.piece === undefined ? {} : { held: open.piece };
  if (open.moves.length <= room) {
    const buttons = open.moves.map((move): Control => ({ kind: "move", label: label(move), move }));
    const ends = open.moves.flatMap((move) => namesIn(move).slice(-1));
    return {
      rows: [...wrapButtons(buttons), ...back],
      ...held,
      ...(path.length > 0 && { offered: [...new Set(ends)] }),
    };
  }
  const groups = split(open.moves, namesIn, words, room);
  const buttons = groups.map(
    ({ label }, place): Control => ({ kind: "select", label, selection: [...path, place].join(".") }),
  );
  const offered = groups.flatMap(({ piece }) => piece ?? []);
  const prompt = words.say(offered.length > 0 ? "grid-choose-piece" : "grid-choose-group");
  return { rows: [...wrapButtons(buttons), ...back], prompt, offered, ...held };
}
