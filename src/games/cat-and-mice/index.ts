import type { PlayableGame } from "../../kit/view.js";
import { bot } from "./bot.js";
import type { CatAndMiceFault } from "./notation.js";
import type { CatAndMicePosition } from "./position.js";
import { type CatAndMiceOptions, rules } from "./rules.js";
import { view } from "./view.js";
import type { CatAndMiceWords } from "./words.js";

export const catAndMice: PlayableGame<
  CatAndMicePosition,
  CatAndMiceOptions,
  CatAndMiceFault,
  CatAndMiceWords
> = {
  id: "cat-and-mice",
  ...rules,
  bot,
  view,
};
