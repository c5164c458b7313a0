import type { Game, Level, Move, Position } from "../../src/engine/game.js";
import { pick, pickBest, seededRandom } from "../../src/engine/random.js";
import { chooseMove } from "../../src/engine/search.js";

export interface Player {
  readonly name: string;
  choose(game: Game, position: Position, seed: number): Move;
}

export function botAt(level: Level): Player {
  return { name: level, choose: (game, position, seed) => chooseMove(game, position, { level, seed }) };
}

export const randomPlayer: Player = {
  name: "random",
  choose: (game, position, seed) => pick(game.moves(position), seededRandom(seed)),
};

/** More than any number of replies. */
const WIN = 1e6;

function twoPlyScore(game: Game, position: Position, move: Move): number {
  const next = game.play(position, move);
  const outcome = game.outcome(next);
  if (outcome?.winner) return outcome.winner === position.turn ? WIN : -WIN;
  // A draw leaves no replies either, but ranks below every move that plays on safely.
  if (outcome) return -WIN / 2;
  const replies = game.moves(next);
  const loses = replies.some((reply) => game.outcome(game.play(next, reply))?.winner === next.turn);
  return loses ? -WIN : -replies.length;
}

/**
 * Looks at its move and the reply, and knows nothing about any one game. It wins if it can, does not let the
 * opponent win at once, and otherwise leaves the opponent the fewest moves.
 */
export const twoPlyPlayer: Player = {
  name: "two-ply",
  choose: (game, position, seed) =>
    pickBest(game.moves(position), (move) => twoPlyScore(game, position, move), seededRandom(seed)),
};
