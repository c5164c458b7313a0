import { type GameId, games } from "./index.js";
import type { PlayableGame } from "./view.js";

/** A game as code that serves every game sees it. */
export function gameOf(id: GameId): PlayableGame {
  return games[id];
}
