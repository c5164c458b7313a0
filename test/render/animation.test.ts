import { expect, it } from "vitest";
import { framesOfMatch, SUBJECTS } from "../../bench/pictures/matches.js";
import { renderGif } from "../../src/render/animation.js";
import { decode, rgbaOf } from "./support.js";

/** Splits a GIF into one-frame GIFs, since canvas decodes only a first frame. */
function split(gif: Buffer) {
  const headerLength = 13 + 3 * (2 << (gif[10] & 7));
  const frames = [];
  let start = headerLength;
  let at = headerLength;
  while (gif[at] !== 0x3b) {
    const isImage = gif[at] === 0x2c;
    expect(isImage || gif[at] === 0x21).toBe(true);
    if (!isImage && gif[at + 1] === 0xf9) start = at;
    at += isImage ? 11 : 2;
    while (gif[at] > 0) at += gif[at] + 1;
    at++;
    if (!isImage) continue;
    const file = Buffer.concat([gif.subarray(0, headerLength), gif.subarray(start, at), Buffer.of(0x3b)]);
    frames.push({
      file,
      milliseconds: gif.readUInt16LE(start + 4) * 10,
      disposal: (gif[start + 3] >> 2) & 7,
    });
  }
  expect(at).toBe(gif.length - 1);
  return frames;
}

async function play(gif: Buffer) {
  const screens = [];
  for (const { file, disposal } of split(gif)) {
    const patch = await decode(file);
    const screen = Buffer.from(screens.at(-1) ?? patch);
    for (let at = 0; at < patch.length; at += 4)
      if (patch[at + 3] > 0) screen.writeInt32BE(patch.readInt32BE(at), at);
    expect(disposal, "left in place").toBe(1);
    screens.push(screen);
  }
  return screens;
}

function scenesOf(id) {
  return framesOfMatch(SUBJECTS[id], 7).map((frame) => SUBJECTS[id].game.view.picture(frame));
}

it.each(Object.keys(SUBJECTS))("plays back every scene of %s exactly", async (id) => {
  const [first, second, third] = scenesOf(id).slice(-3);
  const scenes = [first, second, second, third];
  const screens = await play(renderGif(scenes));
  expect(screens.map((screen, index) => screen.equals(rgbaOf(scenes[index])))).toEqual([
    true,
    true,
    true,
    true,
  ]);
});

it("loops for ever and rests on the last frame", () => {
  const scenes = scenesOf("tic-tac-toe");
  const gif = renderGif(scenes);
  expect(gif.includes(Buffer.from("NETSCAPE2.0\x03\x01\x00\x00", "latin1"))).toBe(true);
  expect(split(gif).map(({ milliseconds }) => milliseconds)).toEqual([
    ...scenes.slice(1).map(() => 800),
    4000,
  ]);
});

it("leaves frames out to fit its limit, but keeps the ending", async () => {
  const scenes = scenesOf("tic-tac-toe");
  const limit = renderGif(scenes).length - 1;
  const gif = renderGif(scenes, undefined, limit);
  const screens = await play(gif);
  expect(gif.length).toBeLessThanOrEqual(limit);
  expect(screens).toHaveLength(Math.ceil(scenes.length / 2));
  expect(screens.at(-1).equals(rgbaOf(scenes.at(-1)))).toBe(true);
});

it("refuses no scenes, and scenes of two sizes", () => {
  expect(() => renderGif([])).toThrow(/at least one/);
  expect(() => renderGif([scenesOf("morris")[0], scenesOf("tic-tac-toe")[0]])).toThrow(/one size/);
});
