import { constants, deflateRawSync, inflateRawSync } from "node:zlib";
import fc from "fast-check";
import { expect, it } from "vitest";
import { framesOfMatch, SUBJECTS } from "../../bench/pictures/matches.js";
import { seededRandom } from "../../src/engine/random.js";
import { compose } from "../../src/render/compose.js";
import { deflateRows } from "../../src/render/deflate.js";
import { paletteOf } from "../../src/render/palette.js";
import { joinStrips, stripOf } from "../../src/render/png.js";
import { scanlinesIn } from "./support.js";

const inflated = (blocks) => inflateRawSync(blocks, { finishFlush: constants.Z_SYNC_FLUSH });

function noise(length, seed = 1) {
  const random = seededRandom(seed);
  return Buffer.from(Array.from({ length }, () => Math.floor(random() * 256)));
}

it("gives zlib back any rows, and strips may follow one another", () => {
  const run = fc.tuple(fc.uint8Array({ minLength: 1, maxLength: 9 }), fc.nat(600));
  const rows = fc
    .array(run)
    .map((runs) => Buffer.concat(runs.map(([fill, length]) => Buffer.alloc(length, fill))));
  const property = fc.property(fc.array(rows), fc.integer({ min: 1, max: 300 }), (bands, width) => {
    const png = joinStrips(
      width,
      1,
      bands.map((band) => stripOf(band, width)),
    );
    expect(scanlinesIn(png).equals(Buffer.concat(bands))).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

it("has a code for every length, and for the distances at each end of a symbol", () => {
  const lengths = Array.from({ length: 260 }, (_, length) => [300, length]);
  const edges = Array.from({ length: 15 }, (_, power) => [2 << power, 3 << power]).flat();
  const distances = edges.flatMap((edge) => [edge, edge + 1]).map((distance) => [distance, 40]);
  for (const [stride, length] of [...lengths, ...distances]) {
    const rows = Buffer.concat([Buffer.alloc(stride + length, noise(stride)), noise(5, 2)]);
    expect(inflated(deflateRows(rows, stride)).equals(rows)).toBe(true);
  }
});

it("has room, and the right checksum, for the highest bytes and for noise", () => {
  for (const rows of [Buffer.alloc(200_001, 255), noise(300_002).map((byte) => byte | 0xc0)]) {
    expect(scanlinesIn(joinStrips(700, 1, [stripOf(rows, 700)])).equals(rows)).toBe(true);
  }
});

it.each(Object.entries(SUBJECTS))("makes %s at most a third larger than zlib's level 3", (_, subject) => {
  const { backdrop, stamps } = subject.game.view.picture(framesOfMatch(subject, 3).at(-1));
  const rows = compose({ palette: paletteOf(), backdrop, stamps, top: 0, bottom: backdrop.height });
  const theirs = deflateRawSync(rows, { level: 3 }).length;
  expect(deflateRows(rows, backdrop.width + 1).length / theirs).toBeLessThan(4 / 3);
});
