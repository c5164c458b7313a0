import { accept, type Result, refuse } from "../engine/result.js";
import type { PlayableGame } from "../kit/view.js";
import type { Refusal } from "./refusal.js";
import type { Setup } from "./table.js";

/** Checks a game's options (by key) and position text, and puts both in their usual form. */
export function readSetup(
  game: PlayableGame,
  given: Readonly<Record<string, unknown>>,
  positionText: string | undefined,
): Result<Setup, Refusal> {
  const options = game.parseOptions(given);
  if (!options.ok) return refuse({ reason: "bad-input", game, fault: options });
  if (positionText === undefined) return accept({ game, options: options.value });

  const clash = game.options.find((option) => option.shapesBoard && given[option.key] !== undefined);
  if (clash) return refuse({ reason: "position-with-option", option: clash.name });
  const position = game.parsePosition(positionText, options.value);
  if (!position.ok) return refuse({ reason: "bad-input", game, fault: position });
  if (game.outcome(position.value)) return refuse({ reason: "position-over" });
  return accept({ game, options: options.value, position: game.formatPosition(position.value) });
}
