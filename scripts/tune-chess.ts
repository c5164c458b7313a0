// Fits the weights of the chess evaluation to Gato's own games, and writes them into the engine.
import { writeFileSync } from "node:fs";
import { Search } from "../src/games/chess/engine/search.js";
import { TERMS, type Weights } from "../src/games/chess/engine/terms.js";
import { seededRandom } from "../src/kit/index.js";
import { type Example, exampleOf, fit, UNTUNED } from "./chess/fit.js";
import { selfPlay } from "./chess/self-play.js";

/** The games of each round, which are played with the weights of the round before. */
const ROUNDS = [200, 300, 500, 1000, 2000, 3000, 3500];
const ROUNDS_REMEMBERED = 4;
const FITTING_STEPS = 8000;

function write(weights: Weights): void {
  const lines = TERMS.map((term) => `  ${term}: [${weights[term].join(", ")}],`);
  const source = [
    "// Written by `npm run tune:chess`, from Gato's games against itself.",
    'import type { Weights } from "./terms.js";\n',
    `export const WEIGHTS: Weights = {\n${lines.join("\n")}\n};\n`,
  ];
  writeFileSync(new URL("../src/games/chess/engine/weights.ts", import.meta.url), source.join("\n"));
}

const random = seededRandom(1);
const rounds: Example[][] = [];
let weights = UNTUNED;
for (const games of ROUNDS) {
  const search = new Search(weights);
  const play = (): Example[] => selfPlay(search, random).flatMap((seen) => exampleOf(...seen) ?? []);
  rounds.push(Array.from({ length: games }, play).flat());
  const examples = rounds.slice(-ROUNDS_REMEMBERED).flat();
  weights = fit(examples, FITTING_STEPS, random);
  write(weights);
  const seconds = Math.round(process.cpuUsage().user / 1e6);
  console.log(
    `Round ${rounds.length} of ${ROUNDS.length}: ${examples.length} positions, ${seconds} s of CPU`,
  );
}
