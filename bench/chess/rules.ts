import { Board } from "../../src/games/chess/engine/board.js";
import { perft } from "../../src/games/chess/engine/moves.js";
import { START } from "../../src/games/chess/fen.js";
import { chess } from "../../src/games/chess/index.js";
import { seededRandom } from "../../src/kit/index.js";
import { check, count, quantile, seeds, timed } from "../report.js";
import { atRandom, lineFrom, type Plan, playOut, positionOf } from "./players.js";
import { Stockfish } from "./stockfish.js";

const KNOWN = [
  [START, [20, 400, 8902, 197_281, 4_865_609]],
  ["r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", [48, 2039, 97_862, 4_085_603]],
] as const;
const POSITIONS = 1000;

const countFrom = (fen: string, depth: number): number => perft(new Board().load(positionOf(fen)), depth);

/** Gato's rate as a share of Stockfish's, which counts one move deeper so that its time can be measured. */
async function speedShare(stockfish: Stockfish): Promise<number> {
  let [ours, ourTime, theirs] = [0, 0, 0];
  const before = stockfish.milliseconds;
  for (const [fen, { length }] of KNOWN) {
    const { value, milliseconds } = timed(() => countFrom(fen, length));
    ours += value;
    ourTime += milliseconds;
    theirs += await stockfish.perft(fen, length + 1);
  }
  const [ourRate, theirRate] = [ours / ourTime, theirs / (stockfish.milliseconds - before)];
  console.log(
    `  Millions a second of CPU: Gato ${(ourRate / 1000).toFixed(1)}, Stockfish ${(theirRate / 1000).toFixed(0)}`,
  );
  return ourRate / theirRate;
}

export async function measureRules({ seed }: Plan): Promise<void> {
  console.log("Counts of move sequences");
  check(
    "the known counts",
    KNOWN.every(([fen, counts]) => counts.every((known, index) => countFrom(fen, index + 1) === known)),
  );
  const stockfish = await Stockfish.open();
  const random = seededRandom(seed);
  let agreed = 0;
  for (const _ of seeds(POSITIONS)) {
    const { position } = await playOut(
      lineFrom(chess.setup()),
      atRandom(random),
      atRandom(random),
      150 * random(),
    );
    const fen = chess.formatPosition(position);
    if (countFrom(fen, 3) === (await stockfish.perft(fen, 3))) agreed++;
    else console.log(`  They differ on ${fen}`);
  }
  check(
    `Stockfish agrees on ${count(agreed)} of ${count(POSITIONS)} positions of random games`,
    agreed === POSITIONS,
  );
  const share = quantile(
    [await speedShare(stockfish), await speedShare(stockfish), await speedShare(stockfish)],
    0.5,
  );
  check(`a twentieth of Stockfish's rate (the median is 1/${(1 / share).toFixed(1)})`, share >= 1 / 20);
  stockfish.close();
}
