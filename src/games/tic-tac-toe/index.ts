import { formatPosition } from "../../engine/notation.js";
import { defineGame } from "../../kit/define.js";
import { solvedGameBot } from "../../kit/skill.js";
import { type LineFault, OPENING } from "../../kit/three-in-a-row.js";
import type { Side } from "../../kit/x-and-o.js";
import { faultOfPosition, parseMove, rules } from "./rules.js";
import { view } from "./view.js";

export const ticTacToe = defineGame<Side, object, LineFault>({
  id: "tic-tac-toe",
  start: formatPosition(OPENING),
  symbols: "xo",
  repeats: false,
  usualSide: "x",
  favours: () => null,
  ...rules,
  parseMove,
  faultOfPosition,
  bot: solvedGameBot(rules, OPENING, {
    easy: { best: 0, alertness: 0.4 },
    medium: { best: 0.25, alertness: 0.9 },
    hard: { best: 0.75, alertness: 1 },
  }),
  ...view,
  words: new URL("./words/", import.meta.url),
});
