import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fourInARow as game } from "../../src/games/four-in-a-row/index.js";
import { solve } from "../../src/kit/index.js";
import { check, count, printRow, quantile, timed } from "../report.js";
import { readScored, type Scored } from "./positions.js";
import { runRival } from "./rival.js";

const MAX_NODES = 5_000_000;
const LEAST_SOLVED = { L3_R1: 1, L2_R1: 1, L2_R2: 1, L1_R1: 0.98, L1_R2: 0.8 };
/** The sets on which the rival's time is held against ours. It spends microseconds on the others, or hours. */
const RACED = ["L2_R1", "L2_R2", "L1_R2"];
const MOST_TIME = 3;
const REPEATS = 3;

function readSet(folder: string, name: string): Scored[] {
  return readScored(readFileSync(join(folder, `Test_${name}`), "utf8"));
}

export function measureProofs(folder: string): void {
  console.log(`Proofs within ${count(MAX_NODES)} nodes`);
  printRow(["set", "solved", "wrong", "mean nodes", "most nodes"]);
  for (const [name, least] of Object.entries(LEAST_SOLVED)) {
    const results = readSet(folder, name).map(({ position, winner }) => {
      const solution = solve(game, position, { maxNodes: MAX_NODES });
      return { ...solution, isWrong: solution.solved && solution.winner !== winner };
    });
    const solved = results.filter((result) => result.solved).length;
    const wrong = results.filter(({ isWrong }) => isWrong).length;
    const nodes = results.map((result) => result.nodes);
    const mean = Math.round(nodes.reduce((sum, each) => sum + each) / nodes.length);
    printRow([name, `${solved}/${results.length}`, wrong, count(mean), count(Math.max(...nodes))]);
    check(`none wrong, and ${100 * least}% solved`, wrong === 0 && solved >= least * results.length);
  }
}

/** The two take turns. Neither has a limit of nodes, and the rival's start, with no input, is taken off. */
export function raceRival(folder: string, path: string): void {
  console.log(
    `CPU for a win, draw or loss proof, in ms a position: the median of ${REPEATS} runs, and the ratio's range`,
  );
  printRow(["set", "gato", "rival", "ratio"]);
  for (const name of RACED) {
    const set = readSet(folder, name);
    const runs = Array.from({ length: REPEATS }, () => {
      const ours = timed(() => set.map(({ position }) => solve(game, position, { maxNodes: Infinity })));
      const { scores, milliseconds } = runRival(
        path,
        set.map(({ columns }) => columns),
      );
      const agrees = set.every(
        ({ position, winner }, index) =>
          Math.sign(scores[index] ?? Number.NaN) ===
          (winner === null ? 0 : winner === position.turn ? 1 : -1),
      );
      if (!agrees)
        throw new Error(`${path} did not give the proofs of ${name}. Is it Pascal Pons' c4solver?`);
      return { ours: ours.milliseconds, rival: milliseconds - runRival(path, []).milliseconds };
    });
    const each = (who: "ours" | "rival"): string =>
      (
        quantile(
          runs.map((run) => run[who]),
          0.5,
        ) / set.length
      ).toFixed(3);
    const ratios = runs.map(({ ours, rival }) => ours / rival);
    const [least, median, most] = [0, 0.5, 1].map((share) => quantile(ratios, share).toFixed(2));
    printRow([name, each("ours"), each("rival"), `${median} (${least}–${most})`]);
    check(`within ${MOST_TIME} times the rival`, Number(median) > 0 && Number(median) <= MOST_TIME);
  }
}
