import type { Game } from "../../engine/game.js";
import { HINT_CHECK, levelCheck } from "./bot.js";
import { RULE_CHECKS } from "./rules.js";
import type { Check } from "./trial.js";
import { VIEW_CHECKS } from "./view.js";

/** What Gato relies on in any game. The rules come first: until they hold, the rest means little. */
export function checksFor({ bot }: Game): Check[] {
  return [...RULE_CHECKS, ...VIEW_CHECKS, ...bot.levels.map(levelCheck), HINT_CHECK];
}
