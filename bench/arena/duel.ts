import type { Game, Outcome } from "../../src/engine/game.js";
import { deriveSeed } from "../../src/engine/random.js";
import type { Player } from "./players.js";
import { type Tally, total } from "./tally.js";

/** From the game's usual opening for this seed. The players are in the order of its `sides`. */
export function playMatch(game: Game, [first, second]: readonly [Player, Player], seed: number): Outcome {
  let position = game.setup(undefined, seed);
  for (let ply = 0; ; ply++) {
    const outcome = game.outcome(position) ?? game.foregoneWin?.(position);
    if (outcome) return outcome;
    const mover = position.turn === game.sides[0] ? first : second;
    position = game.play(position, mover.choose(game, position, deriveSeed(seed, ply)));
  }
}

export interface Duel {
  readonly player: Player;
  readonly opponent: Player;
}

export interface Schedule {
  /** Even: every opening is played from both sides. */
  readonly matches: number;
  readonly seed: number;
  readonly afterMatch?: () => void;
}

/** The player's results on each of the game's `sides`. */
export function playDuel(game: Game, { player, opponent }: Duel, schedule: Schedule): Tally[] {
  return game.sides.map((side) => {
    const players = side === game.sides[0] ? ([player, opponent] as const) : ([opponent, player] as const);
    const results = Array.from({ length: schedule.matches / 2 }, (_, round): Tally => {
      const { winner } = playMatch(game, players, deriveSeed(schedule.seed, round));
      schedule.afterMatch?.();
      const wins = Number(winner === side);
      const draws = Number(winner === null);
      return { wins, draws, losses: 1 - wins - draws };
    });
    return total(results);
  });
}
