import { type Control, columnLetter, defineGame, type Position } from "../../kit/index.js";
import { bot } from "./bot.js";
import { picture } from "./picture.js";
import {
  ALL_COLUMNS,
  type FourInARowFault,
  faultOfPosition,
  moveInto,
  moves,
  outcome,
  parseMove,
  play,
  type Side,
} from "./rules.js";
import { CENTRE_FIRST } from "./solver/board.js";

/** Four and three, since a fifth button in a row wraps on a narrow phone. */
const FIRST_ROW = 4;

function buttonFor(position: Position, column: number): Control {
  const label = `↓ ${columnLetter(column)}`;
  const move = moveInto(position, column);
  return move ? { kind: "move", label, move } : { kind: "filler", label };
}

export const fourInARow = defineGame<Side, object, FourInARowFault>({
  id: "four-in-a-row",
  sides: ["x", "o"],
  start: "......./......./......./......./......./....... x",
  symbols: "xo",
  repeats: false,
  usualSide: "x",
  favours: () => "x",
  moves,
  play,
  outcome,
  parseMove,
  faultOfPosition,
  bot,
  picture,
  controls(position) {
    const buttons = ALL_COLUMNS.map((column) => buttonFor(position, column));
    return { rows: [buttons.slice(0, FIRST_ROW), buttons.slice(FIRST_ROW)] };
  },
  suggestions: (position) =>
    CENTRE_FIRST.flatMap((column) => moveInto(position, column) ?? []).map((move) => ({ move, label: move })),
  words: new URL("./words/", import.meta.url),
});
