import { EMPTY, withSymbol } from "../../engine/cells.js";
import type { Move, Rules } from "../../engine/game.js";
import { extendHistory } from "../../engine/history.js";
import { commonRules, illegalMove } from "../../engine/notation.js";
import { accept } from "../../engine/result.js";
import { CAT, MOUSE, type Point, pointNamed } from "./board.js";
import { movesOnBoard, tracePath } from "./moves.js";
import { type CatAndMiceFault, parseMove, parsePosition, SIDES } from "./notation.js";
import { type CatAndMicePosition, keyOf, opponentOf, outcome, withoutPast } from "./position.js";

export type CatAndMiceOptions = Record<never, never>;

const OPENING = "--...--/--...--/......./...c.../mmmmmmm/--mmm--/--mmm--";

function pointsOf(position: CatAndMicePosition, move: Move): Point[] {
  return move.split("-").map((name) => {
    const point = pointNamed(name);
    if (!point) throw illegalMove(position, move);
    return point;
  });
}

function play(position: CatAndMicePosition, move: Move): CatAndMicePosition {
  const [origin, ...stops] = pointsOf(position, move);
  const destination = stops.at(-1);
  if (!origin || !destination || outcome(position)) throw illegalMove(position, move);
  const captured = tracePath(position, origin, stops);
  if (!captured.ok) throw illegalMove(position, move);

  let rows = withSymbol(position.rows, origin, EMPTY);
  for (const mouse of captured.value) rows = withSymbol(rows, mouse, EMPTY);
  rows = withSymbol(rows, destination, position.turn === "cat" ? CAT : MOUSE);
  const turn = opponentOf(position.turn);
  return {
    rows,
    turn,
    history: extendHistory(position.history, keyOf({ rows, turn }), captured.value.length > 0),
  };
}

export const rules: Rules<CatAndMicePosition, CatAndMiceOptions, CatAndMiceFault> = {
  ...commonRules,
  sides: SIDES,
  hasDraws: true,
  options: [],
  parseOptions: () => accept({}),
  isStandard: () => true,
  setup: () => withoutPast({ rows: OPENING.split("/"), turn: "cat" }),
  moves: (position) => (outcome(position) ? [] : movesOnBoard(position)),
  play,
  outcome,
  parseMove,
  parsePosition,
};

/** How many mice a legal move captures. */
export function capturesOf(move: Move): number {
  const names = move.split("-");
  const isStep = pointNamed(names[0] ?? "")?.rays.some(({ next }) => next.name === names[1]);
  return isStep ? 0 : names.length - 1;
}
