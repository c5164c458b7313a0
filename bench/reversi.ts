import { seededRandom } from "../src/engine/random.js";
import { boardOf, MASTER_NODES, masterMove } from "../src/games/reversi/bot.js";
import { reversi } from "../src/games/reversi/index.js";
import type { ReversiPosition } from "../src/games/reversi/rules.js";
import { twoPlyPlayer } from "./arena/players.js";
import { checkCounts } from "./deep/counts.js";
import { type Request, runParts } from "./deep/flags.js";
import { type Contender, level, measure, measureLevels, type Series, timeMaster } from "./deep/series.js";
import { measureEndgames } from "./reversi/endgames.js";
import { withRhino } from "./reversi/rhino.js";

function seriesOf({ matches, seed }: Request): Series {
  return { game: reversi, matches, seed, openingMoves: 8 };
}

function master({ share }: Request): Contender {
  return {
    name: "master",
    choose: (position, seed) =>
      masterMove(position as ReversiPosition, share * MASTER_NODES, seededRandom(seed)),
  };
}

function againstRhino(rhinoLevel: number, target: number): (request: Request) => Promise<void> {
  return (request) =>
    withRhino(rhinoLevel, (rhino) => measure(seriesOf(request), [master(request), rhino], target));
}

const twoPly: Contender = {
  name: "two-ply",
  choose: (position, seed) => twoPlyPlayer.choose(reversi, position, seed),
};

await runParts(
  "bench:reversi",
  ["obf", "FILE   the problems for the part endgames, such as Edax's fforum-1-19.obf"],
  {
    rules: () => checkCounts(boardOf(reversi.setup()), [4, 12, 56, 244, 1396, 8200, 55_092, 390_216]),
    endgames: ({ own }) => (own ? measureEndgames(own) : console.log("  Skipped: name a file with --obf.")),
    time: (request) => timeMaster({ ...seriesOf(request), matches: 2 }),
    levels: (request) => measureLevels(seriesOf(request), twoPly),
    hard: (request) => measure(seriesOf(request), [master(request), level(reversi, "hard")], 0.75),
    "rhino-3": againstRhino(3, 0.75),
    "rhino-5": againstRhino(5, 0.5),
  },
);
