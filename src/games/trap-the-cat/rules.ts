import { cellName, cellNamed, EMPTY, namesHolding, withSymbol } from "../../engine/cells.js";
import type { Move, Outcome, Rules } from "../../engine/game.js";
import { commonRules, illegalMove } from "../../engine/notation.js";
import { fieldOf, isWalledIn } from "./field.js";
import { directionBetween, isEdge } from "./hex.js";
import { type MoveFault, type PositionFault, parseMove, parsePosition } from "./notation.js";
import {
  BLOCKED,
  CAT,
  catOf,
  type Ending,
  isFree,
  outcome,
  SIDES,
  type Side,
  stepsOf,
  type TrapPosition,
} from "./position.js";
import { OPTIONS, type OptionFault, parseOptions, STANDARD_SIZE, setup, type TrapOptions } from "./setup.js";

export type TrapFault = OptionFault | MoveFault | PositionFault;

function moves(position: TrapPosition): Move[] {
  if (outcome(position)) return [];
  const { rows, turn } = position;
  return turn === "cat" ? stepsOf(rows).map(({ cell }) => cellName(cell)) : namesHolding(rows, EMPTY);
}

/** It checks the one move instead of listing them all, since a restart replays every live match. */
function play(position: TrapPosition, move: Move): TrapPosition {
  const { rows, turn } = position;
  const cat = catOf(rows);
  const target = cellNamed(String(move));
  if (isEdge(cat, rows.length) || !isFree(rows, target) || cellName(target) !== move) {
    throw illegalMove(position, move);
  }
  if (turn === "trapper") return { ...position, rows: withSymbol(rows, target, BLOCKED), turn: "cat" };
  const heading = directionBetween(cat, target);
  if (!heading) throw illegalMove(position, move);
  return { rows: withSymbol(withSymbol(rows, cat, EMPTY), target, CAT), turn: "trapper", heading };
}

function foregoneWin(position: TrapPosition): Outcome<Side> | undefined {
  if (outcome(position) || !isWalledIn(fieldOf(position.rows))) return undefined;
  return { winner: "trapper", reason: "walled-in" satisfies Ending };
}

/** A board with blocks is dealt by lot, so only the empty ones are known: the cat wins every size. */
function favours({ blocks }: TrapOptions): Side | undefined {
  return blocks === 0 ? "cat" : undefined;
}

export const rules: Rules<TrapPosition, TrapOptions, TrapFault> = {
  ...commonRules,
  sides: SIDES,
  hasDraws: false,
  usualSide: "trapper",
  options: OPTIONS,
  parseOptions,
  isStandard: ({ size = STANDARD_SIZE, blocks }) => size === STANDARD_SIZE && blocks === undefined,
  favours,
  setup,
  moves,
  play,
  outcome,
  parseMove,
  parsePosition,
  foregoneWin,
};
