import { accept, type Result, refuse } from "../engine/result.js";
import type { GameId } from "../games/index.js";
import { gameOf } from "../games/playable.js";
import type { Refusal } from "./refusal.js";
import type { Setup } from "./table.js";

/** Checks a game's options (by key) and position text, and puts both in their usual form. */
export function readSetup(
  id: GameId,
  given: Readonly<Record<string, unknown>>,
  positionText: string | undefined,
): Result<Setup, Refusal> {
  const game = gameOf(id);
  const options = game.parseOptions(given);
  if (!options.ok) return refuse({ reason: "bad-input", game: id, fault: options });
  if (positionText === undefined) return accept({ game: id, options: options.value });

  const clash = game.options.find((option) => option.shapesBoard && given[option.key] !== undefined);
  if (clash) return refuse({ reason: "position-with-option", game: id, option: clash.name });
  const position = game.parsePosition(positionText, options.value);
  if (!position.ok) return refuse({ reason: "bad-input", game: id, fault: position });
  if (game.outcome(position.value)) return refuse({ reason: "position-over" });
  return accept({ game: id, options: options.value, position: game.formatPosition(position.value) });
}
