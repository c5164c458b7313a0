import { hash } from "node:crypto";
import { expect } from "vitest";

let [test, drawn] = ["", 0];

/** Takes the place of `src/hall/lots.ts`. Each test draws the same lots in every run, whatever ran before it. */
export function drawSeed() {
  const { currentTestName = "" } = expect.getState();
  if (currentTestName !== test) [test, drawn] = [currentTestName, 0];
  return hash("md5", `${test} ${drawn++}`, "buffer").readUInt32BE();
}
