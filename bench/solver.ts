import { readParts } from "./flags.js";
import { checkBoards } from "./solver/boards.js";
import { checkProofs } from "./solver/proofs.js";
import { measureSpeed } from "./solver/speed.js";

// Speed comes first, before the exhaustive search has swollen the heap that it measures.
for (const run of readParts("bench:solver", {
  speed: measureSpeed,
  proofs: checkProofs,
  boards: checkBoards,
}))
  run();
