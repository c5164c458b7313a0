import type { Level, Position } from "../../engine/game.js";
import { seededRandom } from "../../engine/random.js";
import { chooseMove, solve } from "../../engine/search.js";
import { type Check, demand, inEach, type Trial } from "./trial.js";

/** One for each side, where a search is quickest. */
function lastTurns({ matches }: Trial): readonly Position[] {
  return matches[0]?.slice(-3, -1) ?? [];
}

export function levelCheck(level: Level): Check {
  return {
    promise: `The level ${level} plays a legal move on either side, the same for the same seed`,
    searches: true,
    run: (trial) =>
      inEach(lastTurns(trial), (position) => {
        const [move, again] = [1, 2].map(() => chooseMove(trial.game, position, { level, seed: 5 }));
        demand(
          move && trial.game.moves(position).includes(move),
          `The bot chose ${move}, which is not a legal move.`,
        );
        demand(
          move === again,
          `The bot chose ${move}, then ${again}. Draw lots with the "random" that it is given.`,
        );
      }),
  };
}

export const HINT_CHECK: Check = {
  promise: "Hints name legal moves, and a proof still holds after its move",
  searches: true,
  run: (trial) =>
    inEach(lastTurns(trial), (position) => {
      const { game } = trial;
      const legal = game.moves(position);
      demand(
        legal.includes(game.bot.quickMove(position, seededRandom(5))),
        "quickMove() gave an illegal move.",
      );
      const solution = solve(game, position);
      const move = solution.solved ? solution.move : (game.bot.guess?.(position).move ?? legal[0]);
      demand(move && legal.includes(move), `The hint is ${move}, which is not a legal move.`);
      if (!solution.solved) return;
      const after = solve(game, game.play(position, move));
      demand(
        !after.solved || after.winner === solution.winner,
        `solve() names one winner before its own move ${move}, and another after it.`,
      );
    }),
};
