import { randomBytes } from "node:crypto";
import type { Moment } from "../tables/seating.js";

const ID_BYTES = 9;

/** Its chance is drawn only if it is used, which few actions do. */
export function momentAt(now: number): Moment {
  let bytes: Buffer | undefined;
  const drawn = (): Buffer => (bytes ??= randomBytes(ID_BYTES + 4));
  return {
    now,
    get id() {
      return drawn().toString("base64url", 0, ID_BYTES);
    },
    get seed() {
      return drawn().readUInt32BE(ID_BYTES);
    },
  };
}
