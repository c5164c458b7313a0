import type { PlayableGame } from "../../kit/view.js";
import { bot } from "./bot.js";
import { dealer } from "./dealer.js";
import type { TrapPosition } from "./position.js";
import { rules, type TrapFault } from "./rules.js";
import type { TrapOptions } from "./setup.js";
import { view } from "./view.js";
import type { TrapWords } from "./words.js";

export const trapTheCat: PlayableGame<TrapPosition, TrapOptions, TrapFault, TrapWords> = {
  id: "trap-the-cat",
  ...rules,
  bot,
  dealer,
  view,
};
