import { LEVELS } from "../../src/engine/game.js";
import type { Duel } from "./duel.js";
import { botAt, randomPlayer, twoPlyPlayer } from "./players.js";
import { formatEstimate, lossesOf, scoreOf, type Tally } from "./tally.js";

export interface Target extends Duel {
  isMet(tally: Tally): boolean;
  describe(tally: Tally): string;
}

/** A clear win: the whole interval of the score lies above one half. */
function beats(duel: Duel): Target {
  return { ...duel, isMet: (tally) => scoreOf(tally).low > 1 / 2, describe: () => "interval above 50%" };
}

function losesAtLeast(share: number, duel: Duel): Target {
  return {
    ...duel,
    isMet: (tally) => lossesOf(tally).share >= share,
    describe: (tally) => `loses ${Math.round(100 * share)}% or more: ${formatEstimate(lossesOf(tally))}`,
  };
}

/** The ladder of levels, from the bottom. */
export function targetsFor(gameId: string): Target[] {
  // So many games of tic-tac-toe fill the board that even a careless player often escapes with a draw.
  const easyLosses = gameId === "tic-tac-toe" ? 1 / 3 : 1 / 2;
  const ladder = LEVELS.map(botAt);
  return [
    losesAtLeast(easyLosses, { player: botAt("easy"), opponent: twoPlyPlayer }),
    ...ladder.map((player, rung) => beats({ player, opponent: ladder[rung - 1] ?? randomPlayer })),
  ];
}
