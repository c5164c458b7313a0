import { GlobalFonts } from "@napi-rs/canvas";
import { expect, it } from "vitest";
import { checkFont } from "../../src/render/fonts.js";

it("tells whether the bundled font draws, whatever fonts the machine has", () => {
  expect(checkFont()).toBe(true);
  GlobalFonts.removeAll();
  expect(checkFont()).toBe(false);
});
