import { CELLS, discsIn } from "../../src/games/reversi/search/bits.js";
import { Board } from "../../src/games/reversi/search/board.js";
import { Endgame } from "../../src/games/reversi/search/endgame.js";
import { DISC, GROUPS, STAGE_SIZE, STAGES } from "../../src/games/reversi/search/patterns.js";
import { learn } from "./learn.js";

const START = discsIn(`${".".repeat(27)}ox......xo`, "x", "o");
/** With this many empty cells left, the solver gives the result. */
const SOLVED = 8;

function mirrorTwins(): Int32Array {
  const twins = Int32Array.from({ length: STAGE_SIZE }, (_, index) => index);
  for (const { cells, mirrored, offset } of GROUPS) {
    const worths = mirrored.map((cell) => 3 ** cells.indexOf(cell));
    for (let reading = 0; reading < 3 ** cells.length; reading++) {
      const digit = (place: number): number => Math.floor(reading / 3 ** place) % 3;
      twins[offset + reading] = worths.reduce((sum, worth, place) => sum + worth * digit(place), offset);
    }
  }
  return Int32Array.from(
    { length: STAGES * STAGE_SIZE },
    (_, index) => index - (index % STAGE_SIZE) + (twins[index % STAGE_SIZE] as number),
  );
}

export function learnReversi(): Int8Array {
  const weights = new Float32Array(STAGES * STAGE_SIZE);
  const board = new Board(weights);
  const endgame = new Endgame(() => 0, 10);
  function result(): number | undefined {
    const goesOn = board.empties > SOLVED && board.result() === undefined;
    const ending = goesOn ? undefined : endgame.solve(board.discs, -CELLS, CELLS, Number.POSITIVE_INFINITY);
    return ending && DISC * ending.lead;
  }
  return learn(
    {
      weights,
      twins: mirrorTwins(),
      board,
      restart: () => board.load(START),
      result,
      worth: (score) => score,
    },
    [
      { games: 100_000, depth: 1, rate: 0.002 },
      { games: 250_000, depth: 1, rate: 0.001 },
      { games: 250_000, depth: 1, rate: 0.0005 },
      { games: 200_000, depth: 1, rate: 0.0002 },
    ],
  );
}
