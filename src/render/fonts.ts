import { createRequire } from "node:module";
import { canvas } from "./canvas.js";

const FONTS = {
  text: { family: "Gato Inter", file: "@expo-google-fonts/inter/800ExtraBold/Inter_800ExtraBold.ttf" },
  symbols: {
    family: "Gato Symbols",
    file: "@expo-google-fonts/noto-sans-symbols-2/400Regular/NotoSansSymbols2_400Regular.ttf",
  },
} as const;

const registered = new Set<string>();

/** A bundled font as a CSS font. It throws if the font is missing, since canvas would draw blank text. */
export function fontOfSize(size: number, font: keyof typeof FONTS = "text"): string {
  const { family, file } = FONTS[font];
  const { GlobalFonts } = canvas();
  // Fonts belong to the process, so another thread may have registered it.
  const isThere =
    registered.has(family) ||
    GlobalFonts.has(family) ||
    GlobalFonts.registerFromPath(createRequire(import.meta.url).resolve(file), family) !== null;
  if (!isThere) throw new Error(`The font ${file} cannot be read. Run "npm ci" to restore it.`);
  registered.add(family);
  return `${size}px "${family}"`;
}

function pixelsOf(letter: string): Buffer {
  const context = canvas().createCanvas(32, 32).getContext("2d");
  context.font = fontOfSize(24);
  context.fillText(letter, 4, 26);
  return Buffer.from(context.getImageData(0, 0, 32, 32).data);
}

/** Whether the bundled font loads and draws letters, rather than nothing or the same box for each. */
export function checkFont(): boolean {
  try {
    // The family is checked too, since a font of the machine's may have stood in for it.
    return !pixelsOf("G").equals(pixelsOf("ñ")) && canvas().GlobalFonts.has(FONTS.text.family);
  } catch {
    return false;
  }
}
