import type { PlayableGame } from "../kit/view.js";
import { type GameId, games } from "./index.js";

/** A game as code that serves every game sees it. */
export function gameOf(id: GameId): PlayableGame {
  return games[id];
}
