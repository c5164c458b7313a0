import type { PlayableGame } from "../../kit/view.js";
import { bot } from "./bot.js";
import type { AtrapadosFault } from "./notation.js";
import type { AtrapadosOptions, AtrapadosPosition } from "./position.js";
import { rules } from "./rules.js";
import { type AtrapadosWords, view } from "./view.js";

export const atrapados: PlayableGame<AtrapadosPosition, AtrapadosOptions, AtrapadosFault, AtrapadosWords> = {
  id: "atrapados",
  ...rules,
  bot,
  view,
};
