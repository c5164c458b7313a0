import { EMPTY } from "../../engine/cells.js";
import type { Move, Outcome } from "../../engine/game.js";
import { drawByHistory, extendHistory, type History, startHistory } from "../../engine/history.js";
import { illegalMove } from "../../engine/notation.js";
import { opponentOf, type Side } from "../../kit/x-and-o.js";
import { type Board, boardAfter, CENTRE, hasLine, keyOf, placementsOrSlides } from "./board.js";

export type Ending = "three-in-a-row";

export interface MorrisOptions {
  /** Forbids the centre as the very first move. */
  readonly centreBan?: boolean;
}

export interface MorrisPosition extends Board {
  readonly centreBan: boolean;
  readonly history: History;
}

export function startFrom(board: Board, { centreBan = false }: MorrisOptions): MorrisPosition {
  return { rows: board.rows, turn: board.turn, centreBan, history: startHistory(keyOf(board)) };
}

export function isCentreBanned({ centreBan, rows }: MorrisPosition): boolean {
  return centreBan && rows.every((row) => row === EMPTY.repeat(row.length));
}

export function outcome({ rows, turn, history }: MorrisPosition): Outcome<Side> | undefined {
  const mover = opponentOf(turn);
  if (hasLine(rows, mover)) return { winner: mover, reason: "three-in-a-row" satisfies Ending };
  return drawByHistory(history);
}

export function moves(position: MorrisPosition): Move[] {
  if (outcome(position)) return [];
  const possible = placementsOrSlides(position);
  return isCentreBanned(position) ? possible.filter((move) => move !== CENTRE) : possible;
}

export function play(position: MorrisPosition, move: Move): MorrisPosition {
  if (!moves(position).includes(move)) throw illegalMove(position, move);
  const board = boardAfter(position, move);
  const isPlacement = !move.includes("-");
  return {
    rows: board.rows,
    turn: board.turn,
    centreBan: position.centreBan,
    history: extendHistory(position.history, keyOf(board), isPlacement),
  };
}
