import { createRequire } from "node:module";
import type { Scene } from "../kit/scene.js";
import { compose } from "./compose.js";
import { INDEX_BITS, paletteOf, UNUSED_INDEX } from "./palette.js";

/** The part of gifenc that is used. It ships no types, and Node cannot see its exports from ESM. */
interface GifEncoder {
  writeFrame(indexes: Uint8Array, width: number, height: number, options: object): void;
  finish(): void;
  bytesView(): Uint8Array;
}
const { GIFEncoder }: { GIFEncoder(): GifEncoder } = createRequire(import.meta.url)("gifenc");

/** Safely under Discord's least upload limit. */
const MAX_BYTES = 8_000_000;

/** In milliseconds. Long matches play faster, to last about `WHOLE_MATCH`. */
const SLOWEST_MOVE = 800;
const FASTEST_MOVE = 200;
const WHOLE_MATCH = 40_000;
const LAST_FRAME = 4000;

/** Each frame stays (disposal 1) and shows through the next one's `UNUSED_INDEX`. */
const LAID_OVER = { dispose: 1, transparent: true, transparentIndex: UNUSED_INDEX, colorDepth: INDEX_BITS };

/** The pixels that differ between two pictures' scanlines, with `UNUSED_INDEX` for the others. */
function changesBetween(before: Uint8Array, after: Uint8Array, width: number, height: number): Uint8Array {
  const changes = new Uint8Array(width * height).fill(UNUSED_INDEX);
  for (let row = 0; row < height; row++) {
    const start = row * (width + 1) + 1;
    const end = start + width;
    if (Buffer.compare(before.subarray(start, end), after.subarray(start, end)) === 0) continue;
    for (let at = start; at < end; at++) {
      if (before[at] !== after[at]) changes[at - row - 1] = after[at] as number;
    }
  }
  return changes;
}

/**
 * A looping GIF that rests on its last frame. The scenes must be of one size. Should it outgrow `maxBytes`,
 * every other frame is left out until it fits, but never the last.
 */
export function renderGif(scenes: readonly Scene[], theme?: string, maxBytes = MAX_BYTES): Buffer {
  const [first] = scenes;
  if (!first) throw new RangeError("An animation needs at least one scene.");
  const { width, height } = first.backdrop;
  if (scenes.some(({ backdrop }) => backdrop.width !== width || backdrop.height !== height)) {
    throw new RangeError("The scenes of an animation must all be of one size.");
  }
  const palette = paletteOf(theme);
  const colours = Array.from({ length: 1 << INDEX_BITS }, (_, index) =>
    palette.bytes.subarray(index * 3, index * 3 + 3),
  );
  const pace = Math.max(FASTEST_MOVE, Math.min(SLOWEST_MOVE, WHOLE_MATCH / scenes.length));
  const encoder = GIFEncoder();
  let before: Uint8Array = new Uint8Array((width + 1) * height).fill(UNUSED_INDEX);
  scenes.forEach(({ backdrop, stamps }, index) => {
    const after = compose({ palette, backdrop, stamps, top: 0, bottom: height });
    encoder.writeFrame(changesBetween(before, after, width, height), width, height, {
      ...LAID_OVER,
      delay: index === scenes.length - 1 ? LAST_FRAME : pace,
      // The first frame's colours serve them all.
      palette: index === 0 ? colours : null,
    });
    before = after;
  });
  encoder.finish();
  const gif = Buffer.from(encoder.bytesView());
  if (gif.length <= maxBytes || scenes.length === 1) return gif;
  return renderGif(
    scenes.filter((_, index) => (scenes.length - index) % 2 === 1),
    theme,
    maxBytes,
  );
}
