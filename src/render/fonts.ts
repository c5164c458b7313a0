import { createRequire } from "node:module";
import { canvas } from "./canvas.js";

const FAMILY = "Gato Inter";
const FONT_FILE = "@expo-google-fonts/inter/800ExtraBold/Inter_800ExtraBold.ttf";

let isRegistered = false;

/** The bundled font as a CSS font. It throws if the font is missing, since canvas would draw blank text. */
export function fontOfSize(size: number): string {
  const { GlobalFonts } = canvas();
  // Fonts belong to the process, so another thread may have registered it.
  isRegistered ||=
    GlobalFonts.has(FAMILY) ||
    GlobalFonts.registerFromPath(createRequire(import.meta.url).resolve(FONT_FILE), FAMILY) !== null;
  if (!isRegistered) throw new Error(`The font ${FONT_FILE} cannot be read. Run "npm ci" to restore it.`);
  return `${size}px "${FAMILY}"`;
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
    return !pixelsOf("G").equals(pixelsOf("ñ")) && canvas().GlobalFonts.has(FAMILY);
  } catch {
    return false;
  }
}
