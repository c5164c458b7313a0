import { INDEX_BITS, type Palette, UNUSED_INDEX } from "./palette.js";

// The format is GIF89a (w3.org/Graphics/GIF/spec-gif89a.txt). Canvas's GifEncoder takes only true-colour
// frames and finds a palette for each, while ours are indexed already and share one.

/** A rectangle of palette indexes, laid over the frames before it. `UNUSED_INDEX` lets them show through. */
export interface Patch {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint8Array;
}

const CLEAR_CODE = 1 << INDEX_BITS;
const END_CODE = CLEAR_CODE + 1;
const CODE_LIMIT = 4096;
const BLOCK_LENGTH = 255;

/** The code for a known string and one more index, at `code << INDEX_BITS | index`; 0 where there is none yet. */
const dictionary = new Uint16Array(CODE_LIMIT << INDEX_BITS);

function compressLzw(pixels: Uint8Array): Uint8Array {
  const bytes: number[] = [];
  const entries: number[] = [];
  let pending = 0;
  let pendingBits = 0;
  const write = (code: number): void => {
    pending |= code << pendingBits;
    // Just wide enough for the newest code, which is what the reader expects.
    pendingBits += 32 - Math.clz32(END_CODE + entries.length);
    for (; pendingBits >= 8; pendingBits -= 8, pending >>= 8) bytes.push(pending & 255);
  };
  const forget = (): void => {
    for (const entry of entries.splice(0)) dictionary[entry] = 0;
  };
  const writeAndLearn = (code: number, entry: number): void => {
    write(code);
    if (END_CODE + entries.length + 1 < CODE_LIMIT) dictionary[entry] = END_CODE + entries.push(entry);
    else {
      write(CLEAR_CODE);
      forget();
    }
  };
  write(CLEAR_CODE);
  let code = pixels[0] as number;
  for (let at = 1; at < pixels.length; at++) {
    const entry = (code << INDEX_BITS) | (pixels[at] as number);
    const longer = dictionary[entry] as number;
    if (longer === 0) writeAndLearn(code, entry);
    code = longer === 0 ? (pixels[at] as number) : longer;
  }
  // The reader learns from the last string too, and may widen its codes before it reads the end.
  writeAndLearn(code, code << INDEX_BITS);
  write(END_CODE);
  forget();
  return Uint8Array.from(pendingBits > 0 ? [...bytes, pending] : bytes);
}

function inBlocks(data: Uint8Array): Uint8Array[] {
  const blocks: Uint8Array[] = [];
  for (let at = 0; at < data.length; at += BLOCK_LENGTH) {
    const block = data.subarray(at, at + BLOCK_LENGTH);
    blocks.push(Uint8Array.of(block.length), block);
  }
  return [...blocks, Uint8Array.of(0)];
}

function words(...values: number[]): number[] {
  return values.flatMap((value) => [value & 255, value >> 8]);
}

export function gifFrame({ left, top, width, height, pixels }: Patch, milliseconds: number): Buffer {
  const keptAndSeeThrough = 0b101;
  const control = [
    0x21,
    0xf9,
    4,
    keptAndSeeThrough,
    ...words(Math.round(milliseconds / 10)),
    UNUSED_INDEX,
    0,
  ];
  const descriptor = [0x2c, ...words(left, top, width, height), 0, INDEX_BITS];
  return Buffer.concat([Uint8Array.from([...control, ...descriptor]), ...inBlocks(compressLzw(pixels))]);
}

export function loopingGif(
  width: number,
  height: number,
  frames: readonly Buffer[],
  palette: Palette,
): Buffer {
  const onePalette = 0xf0 | (INDEX_BITS - 1);
  const screen = [...Buffer.from("GIF89a"), ...words(width, height), onePalette, UNUSED_INDEX, 0];
  const loopForEver = [0x21, 0xff, 11, ...Buffer.from("NETSCAPE2.0"), 3, 1, ...words(0), 0];
  const trailer = Uint8Array.of(0x3b);
  return Buffer.concat([
    Uint8Array.from(screen),
    palette.bytes,
    Uint8Array.from(loopForEver),
    ...frames,
    trailer,
  ]);
}
