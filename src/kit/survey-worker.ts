import { parentPort, workerData } from "node:worker_threads";
import { gameIn, importPlugin } from "./plugins.js";

const modules = await Promise.all((workerData as string[]).map(importPlugin));
// The first message says only that they have loaded.
parentPort?.postMessage([]);
for (const game of modules.map(gameIn)) {
  try {
    parentPort?.postMessage([game.id, game.survey?.symbols()]);
  } catch {
    // Rules that throw in a random game are for `gato check` to report. The other games still get their turn.
  }
}
