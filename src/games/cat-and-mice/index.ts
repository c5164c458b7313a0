import type { PlayableGame } from "../../kit/view.js";
import { bot } from "./bot.js";
import type { CatAndMiceFault } from "./notation.js";
import type { CatAndMicePosition } from "./position.js";
import { type CatAndMiceOptions, rules } from "./rules.js";
import { view } from "./view.js";

export const catAndMice: PlayableGame<CatAndMicePosition, CatAndMiceOptions, CatAndMiceFault> = {
  id: "cat-and-mice",
  ...rules,
  bot,
  view,
  words: new URL("./words/", import.meta.url),
};
