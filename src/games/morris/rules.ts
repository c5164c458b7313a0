import type { Rules } from "../../engine/game.js";
import { commonRules } from "../../engine/notation.js";
import { SIDES } from "../../kit/x-and-o.js";
import { type MorrisFault, parseMove, parseOptions, parsePosition } from "./notation.js";
import { type MorrisOptions, type MorrisPosition, moves, outcome, play, startFrom } from "./position.js";

function setup(given: MorrisOptions = {}): MorrisPosition {
  const options = parseOptions(given);
  if (!options.ok) throw new RangeError("centreBan must be true or false.");
  return startFrom({ rows: ["...", "...", "..."], turn: "x" }, options.value);
}

export const rules: Rules<MorrisPosition, MorrisOptions, MorrisFault> = {
  ...commonRules,
  sides: SIDES,
  hasDraws: true,
  options: [{ name: "centre-ban", key: "centreBan", kind: "boolean", shapesBoard: false, recommended: true }],
  parseOptions,
  isStandard: ({ centreBan }) => !centreBan,
  favours: ({ centreBan }) => (centreBan ? null : "x"),
  setup,
  moves,
  play,
  outcome,
  parseMove,
  parsePosition,
};
