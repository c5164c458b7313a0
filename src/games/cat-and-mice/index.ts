import { defineGame } from "../../kit/define.js";
import { bot } from "./bot.js";
import type { CatAndMiceFault, CatAndMiceOptions } from "./notation.js";
import type { CatAndMicePosition } from "./position.js";
import { rules } from "./rules.js";
import { view } from "./view.js";

export const catAndMice = defineGame<CatAndMicePosition, CatAndMiceOptions, CatAndMiceFault>({
  id: "cat-and-mice",
  ...rules,
  bot,
  ...view,
  words: new URL("./words/", import.meta.url),
});
