import { EMPTY } from "../engine/cells.js";
import type { Rules } from "../engine/game.js";
import { playthrough } from "./playthrough.js";
import type { Survey } from "./view.js";

const GAMES_SURVEYED = 30;

export function surveyOf(
  rules: Pick<Rules, "sides" | "moveLimit" | "setup" | "moves" | "play" | "outcome">,
): Survey {
  return {
    known: undefined,
    symbols() {
      if (this.known !== undefined) return this.known;
      const seen = new Set(EMPTY);
      for (let seed = 0; seed < GAMES_SURVEYED; seed++) {
        for (const { rows } of playthrough(rules, rules.setup({}, seed), seed))
          for (const symbol of rows.join("")) seen.add(symbol);
      }
      this.known = [...seen].join("");
      return this.known;
    },
  };
}
