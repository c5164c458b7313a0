import { defineGame } from "../../kit/define.js";
import { bot } from "./bot.js";
import type { AtrapadosFault } from "./notation.js";
import type { AtrapadosOptions, AtrapadosPosition } from "./position.js";
import { rules } from "./rules.js";
import { view } from "./view.js";

export const atrapados = defineGame<AtrapadosPosition, AtrapadosOptions, AtrapadosFault>({
  id: "atrapados",
  ...rules,
  bot,
  ...view,
  words: new URL("./words/", import.meta.url),
});
