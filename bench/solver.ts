import { readParts } from "./flags.js";
import { checkBoards } from "./solver/boards.js";
import { measurePad } from "./solver/pad.js";
import { checkProofs } from "./solver/proofs.js";
import { measureSpeed } from "./solver/speed.js";

for (const run of readParts("bench:solver", {
  speed: measureSpeed,
  proofs: checkProofs,
  boards: checkBoards,
  pad: measurePad,
}))
  run();
