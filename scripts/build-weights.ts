// Makes a file that a bot reads: an evaluation learned from its own play, or the solved endings of kings.

import { writeFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { learnCheckers } from "./weights/checkers.js";
import { solveKings } from "./weights/kings.js";
import { learnReversi } from "./weights/reversi.js";

const FILES = new Map<string | undefined, [path: string, make: () => Int8Array]>([
  ["reversi", ["reversi/search/weights.bin", learnReversi]],
  ["checkers", ["checkers/search/weights.bin", learnCheckers]],
  ["kings", ["checkers/search/kings.bin", solveKings]],
]);

const [path, make] = FILES.get(process.argv[2]) ?? [];
if (!make) {
  console.error(`Usage: npm run weights -- ${[...FILES.keys()].join("|")}`);
  process.exit(2);
}
writeFileSync(new URL(`../src/games/${path}`, import.meta.url), deflateSync(make(), { level: 9 }));
