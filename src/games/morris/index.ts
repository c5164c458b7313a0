import { formatPosition } from "../../engine/notation.js";
import { defineGame } from "../../kit/define.js";
import { solvedGameBot } from "../../kit/skill.js";
import { faultOfLines, OPENING } from "../../kit/three-in-a-row.js";
import type { Side } from "../../kit/x-and-o.js";
import { type MorrisFault, parseMove } from "./notation.js";
import { hasPossibleCounts, isPlacing, type MorrisOptions, rules } from "./rules.js";
import { view } from "./view.js";

export const morris = defineGame<Side, MorrisOptions, MorrisFault>({
  id: "morris",
  start: formatPosition(OPENING),
  symbols: "xo",
  options: [{ name: "centre-ban", key: "centreBan", kind: "boolean", shapesBoard: false, recommended: true }],
  favours: ({ centreBan }) => (centreBan ? null : "x"),
  ...rules,
  isIrreversible: isPlacing,
  parseMove,
  faultOfPosition: (position) => faultOfLines(position, hasPossibleCounts(position)),
  bot: solvedGameBot(rules, OPENING, {
    easy: { best: 0, alertness: 0.3 },
    medium: { best: 0.25, alertness: 0.85 },
    hard: { best: 0.75, alertness: 1 },
  }),
  ...view,
  words: new URL("./words/", import.meta.url),
});
