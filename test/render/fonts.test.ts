import { GlobalFonts } from "@napi-rs/canvas";
import { expect, it } from "vitest";
import { checkFont } from "../../src/render/fonts.js";
import { paintSprite } from "../../src/render/pen.js";

it("draws French, German, Spanish, Portuguese and Russian with the bundled font alone", () => {
  // Any other font is removed first, or it could stand in for a missing letter.
  GlobalFonts.removeAll();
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

it("tells whether the bundled font draws, whatever fonts the machine has", () => {
  expect(checkFont()).toBe(true);
  GlobalFonts.removeAll();
  expect(checkFont()).toBe(false);
});
