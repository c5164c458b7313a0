import { GlobalFonts } from "@napi-rs/canvas";
import { afterEach, expect, it, vi } from "vitest";

/** Fonts belong to the process, which other files share, and the module registers its own only once. */
async function withBundledFontAlone() {
  GlobalFonts.removeAll();
  vi.resetModules();
  const [fonts, pen] = await Promise.all([
    import("../../src/render/fonts.js"),
    import("../../src/render/pen.js"),
  ]);
  fonts.fontOfSize(1);
  return { ...fonts, ...pen };
}

afterEach(withBundledFontAlone);

it("draws French, German, Spanish, Portuguese and Russian with the bundled font alone", async () => {
  // Any other font is removed first, or it could stand in for a missing letter.
  const { paintSprite } = await withBundledFontAlone();
  const drawn = (letter) => {
    const paint = (pen) => pen.text(letter, 24, 24, { size: 30, colour: "ink" });
    return Buffer.from(paintSprite({ key: "", width: 48, height: 48, paint })).toString("base64");
  };
  const missing = [drawn(" "), drawn("猫")];
  const small = "àáâãäæçèéêëíîïñóôõöœùúûüÿабвгдеёжзийклмнопрстуфхцчшщъыьэюя";
  const letters = [...small, ...small.toUpperCase(), ..."ßẞ¿¡«»„“’№"];
  expect(letters.filter((letter) => missing.includes(drawn(letter)))).toEqual([]);
  expect(drawn("犬"), "a missing letter is told by its box").toBe(drawn("猫"));
});

it("tells whether the bundled font draws, whatever fonts the machine has", async () => {
  const { checkFont } = await withBundledFontAlone();
  expect(checkFont()).toBe(true);
  GlobalFonts.removeAll();
  expect(checkFont()).toBe(false);
});
