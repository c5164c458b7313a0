import { promisify } from "node:util";
import { constants, crc32, deflateRaw, deflateRawSync, type ZlibOptions } from "node:zlib";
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

/** A sync flush ends on a whole byte and leaves the stream open, so strips can follow one another. */
const DEFLATE: ZlibOptions = { level: 3, chunkSize: 4096, finishFlush: constants.Z_SYNC_FLUSH };
const deflateInThreadPool = promisify(deflateRaw);

function chunkOf(type: string, data: Uint8Array): Buffer {
  // Not from Buffer's shared pool, where one kept chunk would hold on to a whole slab.
  const chunk = Buffer.allocUnsafeSlow(data.length + 12);
  chunk.writeUInt32BE(data.length, 0);
  chunk.write(type, 4, "latin1");
  chunk.set(data, 8);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), data.length + 8);
  return chunk;
}

/** RFC 1950, section 8.2. node:zlib gives it only for a finished stream. */
function adler32(bytes: Uint8Array): number {
  let low = 1;
  let high = 0;
  for (let at = 0; at < bytes.length; ) {
    for (const end = Math.min(bytes.length, at + ADLER_STRETCH); at < end; at++) {
      low = (low + (bytes[at] as number)) | 0;
      high = (high + low) | 0;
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

function stripOf(scanlines: Uint8Array, compressed: Buffer): Strip {
  return { chunk: chunkOf("IDAT", compressed), length: scanlines.length, checksum: adler32(scanlines) };
}

export function compressNow(scanlines: Uint8Array): Strip {
  return stripOf(scanlines, deflateRawSync(scanlines, DEFLATE));
}

export async function compressOffLoop(scanlines: Uint8Array): Promise<Strip> {
  return stripOf(scanlines, await deflateInThreadPool(scanlines, DEFLATE));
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
