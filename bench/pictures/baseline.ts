import { createCanvas, type PngEncodeOptions } from "@napi-rs/canvas";
import { fontOfSize } from "../../src/render/fonts.js";

const SIZE = 11;
const BLOCKED = new Set([3, 14, 19, 27, 35, 41, 48, 50, 58, 71, 73, 84, 92, 101, 108, 116]);
const CAT = 60;
const NO_FILTER = 0x08;

/** Canvas's default encoding, and its quickest that still compresses. */
export const BASELINES = { plain: {}, fast: { compressionLevel: 1, filters: NO_FILTER } } as const;

/**
 * One 720×620 picture of an 11×11 board, made the obvious way: all drawn afresh and encoded by canvas.
 * It is plainer than the real picture, which can only favour it.
 */
export function drawNaively(encoding: PngEncodeOptions): Buffer {
  const canvas = createCanvas(720, 620);
  const context = canvas.getContext("2d");
  context.fillStyle = "#fff5e1";
  context.fillRect(0, 0, 720, 620);
  context.font = fontOfSize(34);
  context.fillStyle = "#1d6535";
  context.fillText("Trapper to move", 24, 46);
  context.font = fontOfSize(24);
  context.textAlign = "center";
  for (let index = 0; index < SIZE; index++) {
    context.fillStyle = "#7d5340";
    context.fillText(String.fromCharCode(97 + index), 78 + index * 56, 90);
    context.fillText(String(index + 1), 30, 137 + index * 45);
  }
  for (let cell = 0; cell < SIZE * SIZE; cell++) {
    const row = Math.floor(cell / SIZE);
    const x = 78 + ((cell % SIZE) + (row % 2) / 2) * 56;
    const y = 128 + row * 45;
    context.beginPath();
    for (let corner = 0; corner < 6; corner++) {
      context.lineTo(x + 29 * Math.sin((corner * Math.PI) / 3), y + 27 * Math.cos((corner * Math.PI) / 3));
    }
    context.closePath();
    const unblocked = cell === CAT ? "#2f78d0" : "#a9d97c";
    context.fillStyle = BLOCKED.has(cell) ? "#db4a3f" : unblocked;
    context.fill();
    context.strokeStyle = "#3d2433";
    context.lineWidth = 2;
    context.stroke();
  }
  return canvas.toBuffer("image/png", encoding);
}
