// Learns a game's evaluation from its own play, and writes it where the bot reads it.

import { writeFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { learnCheckers } from "./weights/checkers.js";
import { learnReversi } from "./weights/reversi.js";

const [id] = process.argv.slice(2);
const learn = id === "reversi" ? learnReversi : id === "checkers" ? learnCheckers : undefined;
if (!learn) {
  console.error("Usage: npm run weights -- reversi|checkers");
  process.exit(2);
}
writeFileSync(
  new URL(`../src/games/${id}/search/weights.bin`, import.meta.url),
  deflateSync(learn(), { level: 9 }),
);
