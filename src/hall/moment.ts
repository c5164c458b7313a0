import { randomBytes } from "node:crypto";
import type { Moment } from "../tables/seating.js";
import { drawSeed } from "./lots.js";

const ID_BYTES = 9;

/** Its id and seed are drawn only if they are used, which few actions do. */
export function momentAt(now: number): Moment {
  let id: string | undefined;
  let seed: number | undefined;
  return {
    now,
    get id() {
      id ??= randomBytes(ID_BYTES).toString("base64url");
      return id;
    },
    get seed() {
      seed ??= drawSeed();
      return seed;
    },
  };
}
