import type { Move, Outcome, Position } from "../../engine/game.js";
import { drawByHistory, extendHistory, type History, startHistory } from "../../engine/history.js";
import { illegalMove } from "../../engine/notation.js";
import { opponentOf, type Side } from "../../kit/x-and-o.js";
import { boardAfter, boardOf, isStuck, keyOf, moveOf, rowText, type Slide, slidesOf } from "./lanes.js";

export type Ending = "no-move";

export interface AtrapadosOptions {
  /** The empty cells between the pieces in each row, from the top. */
  readonly gaps?: readonly number[];
}

export interface AtrapadosPosition extends Position<Side> {
  readonly history: History;
}

export function startFrom({ rows, turn }: Position<Side>): AtrapadosPosition {
  return { rows, turn, history: startHistory(keyOf(boardOf({ rows, turn }))) };
}

export function outcome(position: AtrapadosPosition): Outcome<Side> | undefined {
  if (!isStuck(boardOf(position))) return drawByHistory(position.history);
  return { winner: opponentOf(position.turn), reason: "no-move" satisfies Ending };
}

export function legalSlides(position: AtrapadosPosition): Slide[] {
  return drawByHistory(position.history) ? [] : slidesOf(boardOf(position));
}

export function moves(position: AtrapadosPosition): Move[] {
  return legalSlides(position).map(moveOf);
}

export function play(position: AtrapadosPosition, move: Move): AtrapadosPosition {
  const slide = legalSlides(position).find((legal) => moveOf(legal) === move);
  if (!slide) throw illegalMove(position, move);
  const board = boardAfter(boardOf(position), slide);
  return {
    rows: board.lanes.map(rowText),
    turn: board.turn,
    history: extendHistory(position.history, keyOf(board), false),
  };
}
