import { formatPosition } from "../../engine/notation.js";
import { defineGame } from "../../kit/define.js";
import { CROSS, SQUARE } from "./board.js";
import { bot } from "./bot.js";
import { movesOnBoard, type Side } from "./moves.js";
import { type CatAndMiceFault, parseMove, parsePosition, SIDES } from "./notation.js";
import { keyOf, outcome } from "./position.js";
import { capturesOf, isLegal, play } from "./rules.js";
import { view } from "./view.js";

export const catAndMice = defineGame<Side, { readonly short?: boolean }, CatAndMiceFault>({
  id: "cat-and-mice",
  sides: SIDES,
  start: ({ short }) => formatPosition({ rows: (short ? SQUARE : CROSS).opening, turn: "cat" }),
  options: [{ name: "short", key: "short", kind: "boolean", shapesBoard: true, recommended: true }],
  isStandard: () => true,
  // Both games: docs/cat-and-mice.md says how that is known.
  favours: () => "mice",
  moves: movesOnBoard,
  isLegal,
  play,
  outcome,
  positionKey: keyOf,
  isIrreversible: (_, move) => capturesOf(move) > 0,
  parseMove,
  parsePosition,
  bot,
  ...view,
  words: new URL("./words/", import.meta.url),
});
