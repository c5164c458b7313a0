import type { Move, Position } from "../engine/game.js";
import { MOVE_LIMIT } from "../engine/history.js";
import { formatPosition } from "../engine/notation.js";
import { pick, seededRandom } from "../engine/random.js";
import type { BareRules } from "./definition.js";

/** The moves of a position that has no outcome. */
export function movesOf<P extends Position>(rules: BareRules<P>, position: P): readonly Move[] {
  const moves = rules.moves(position);
  if (moves?.length > 0) return moves;
  throw new Error(
    `In "${formatPosition(position)}" moves() lists no move, yet outcome() gives no result. Make outcome() say who has won, or have play() give the turn back to a side that can move.`,
  );
}

/** Every position of a random game, which is cut short one move past the limit. */
export function playthrough<P extends Position>(rules: BareRules<P>, opening: P, seed: number): P[] {
  const { moveLimit = MOVE_LIMIT } = rules;
  const random = seededRandom(seed);
  const positions = [opening];
  for (let position = opening; !rules.outcome(position) && positions.length <= moveLimit + 1; ) {
    position = rules.play(position, pick(movesOf(rules, position), random));
    positions.push(position);
  }
  return positions;
}
