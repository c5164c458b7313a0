import { existsSync, readFileSync } from "node:fs";

const folder = new URL("../../../shared/data/", import.meta.url);

/** Outside data is not part of the project. Tests that need it use `skipIf(!hasSharedData)`. */
export const hasSharedData = existsSync(folder);

export function readSharedData(name) {
  return readFileSync(new URL(name, folder), "utf8");
}
