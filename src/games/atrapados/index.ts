import { formatPosition } from "../../engine/notation.js";
import { defineGame } from "../../kit/define.js";
import type { Side } from "../../kit/x-and-o.js";
import { bot } from "./bot.js";
import { type Board, rowText } from "./lanes.js";
import { favouriteOf } from "./nim.js";
import { type AtrapadosFault, parseMove, parseOptions, parsePosition } from "./notation.js";
import { type AtrapadosOptions, rules } from "./rules.js";
import { view } from "./view.js";

const DEFAULT_GAPS: readonly number[] = [3, 4, 5];
const OTHER_GAPS = ["2 3", "1 2 3", "2 4 6", "1 3 5 7", "3 4 5 6 7 8"];

function openingOf({ gaps = DEFAULT_GAPS }: AtrapadosOptions): Board {
  return { lanes: gaps.map((gap) => ({ width: gap + 2, x: 0, o: gap + 1 })), turn: "x" };
}

export const atrapados = defineGame<Side, AtrapadosOptions, AtrapadosFault>({
  id: "atrapados",
  start: (options) => formatPosition({ rows: openingOf(options).lanes.map(rowText), turn: "x" }),
  options: [{ name: "gaps", key: "gaps", kind: "text", shapesBoard: true, examples: OTHER_GAPS }],
  parseOptions,
  isStandard: ({ gaps = DEFAULT_GAPS }) => gaps.join() === DEFAULT_GAPS.join(),
  favours: (options) => favouriteOf(openingOf(options)),
  ...rules,
  parseMove,
  parsePosition,
  bot,
  ...view,
  words: new URL("./words/", import.meta.url),
});
