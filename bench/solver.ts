import { checkBoards } from "./solver/boards.js";
import { checkProofs } from "./solver/proofs.js";
import { measureSpeed } from "./solver/speed.js";

/** Speed comes first, before the exhaustive search has swollen the heap that it measures. */
const PARTS = new Map([
  ["speed", measureSpeed],
  ["proofs", checkProofs],
  ["boards", checkBoards],
]);

const asked = process.argv.slice(2);
if (asked.some((name) => !PARTS.has(name))) {
  console.error(
    `Usage: npm run bench:solver -- [${[...PARTS.keys()].join("] [")}]\nWith no part named, all run.`,
  );
  process.exit(asked.includes("--help") ? 0 : 2);
}
for (const [name, run] of PARTS) if (asked.length === 0 || asked.includes(name)) run();
