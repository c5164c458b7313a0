import { LRUCache } from "lru-cache";
import type { Scene } from "../kit/scene.js";
import { type Band, compose, forgetSprites, lengthOf } from "./compose.js";
import { type Palette, paletteOf } from "./palette.js";
import { joinStrips, type Strip, stripOf } from "./png.js";

/** What the heap holds for a kept band, beside its bytes and its key. */
const ENTRY_BYTES = 300;

function stripCache(megabytes: number): LRUCache<string, Strip> {
  return new LRUCache({
    maxSize: megabytes * 2 ** 20,
    sizeCalculation: ({ chunk }, key) => chunk.length + key.length + ENTRY_BYTES,
  });
}

let strips = stripCache(6);
/** A band is done with at once, so all share one buffer and leave no garbage. */
let scratch = new Uint8Array();

/** A board shares most bands with its match's last one, which helps only if the cache outlasts a turn. */
export function keepBands(megabytes: number): void {
  strips = stripCache(megabytes);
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
  const parts = [palette.theme, backdrop.key, top, bottom];
  for (const { sprite, x, y } of stamps) parts.push(x, y, sprite.key);
  return parts.join("\n");
}

function stripFor(band: Band): Strip {
  const key = keyOf(band);
  const known = strips.get(key);
  if (known) return known;
  if (scratch.length < lengthOf(band)) scratch = new Uint8Array(lengthOf(band));
  const strip = stripOf(compose(band, scratch));
  strips.set(key, strip);
  return strip;
}

/** An indexed PNG. Only the bands that no recent picture had are composed and compressed. */
export async function renderPng(scene: Scene, theme?: string): Promise<Buffer> {
  const palette = paletteOf(theme);
  const { width, height } = scene.backdrop;
  return joinStrips(width, height, bandsOf(scene, palette).map(stripFor), palette);
}

/** Empties every cache, for measuring and testing pictures that start from nothing. */
export function forgetPictures(): void {
  strips.clear();
  forgetSprites();
}
