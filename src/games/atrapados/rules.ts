import { cellNamed } from "../../engine/cells.js";
import type { Position } from "../../engine/game.js";
import type { BareRules } from "../../kit/definition.js";
import { opponentOf, SIDES, type Side } from "../../kit/x-and-o.js";
import { boardAfter, boardOf, isStuck, keyOf, moveOf, rowText, slidesOf } from "./lanes.js";

export interface AtrapadosOptions {
  /** The empty cells between the pieces in each row, from the top. */
  readonly gaps?: readonly number[];
}

export type AtrapadosPosition = Position<Side>;

export const rules: BareRules<AtrapadosPosition> = {
  sides: SIDES,
  moves: (position) => slidesOf(boardOf(position)).map(moveOf),
  play(position, move) {
    const { lanes, turn } = boardAfter(boardOf(position), cellNamed(move));
    return { rows: lanes.map(rowText), turn };
  },
  outcome: (position) =>
    isStuck(boardOf(position)) ? { winner: opponentOf(position.turn), reason: "no-move" } : undefined,
  positionKey: (position) => keyOf(boardOf(position)),
};
