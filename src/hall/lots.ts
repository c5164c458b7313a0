import { randomInt } from "node:crypto";

/** The seed of a new match, which decides its sides, its deal and the bot's choices. */
export function drawSeed(): number {
  return randomInt(2 ** 32);
}
