import { setFlagsFromString } from "node:v8";
import { SECOND } from "../base/time.js";

// V8 sizes itself for the machine, not for the work. These flags are read as the heap grows, so unlike
// its size limits they can be set from inside. They are for the program alone: `attach` sets none.

/** Leave the young generation at its first size, and collect the old one before it has doubled. */
const SMALL_HEAP = ["--semi-space-growth-factor=1", "--optimize-for-size"];
const USUAL_HEAP = ["--semi-space-growth-factor=2", "--no-optimize-for-size"];

/** The only WebAssembly is two parsers, Node's and undici's. Optimising them leaves 13 MB behind. */
const PLAIN_WASM = ["--no-wasm-dynamic-tiering", "--no-wasm-tier-up"];

/** From here on, the time that a small heap costs matters more than the memory that it saves. */
const BUSY_MATCHES = 50;

/** To be called before the heavy packages load, since loading is what makes the heap grow. */
export function spareMemory(): void {
  for (const flag of [...SMALL_HEAP, ...PLAIN_WASM]) setFlagsFromString(flag);
}

export function growWhenBusy(liveMatches: () => number): void {
  const watch = setInterval(() => {
    if (liveMatches() < BUSY_MATCHES) return;
    clearInterval(watch);
    for (const flag of USUAL_HEAP) setFlagsFromString(flag);
  }, SECOND).unref();
}
