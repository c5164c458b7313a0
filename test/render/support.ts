import { crc32, inflateSync } from "node:zlib";
import { createCanvas, loadImage } from "@napi-rs/canvas";
import { expect } from "vitest";
import { COLOURS, type Colour } from "../../src/kit/colours.js";
import type { Scene } from "../../src/kit/scene.js";
import { compose } from "../../src/render/compose.js";
import { paletteOf } from "../../src/render/palette.js";

export function positionOf(text: string) {
  const [board = "", turn = ""] = text.split(" ");
  return { rows: board.split("/"), turn };
}

/** Red, green, blue and alpha, as Skia's own decoders read the file. */
export async function decode(file: Buffer) {
  const image = await loadImage(file);
  const context = createCanvas(image.width, image.height).getContext("2d");
  context.drawImage(image, 0, 0);
  return Buffer.from(context.getImageData(0, 0, image.width, image.height).data);
}

/** The scene composed in one piece, with no encoder, as 0xRRGGBB a pixel. */
export function pixelsOf({ backdrop, stamps }: Scene, theme?: string) {
  const { width, height } = backdrop;
  const scanlines = compose({ palette: paletteOf(theme), backdrop, stamps, top: 0, bottom: height });
  const palette = Buffer.from(paletteOf(theme).bytes);
  const colours = Array.from({ length: palette.length / 3 }, (_, index) => palette.readUIntBE(index * 3, 3));
  const pixels = new Int32Array(width * height);
  for (let at = 0; at < pixels.length; at++) pixels[at] = colours[scanlines[at + Math.floor(at / width) + 1]];
  return pixels;
}

export function rgbaOf(scene: Scene, theme?: string) {
  const pixels = pixelsOf(scene, theme);
  const bytes = Buffer.alloc(pixels.length * 4);
  for (let at = 0; at < pixels.length; at++) bytes.writeInt32BE((pixels[at] << 8) | 255, at * 4);
  return bytes;
}

export function countOf(scene: Scene, colour: Colour) {
  return pixelsOf(scene).filter((pixel) => pixel === COLOURS[colour]).length;
}

/** How many pixels differ plainly in brightness, and so differ without colour too. */
export function greyDifference(one: Scene, other: Scene) {
  const brightness = (rgb: number) => 0.3 * (rgb >> 16) + 0.59 * ((rgb >> 8) & 255) + 0.11 * (rgb & 255);
  const others = pixelsOf(other);
  return pixelsOf(one).filter((pixel, at) => Math.abs(brightness(pixel) - brightness(others[at])) > 40)
    .length;
}

/** Checks every chunk's CRC; inflating checks the Adler-32. Skia forgives both, but other readers do not. */
export function scanlinesIn(png: Buffer) {
  const data = [];
  for (let at = 8; at < png.length; at += png.readUInt32BE(at) + 12) {
    const end = at + 8 + png.readUInt32BE(at);
    expect(png.readUInt32BE(end)).toBe(crc32(png.subarray(at + 4, end)));
    if (png.toString("latin1", at + 4, at + 8) === "IDAT") data.push(png.subarray(at + 8, end));
  }
  return inflateSync(Buffer.concat(data));
}
