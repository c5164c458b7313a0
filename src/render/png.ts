import { constants, crc32, deflateRawSync } from "node:zlib";
import { paletteOf } from "./palette.js";

/** Some rows of a PNG, compressed with no reference to the others, so that it fits any picture as wide. */
export interface Strip {
  /** A whole IDAT chunk. */
  readonly chunk: Buffer;
  /** The length and Adler-32 checksum of the scanlines in it. */
  readonly length: number;
  readonly checksum: number;
}

const ADLER_MODULUS = 65521;
/** Few enough bytes that the checksum's sums stay below 2³¹. */
const ADLER_STRETCH = 3800;

function chunkOf(type: string, data: Uint8Array): Buffer {
  // Not from Buffer's shared pool, where one kept chunk would hold on to a whole slab.
  const chunk = Buffer.allocUnsafeSlow(data.length + 12);
  chunk.writeUInt32BE(data.length, 0);
  chunk.write(type, 4, "latin1");
  chunk.set(data, 8);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), data.length + 8);
  return chunk;
}

/** RFC 1950, section 8.2, four bytes at a time. node:zlib gives it only for a stream of its own. */
function adler32(bytes: Uint8Array): number {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let low = 1;
  let high = 0;
  for (let at = 0; at < bytes.length; ) {
    const end = Math.min(bytes.length, at + ADLER_STRETCH);
    for (; at + 4 <= end; at += 4) {
      const word = view.getInt32(at, true);
      const even = word & 0x00ff00ff;
      const odd = (word >> 8) & 0x00ff00ff;
      // The upper half of each product is a sum of the bytes: weighted 4, 3, 2 and 1, and then plain.
      high = (high + (low << 2) + ((Math.imul(even, 0x00040002) + Math.imul(odd, 0x00030001)) >> 16)) | 0;
      low = (low + (Math.imul(even + odd, 0x00010001) >> 16)) | 0;
    }
    for (; at < end; at++) {
      low += view.getUint8(at);
      high += low;
    }
    low %= ADLER_MODULUS;
    high %= ADLER_MODULUS;
  }
  return high * 65536 + low;
}

function joinedChecksum(strips: readonly Strip[]): number {
  let low = 1;
  let high = 0;
  for (const { length, checksum } of strips) {
    // A strip's own sums started from 1 rather than from `low`, once for each of its bytes.
    const lead = low + ADLER_MODULUS - 1;
    high = (high + (checksum >>> 16) + length * lead) % ADLER_MODULUS;
    low = (lead + (checksum & 0xffff)) % ADLER_MODULUS;
  }
  return high * 65536 + low;
}

/** A sync flush ends on a whole byte and leaves the stream open, so any other strip can follow. */
const DEFLATE = { level: 2, memLevel: 5, finishFlush: constants.Z_SYNC_FLUSH };

export function stripOf(scanlines: Uint8Array): Strip {
  const chunk = chunkOf("IDAT", deflateRawSync(scanlines, DEFLATE));
  return { chunk, length: scanlines.length, checksum: adler32(scanlines) };
}

const SIGNATURE = Buffer.from("\x89PNG\r\n\x1a\n", "latin1");
const EIGHT_BIT_INDEXED = [8, 3, 0, 0, 0];
const ZLIB_HEADER = [0x78, 0x5e];
const EMPTY_LAST_BLOCK = [0x03, 0x00];
const OPENING = chunkOf("IDAT", Uint8Array.from(ZLIB_HEADER));
const END = chunkOf("IEND", new Uint8Array());

export function joinStrips(
  width: number,
  height: number,
  strips: readonly Strip[],
  palette = paletteOf(),
): Buffer {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, ...EIGHT_BIT_INDEXED]);
  header.writeUInt32BE(width, 0);
  header.writeUInt32BE(height, 4);
  const closing = Buffer.from([...EMPTY_LAST_BLOCK, 0, 0, 0, 0]);
  closing.writeUInt32BE(joinedChecksum(strips), EMPTY_LAST_BLOCK.length);
  const rows = strips.map(({ chunk }) => chunk);
  return Buffer.concat([
    SIGNATURE,
    chunkOf("IHDR", header),
    chunkOf("PLTE", palette.bytes),
    OPENING,
    ...rows,
    chunkOf("IDAT", closing),
    END,
  ]);
}
