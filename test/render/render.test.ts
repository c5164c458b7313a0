import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { framesOfMatch, SUBJECTS } from "../../bench/pictures/matches.js";
import { COLOURS } from "../../src/kit/colours.js";
import type { Pen } from "../../src/kit/scene.js";
import { renderGif } from "../../src/render/animation.js";
import { paintSprite } from "../../src/render/pen.js";
import { forgetPictures, renderPng } from "../../src/render/render.js";
import { THEME_COLOURS, THEMES } from "../../src/render/themes.js";
import { decode, pixelsOf, rgbaOf, scanlinesIn } from "./support.js";

function block(colour, width, height) {
  const paint = (pen: Pen) => pen.box(0, 0, width, height, 0, { fill: colour });
  return { key: `test block ${colour} ${width} ${height}`, width, height, paint };
}

describe.each(Object.entries(SUBJECTS))("%s", (_, subject) => {
  const scenes = framesOfMatch(subject, 3)
    .slice(-6)
    .map((frame) => subject.game.view.picture(frame));

  it("is a sound PNG of the scene's pixels", async () => {
    for (const scene of scenes.slice(-2)) {
      const png = await renderPng(scene);
      expect(scanlinesIn(png).length).toBe((scene.backdrop.width + 1) * scene.backdrop.height);
      expect((await decode(png)).equals(rgbaOf(scene))).toBe(true);
    }
  });

  it("is the same from full caches as from empty ones", async () => {
    const cached = await Promise.all(scenes.map((scene) => renderPng(scene)));
    for (const index of [scenes.length - 1, scenes.length - 2]) {
      forgetPictures();
      expect((await renderPng(scenes[index])).equals(cached[index])).toBe(true);
    }
  });

  it("stays close to what canvas paints in full colour", () => {
    const scene = scenes.at(-1);
    const paint = (pen: Pen) => {
      scene.backdrop.paint(pen);
      for (const { sprite, x, y } of scene.stamps) pen.placed({ x, y }, () => sprite.paint(pen));
    };
    const exact = paintSprite({ ...scene.backdrop, paint });
    const indexed = rgbaOf(scene);
    expect(exact.filter((value, at) => Math.abs(value - indexed[at]) > 48).length).toBeLessThan(20);
  });
});

describe("themes", () => {
  const scene = {
    backdrop: block("paper", 2, 1),
    stamps: [{ sprite: block("red", 1, 1), x: 1, y: 0 }],
    cuts: [],
  };

  it("keeps each theme's pictures apart in the caches", async () => {
    for (const theme of [...THEMES, ...THEMES]) {
      const { paper, red } = THEME_COLOURS[theme];
      for (const file of [await renderPng(scene, theme), renderGif([scene], theme)]) {
        const pixels = await decode(file);
        expect([pixels.readUIntBE(0, 3), pixels.readUIntBE(4, 3)]).toEqual([paper, red]);
      }
    }
  });

  it.each(["sepia", "", "constructor"])("draws the unknown theme %j as the default", async (theme) => {
    expect(await renderPng(scene, theme)).toEqual(await renderPng(scene));
  });

  /** WCAG's ratio, from 1 to 21. */
  function contrast(one, other) {
    const linear = (byte) => (byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4);
    const light = (rgb) =>
      0.05 + 0.2126 * linear(rgb >> 16) + 0.7152 * linear((rgb >> 8) & 255) + 0.0722 * linear(rgb & 255);
    return Math.max(light(one) / light(other), light(other) / light(one));
  }

  it.each([
    ["classic", 4.5],
    ["night", 4.5],
    ["contrast", 7],
  ])("gives all lettering in %s a contrast of %d to 1", (theme, least) => {
    const colours = THEME_COLOURS[theme];
    const pairs = [
      ["mint", "ink"],
      ["gold", "ink"],
      ["tan", "ink"],
      ["cocoa", "paper"],
      ["pine", "sprout"],
    ];
    expect(pairs.filter(([text, ground]) => contrast(colours[text], colours[ground]) < least)).toEqual([]);
  });
});

describe("renderPng", () => {
  it("lays stamps in order and clips them to the picture, wherever it is cut", async () => {
    const stamp = fc.record({
      colour: fc.constantFrom(...Object.keys(COLOURS)),
      x: fc.integer({ min: -12, max: 22 }),
      y: fc.integer({ min: -12, max: 18 }),
    });
    const cuts = fc.array(fc.integer({ min: -2, max: 20 }));
    const property = fc.asyncProperty(fc.array(stamp), cuts, async (squares, cuts) => {
      const stamps = squares.map(({ colour, x, y }) => ({ sprite: block(colour, 10, 10), x, y }));
      const png = await renderPng({ backdrop: block("paper", 20, 16), stamps, cuts });
      const expected = Buffer.alloc(20 * 16 * 4, 255);
      for (let at = 0; at < 20 * 16; at++) {
        const [column, row] = [at % 20, Math.floor(at / 20)];
        const top = squares.findLast(
          ({ x, y }) => column >= x && column < x + 10 && row >= y && row < y + 10,
        );
        expected.writeUIntBE(COLOURS[top?.colour ?? "paper"], at * 4, 3);
      }
      expect(scanlinesIn(png).length).toBe(21 * 16);
      expect((await decode(png)).equals(expected)).toBe(true);
    });
    await fc.assert(property, { seed: 1, numRuns: 100 });
  });

  it("keeps every named colour exact", () => {
    for (const theme of THEMES) {
      for (const [colour, rgb] of Object.entries(THEME_COLOURS[theme])) {
        expect([...pixelsOf({ backdrop: block(colour, 1, 1), stamps: [], cuts: [] }, theme)]).toEqual([rgb]);
      }
    }
  });

  it("rejects when a sprite fails, and keeps nothing of the failure", async () => {
    const sound = block("red", 4, 4);
    const broken = { ...sound, paint: (pen: Pen) => pen.placed({ x: 2 }, () => JSON.parse("{")) };
    const sceneWith = (sprite) => ({
      backdrop: block("paper", 4, 4),
      stamps: [{ sprite, x: 0, y: 0 }],
      cuts: [],
    });
    await expect(renderPng(sceneWith(broken))).rejects.toThrow(SyntaxError);
    expect((await decode(await renderPng(sceneWith(sound)))).readUIntBE(0, 3)).toBe(COLOURS.red);
  });

  it("paints a sprite once, wherever it is stamped", async () => {
    let painted = 0;
    const sprite = { key: "test counted", width: 2, height: 2, paint: () => painted++ };
    const sceneAt = (x) => ({ backdrop: block("paper", 4, 4), stamps: [{ sprite, x, y: 0 }], cuts: [] });
    await renderPng(sceneAt(0));
    expect(painted).toBe(1);
    await renderPng(sceneAt(1));
    expect(painted).toBe(1);
  });
});
