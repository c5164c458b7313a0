import type { Scene } from "../kit/scene.js";
import { compose } from "./compose.js";
import { gifFrame, loopingGif, type Patch } from "./gif.js";
import { paletteOf, UNUSED_INDEX } from "./palette.js";

/** Safely under Discord's least upload limit. */
const MAX_BYTES = 8_000_000;

/** In milliseconds. Long matches play faster, to last about `WHOLE_MATCH`. */
const SLOWEST_MOVE = 800;
const FASTEST_MOVE = 200;
const WHOLE_MATCH = 40_000;
const LAST_FRAME = 4000;

/** The smallest patch that turns one picture's scanlines into the next one's. */
function patchBetween(before: Uint8Array, after: Uint8Array, stride: number): Patch {
  const changes = new Uint8Array(after.length).fill(UNUSED_INDEX);
  let [left, right, top, bottom] = [stride, 0, -1, 0];
  for (let row = 0, start = 0; start < after.length; row++, start += stride) {
    const end = start + stride;
    if (Buffer.compare(before.subarray(start, end), after.subarray(start, end)) === 0) continue;
    if (top < 0) top = row;
    bottom = row + 1;
    for (let at = start + 1; at < end; at++) {
      if (before[at] === after[at]) continue;
      changes[at] = after[at] as number;
      left = Math.min(left, at - start - 1);
      right = Math.max(right, at - start);
    }
  }
  if (top < 0) return { left: 0, top: 0, width: 1, height: 1, pixels: Uint8Array.of(UNUSED_INDEX) };
  const width = right - left;
  const pixels = new Uint8Array(width * (bottom - top));
  for (let row = top; row < bottom; row++) {
    const start = row * stride + 1 + left;
    pixels.set(changes.subarray(start, start + width), (row - top) * width);
  }
  return { left, top, width, height: bottom - top, pixels };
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
  const pace = Math.max(FASTEST_MOVE, Math.min(SLOWEST_MOVE, WHOLE_MATCH / scenes.length));
  let before: Uint8Array = new Uint8Array((width + 1) * height).fill(UNUSED_INDEX);
  const frames = scenes.map(({ backdrop, stamps }, index) => {
    const after = compose({ palette, backdrop, stamps, top: 0, bottom: height });
    const patch = patchBetween(before, after, width + 1);
    before = after;
    return gifFrame(patch, index === scenes.length - 1 ? LAST_FRAME : pace);
  });
  const gif = loopingGif(width, height, frames, palette);
  if (gif.length <= maxBytes || scenes.length === 1) return gif;
  return renderGif(
    scenes.filter((_, index) => (scenes.length - index) % 2 === 1),
    theme,
    maxBytes,
  );
}
