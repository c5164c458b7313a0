import type { Move } from "../../engine/game.js";
import { fieldOf, isWalledIn } from "./field.js";
import type { TrapPosition } from "./position.js";
import { play } from "./rules.js";

/**
 * The blocks placed until the cat had no way out, or all of them if it always had one. Nothing that follows the
 * wall can change the result, so ending the match there and playing it out score the same.
 */
export function scoreOf(opening: TrapPosition, moves: readonly Move[]): number {
  let position = opening;
  let blocks = 0;
  for (const move of moves) {
    if (isWalledIn(fieldOf(position.rows))) break;
    if (position.turn === "trapper") blocks++;
    position = play(position, move);
  }
  return blocks;
}
