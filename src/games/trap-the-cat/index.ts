import { defineGame } from "../../kit/define.js";
import { bot } from "./bot.js";
import { dealer } from "./dealer.js";
import type { TrapPosition } from "./position.js";
import { rules, type TrapFault } from "./rules.js";
import type { TrapOptions } from "./setup.js";
import { view } from "./view.js";

export const trapTheCat = defineGame<TrapPosition, TrapOptions, TrapFault>({
  id: "trap-the-cat",
  ...rules,
  bot,
  dealer,
  ...view,
  words: new URL("./words/", import.meta.url),
});
