import { setFlagsFromString } from "node:v8";
import { SECOND } from "../base/time.js";

// V8 sizes itself for the machine, not for the work. These flags are read as the heap grows, so unlike
// its size limits they can be set from inside. They are for the program alone: `attach` sets none.

/**
 * Leave the young generation at its first size, and collect the old one before it has doubled. Code that is not
 * hot stays interpreted, since Sparkplug, the compiler for such code, takes about 9 MB.
 */
const SMALL_HEAP = ["--semi-space-growth-factor=1", "--optimize-for-size", "--no-sparkplug"];
/** Left to itself, V8 would mark a busy bot's whole heap every second or two, to free a tenth of it. */
const LARGE_HEAP = [
  "--semi-space-growth-factor=2",
  "--no-optimize-for-size",
  "--heap-growing-percent=100",
  "--sparkplug",
];

/** The only WebAssembly is two parsers, Node's and undici's. Optimising them leaves 13 MB behind. */
const PLAIN_WASM = ["--no-wasm-dynamic-tiering", "--no-wasm-tier-up"];

/** From here on, the time that a small heap costs matters more than the memory that it saves. */
const BUSY_MATCHES = 50;
/** The smaller holds the last board of each of that many matches. */
const BAND_MEGABYTES = { quiet: 2, busy: 48 };

/** To be called before the heavy packages load, since loading is what makes the heap grow. */
export function spareMemory(): void {
  for (const flag of [...SMALL_HEAP, ...PLAIN_WASM]) setFlagsFromString(flag);
}

export function growWhenBusy(liveMatches: () => number, keepBands: (megabytes: number) => void): void {
  keepBands(BAND_MEGABYTES.quiet);
  const watch = setInterval(() => {
    if (liveMatches() < BUSY_MATCHES) return;
    clearInterval(watch);
    for (const flag of LARGE_HEAP) setFlagsFromString(flag);
    keepBands(BAND_MEGABYTES.busy);
  }, SECOND).unref();
}
