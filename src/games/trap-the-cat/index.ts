import { formatPosition } from "../../engine/notation.js";
import { defineGame } from "../../kit/define.js";
import { bot } from "./bot.js";
import { dealer } from "./dealer.js";
import { type MoveFault, type PositionFault, parseMove, parsePosition } from "./notation.js";
import { outcome, SIDES, type Side, type TrapPosition } from "./position.js";
import { foregoneWin, isLegal, moves, play } from "./rules.js";
import { OPTIONS, type OptionFault, parseOptions, STANDARD_SIZE, setup, type TrapOptions } from "./setup.js";
import { view } from "./view.js";

export const trapTheCat = defineGame<
  Side,
  TrapOptions,
  OptionFault | MoveFault | PositionFault,
  TrapPosition
>({
  id: "trap-the-cat",
  sides: SIDES,
  start: (options, seed) => formatPosition(setup(options, seed)),
  hasDraws: false,
  repeats: false,
  usualSide: "trapper",
  options: OPTIONS,
  parseOptions,
  isStandard: ({ size = STANDARD_SIZE, blocks }) => size === STANDARD_SIZE && blocks === undefined,
  // A board with blocks is dealt by lot, so only the empty ones are known: the cat wins every size.
  favours: ({ blocks }) => (blocks === 0 ? "cat" : undefined),
  moves,
  isLegal,
  play,
  outcome,
  foregoneWin,
  parseMove,
  parsePosition,
  bot,
  dealer,
  ...view,
  words: new URL("./words/", import.meta.url),
});
