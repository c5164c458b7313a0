import type { Rules } from "../../engine/game.js";
import { commonRules } from "../../engine/notation.js";
import { SIDES } from "../../kit/x-and-o.js";
import { boardOf, MAX_GAP, MAX_ROWS, rowText } from "./lanes.js";
import { favouriteOf } from "./nim.js";
import { type AtrapadosFault, parseMove, parseOptions, parsePosition } from "./notation.js";
import {
  type AtrapadosOptions,
  type AtrapadosPosition,
  moves,
  outcome,
  play,
  startFrom,
} from "./position.js";

const DEFAULT_GAPS: readonly number[] = [3, 4, 5];
const OTHER_GAPS = ["2 3", "1 2 3", "2 4 6", "1 3 5 7", "3 4 5 6 7 8"];

function setup(given: AtrapadosOptions = {}): AtrapadosPosition {
  const options = parseOptions(given);
  if (!options.ok) {
    throw new RangeError(
      `gaps must be 1 to ${MAX_ROWS} whole numbers from 1 to ${MAX_GAP}, such as [3, 4, 5].`,
    );
  }
  const { gaps = DEFAULT_GAPS } = options.value;
  return startFrom({ rows: gaps.map((gap) => rowText({ width: gap + 2, x: 0, o: gap + 1 })), turn: "x" });
}

export const rules: Rules<AtrapadosPosition, AtrapadosOptions, AtrapadosFault> = {
  ...commonRules,
  sides: SIDES,
  hasDraws: true,
  options: [{ name: "gaps", key: "gaps", kind: "text", shapesBoard: true, examples: OTHER_GAPS }],
  parseOptions,
  isStandard: ({ gaps = DEFAULT_GAPS }) => gaps.join() === DEFAULT_GAPS.join(),
  favours: (options) => favouriteOf(boardOf(setup(options))),
  setup,
  moves,
  play,
  outcome,
  parseMove,
  parsePosition,
};
