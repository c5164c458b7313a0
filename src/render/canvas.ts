import { createRequire } from "node:module";
import type * as Canvas from "@napi-rs/canvas";

let library: typeof Canvas | undefined;

/** Loaded for the first picture, as it takes some 17 MB that a bot with no match yet can do without. */
export function canvas(): typeof Canvas {
  library ??= createRequire(import.meta.url)("@napi-rs/canvas") as typeof Canvas;
  return library;
}
