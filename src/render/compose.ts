import { LRUCache } from "lru-cache";
import type { Sprite, Stamp } from "../kit/scene.js";
import type { Palette } from "./palette.js";
import { paintSprite } from "./pen.js";

/** Rows `top` up to `bottom` of a picture, with the stamps that reach into them. */
export interface Band {
  readonly palette: Palette;
  readonly backdrop: Sprite;
  readonly stamps: readonly Stamp[];
  readonly top: number;
  readonly bottom: number;
}

/** A painted sprite as runs of equal pixels, the clear ones left out. */
interface Runs {
  /** First column, column after the last, and paint: a palette index, or 0xRRGGBBAA if it is see-through. */
  readonly runs: Int32Array;
  /** Where each row starts in `runs`, and where the last one ends. */
  readonly rowStarts: Int32Array;
}

const MEGABYTE = 2 ** 20;
/** Fainter pixels count as clear, and those as near to opaque as opaque. */
const FAINT = 16;

const sprites = new LRUCache<string, Runs>({
  max: 4096,
  maxSize: 8 * MEGABYTE,
  sizeCalculation: ({ runs, rowStarts }) => runs.byteLength + rowStarts.byteLength,
});

const backdrops = new LRUCache<string, Uint8Array>({
  maxSize: 8 * MEGABYTE,
  sizeCalculation: (scanlines) => scanlines.byteLength,
});

/** An opaque paint is its index shifted past an alpha of 0, which no see-through paint has. */
function paintOf(rgba: number, palette: Palette): number {
  const alpha = rgba & 255;
  if (alpha < FAINT) return 0;
  return alpha > 255 - FAINT
    ? palette.nearest(rgba >>> 24, (rgba >> 16) & 255, (rgba >> 8) & 255) << 8
    : rgba;
}

function paintRuns(sprite: Sprite, palette: Palette): Runs {
  const { width, height } = sprite;
  const bytes = paintSprite(sprite, palette.theme);
  const pixels = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const runs: number[] = [];
  const rowStarts = new Int32Array(height + 1);
  for (let row = 0; row < height; row++) {
    for (let start = 0, end = 1; start < width; start = end++) {
      const rgba = pixels.getInt32((row * width + start) * 4);
      while (end < width && pixels.getInt32((row * width + end) * 4) === rgba) end++;
      const paint = paintOf(rgba, palette);
      const goesOn =
        runs.length > (rowStarts[row] as number) && runs.at(-2) === start && runs.at(-1) === paint;
      if (goesOn) runs[runs.length - 2] = end;
      else if (paint !== 0) runs.push(start, end, paint);
    }
    rowStarts[row + 1] = runs.length;
  }
  return { runs: Int32Array.from(runs), rowStarts };
}

function lay(scanlines: Uint8Array, band: Band, { x, y, sprite }: Stamp, { runs, rowStarts }: Runs): void {
  const { palette, top } = band;
  const { width } = band.backdrop;
  const lastRow = Math.min(sprite.height, band.bottom - y);
  for (let row = Math.max(0, top - y); row < lastRow; row++) {
    const origin = (y + row - top) * (width + 1) + 1;
    const rowEnd = rowStarts[row + 1] as number;
    for (let run = rowStarts[row] as number; run < rowEnd; run += 3) {
      const start = origin + Math.max(0, x + (runs[run] as number));
      const end = origin + Math.min(width, x + (runs[run + 1] as number));
      const paint = runs[run + 2] as number;
      if (paint & 255)
        for (let at = start; at < end; at++) scanlines[at] = palette.blend(paint, scanlines[at] as number);
      else for (let at = start; at < end; at++) scanlines[at] = paint >> 8;
    }
  }
}

function runsOf(sprite: Sprite, palette: Palette): Runs {
  const key = `${palette.theme} ${sprite.key}`;
  const known = sprites.get(key);
  if (known) return known;
  const runs = paintRuns(sprite, palette);
  sprites.set(key, runs);
  return runs;
}

function scanlinesOf({ backdrop, palette }: Band): Uint8Array {
  const key = `${palette.theme} ${backdrop.key}`;
  const known = backdrops.get(key);
  if (known) return known;
  const scanlines = new Uint8Array((backdrop.width + 1) * backdrop.height);
  const whole = { palette, backdrop, stamps: [], top: 0, bottom: backdrop.height };
  lay(scanlines, whole, { sprite: backdrop, x: 0, y: 0 }, paintRuns(backdrop, palette));
  backdrops.set(key, scanlines);
  return scanlines;
}

export function lengthOf({ backdrop, top, bottom }: Band): number {
  return (backdrop.width + 1) * (bottom - top);
}

/** The band as a PNG holds it: each row is a 0 (for "no filter") and then a palette index a pixel. */
export function compose(band: Band, room = new Uint8Array(lengthOf(band))): Uint8Array {
  const stride = band.backdrop.width + 1;
  const scanlines = room.subarray(0, lengthOf(band));
  scanlines.set(scanlinesOf(band).subarray(band.top * stride, band.bottom * stride));
  for (const stamp of band.stamps) lay(scanlines, band, stamp, runsOf(stamp.sprite, band.palette));
  return scanlines;
}

export function forgetSprites(): void {
  sprites.clear();
  backdrops.clear();
}
