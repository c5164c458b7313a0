import { LRUCache } from "lru-cache";
import type { Scene } from "../kit/scene.js";
import { type Band, compose, forgetSprites, lengthOf } from "./compose.js";
import { type Palette, paletteOf } from "./palette.js";
import { compressNow, compressOffLoop, joinStrips, type Strip } from "./png.js";

/** A picture compresses this many pixels itself, as a trip to the thread pool would take longer. */
const PIXELS_ON_THE_LOOP = 250_000;
/** Those bands are done with at once, so they share one buffer and leave no garbage. */
const scratch = new Uint8Array(PIXELS_ON_THE_LOOP);

/** What the heap holds for a kept band, beside its bytes and its key. */
const ENTRY_BYTES = 300;

function stripCache(megabytes: number): LRUCache<string, Strip> {
  return new LRUCache({
    maxSize: megabytes * 2 ** 20,
    sizeCalculation: ({ chunk }, key) => chunk.length + key.length + ENTRY_BYTES,
  });
}

let strips = stripCache(6);

/** A board shares most bands with its match's last one, which helps only if the cache outlasts a turn. */
export function keepManyPictures(): void {
  strips = stripCache(48);
}

function bandsOf({ backdrop, stamps, cuts }: Scene, palette: Palette): Band[] {
  const bands: Band[] = [];
  let top = 0;
  for (const cut of [...cuts, backdrop.height]) {
    const bottom = Math.min(Math.round(cut), backdrop.height);
    if (bottom <= top) continue;
    const crossing = stamps.filter(({ y, sprite }) => y < bottom && y + sprite.height > top);
    bands.push({ palette, backdrop, stamps: crossing, top, bottom });
    top = bottom;
  }
  return bands;
}

function keyOf({ palette, backdrop, stamps, top, bottom }: Band): string {
  return [
    palette.theme,
    backdrop.key,
    top,
    bottom,
    ...stamps.map(({ sprite, x, y }) => `${x} ${y} ${sprite.key}`),
  ].join("\n");
}

function keep(key: string, strip: Strip): Strip {
  strips.set(key, strip);
  return strip;
}

/** An indexed PNG. Only the bands that no recent picture had are composed and compressed. */
export async function renderPng(scene: Scene, theme?: string): Promise<Buffer> {
  const palette = paletteOf(theme);
  let pixelsCompressed = 0;
  const parts = bandsOf(scene, palette).map(async (band) => {
    const key = keyOf(band);
    const known = strips.get(key);
    if (known) return known;
    pixelsCompressed += lengthOf(band);
    return keep(
      key,
      pixelsCompressed > PIXELS_ON_THE_LOOP
        ? await compressOffLoop(compose(band))
        : compressNow(compose(band, scratch)),
    );
  });
  return joinStrips(scene.backdrop.width, scene.backdrop.height, await Promise.all(parts), palette);
}

/** Empties every cache, for measuring and testing pictures that start from nothing. */
export function forgetPictures(): void {
  strips.clear();
  forgetSprites();
}
