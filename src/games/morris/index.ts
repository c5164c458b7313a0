import { defineGame } from "../../kit/define.js";
import { bot } from "./bot.js";
import type { MorrisFault } from "./notation.js";
import type { MorrisOptions, MorrisPosition } from "./position.js";
import { rules } from "./rules.js";
import { view } from "./view.js";

export const morris = defineGame<MorrisPosition, MorrisOptions, MorrisFault>({
  id: "morris",
  ...rules,
  bot,
  ...view,
  words: new URL("./words/", import.meta.url),
});
