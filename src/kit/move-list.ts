import type { Move, Position } from "../engine/game.js";
import { present } from "../engine/result.js";
import type { PlayableGame } from "./view.js";
import type { Words } from "./words.js";

/** The number of the move to be played in `position`, which `played` moves have led to. */
export function moveNumber({ view }: PlayableGame, position: Position, played: number): number {
  return view.moveNumber?.(position) ?? played + 1;
}

/**
 * Moves as people read them, an item for each number: `3. b2`, or `12… Nc6` and `13. Nf3 e5`. `positions` are
 * those before each of `moves`, which follow `played` earlier ones. `words` are the game's.
 */
export function moveList(
  game: PlayableGame,
  positions: readonly Position[],
  moves: readonly Move[],
  words: Words,
  played = 0,
): string[] {
  const items = new Map<number, string>();
  moves.forEach((move, index) => {
    const position = present(positions[index], "a position for each move");
    const number = moveNumber(game, position, played + index);
    const isReply = game.view.moveNumber !== undefined && position.turn !== game.sides[0];
    const start = items.get(number) ?? `${number}${isReply ? "…" : "."}`;
    items.set(number, `${start} ${game.view.showMove(position, move, words)}`);
  });
  return [...items.values()];
}
