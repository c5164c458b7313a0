import { mkdir, writeFile } from "node:fs/promises";
import { type Canvas, createCanvas, type Image, loadImage } from "@napi-rs/canvas";
import type { Page } from "playwright-core";
import { nearestIndex } from "../src/render/palette.js";
import { joinStrips, stripOf } from "../src/render/png.js";
import { launchChromium, runPlayground, send } from "./browser.js";

/** Writes the README's pictures from what the real bot sends in the playground. */

const FOLDER = new URL("../docs/images/", import.meta.url);
const WIDTH = 1500;
/** The deep games get a row of their own, and so are larger. */
const IN_FIRST_ROW = 3;
const GAP = 14;

const LAWN =
  "......#..../..#......../.........#./....#....../#........../.....c...#./.........../..#....#.../.........../.....#...../........... trapper";

/** In reading order. One member plays both sides, so that every run gives the same boards. */
const SCENES: Record<string, { options?: string; moves: readonly string[] }> = {
  chess: { moves: ["e4", "e5", "Nf3", "Nc6", "Bc4", "Nf6", "Ng5", "d5", "exd5", "Na5", "Bb5", "c6"] },
  checkers: { moves: ["11-15", "23-19", "8-11", "22-17", "9-13", "17-14", "10-17"] },
  reversi: { moves: ["f5", "d6", "c3", "d3", "c4", "f4", "f6", "f3", "e6", "e7"] },
  "tic-tac-toe": { moves: ["b2", "b1", "a1", "c3", "a3", "a2", "c1"] },
  morris: { moves: ["a1", "b2", "c3", "b1", "b3", "a3", "c3-c2"] },
  "four-in-a-row": { moves: ["d", "d", "e", "c", "e", "f", "c", "e", "d"] },
  "trap-the-cat": { options: `position:${LAWN}`, moves: ["h5", "e6", "c6", "f5", "f4"] },
  "cat-and-mice": { moves: ["d4-d3", "c5-c4", "d3-e3", "e5-d4"] },
  atrapados: { options: "gaps:3 4 5 4", moves: ["c3", "d2", "b1"] },
};

async function startAndPlay(page: Page, start: string, moves: readonly string[]): Promise<void> {
  await send(page, start);
  for (const [index, move] of moves.entries()) {
    await send(page, `/move ${move}`);
    const outcome = page
      .locator("article")
      .nth(index + 1)
      .getByText("Last moves:")
      .or(page.locator("article.private"));
    await outcome.first().waitFor();
  }
  const [refusal] = await page.locator("article.private").allInnerTexts();
  if (refusal) throw new Error(`The bot refused part of "${start}": ${refusal}`);
}

async function boardOf(page: Page, game: string, options: string, moves: readonly string[]): Promise<Image> {
  await page.getByRole("button", { name: "New thread" }).click();
  await page.locator("article").first().waitFor({ state: "detached" });
  await startAndPlay(page, `/start ${game} opponent:@Ana ${options}`, moves);
  const address = await page.locator("article").last().locator("img").getAttribute("src");
  return loadImage(await (await page.request.get(new URL(address ?? "", page.url()).href)).body());
}

/** Each row is as high as makes it fill the width. */
function inRows(rows: readonly (readonly Image[])[]): Canvas {
  const heightOf = (row: readonly Image[]): number =>
    Math.floor(
      (WIDTH - GAP * (row.length + 1)) / row.reduce((sum, { width, height }) => sum + width / height, 0),
    );
  const canvas = createCanvas(
    WIDTH,
    rows.reduce((sum, row) => sum + heightOf(row) + GAP, GAP),
  );
  const context = canvas.getContext("2d");
  context.fillStyle = "#3d2433";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = "high";
  let top = GAP;
  for (const row of rows) {
    const height = heightOf(row);
    let left = GAP;
    for (const board of row) {
      const width = Math.round((board.width * height) / board.height);
      context.drawImage(board, left, top, width, height);
      left += width + GAP;
    }
    top += height + GAP;
  }
  return canvas;
}

/** In the boards' own palette, which takes a fraction of the bytes of full colour. */
function indexedPng(canvas: Canvas): Buffer {
  const { width, height } = canvas;
  const pixels = Buffer.from(canvas.getContext("2d").getImageData(0, 0, width, height).data);
  const scanlines = new Uint8Array((width + 1) * height);
  for (let at = 0; at < width * height; at++) {
    const [red = 0, green = 0, blue = 0] = pixels.subarray(4 * at, 4 * at + 3);
    // Each row starts with a filter byte, left at 0.
    scanlines[at + Math.floor(at / width) + 1] = nearestIndex(red, green, blue);
  }
  return joinStrips(width, height, [stripOf(scanlines)]);
}

async function save(name: string, png: Buffer): Promise<void> {
  await mkdir(FOLDER, { recursive: true });
  await writeFile(new URL(name, FOLDER), png);
  console.log(`docs/images/${name}: ${Math.round(png.length / 1024)} KB`);
}

async function savePlayground(page: Page): Promise<void> {
  await send(page, `/start trap-the-cat level:master position:${LAWN}`);
  await page
    .getByRole("button", { name: /^[g-h]\d$/, disabled: false })
    .first()
    .click();
  await page.getByText("Move 3").waitFor();
  await page.mouse.click(0, 0);
  await save("playground.png", await page.screenshot());
}

const browser = await launchChromium();
const playground = await runPlayground();
try {
  const page = await browser.newPage({ viewport: { width: 880, height: 880 }, timezoneId: "UTC" });
  await page.goto(playground.url);
  await page.locator("#play:enabled").waitFor();
  await savePlayground(page);
  const boards: Image[] = [];
  for (const [game, { options = "", moves }] of Object.entries(SCENES))
    boards.push(await boardOf(page, game, options, moves));
  await save("games.png", indexedPng(inRows([boards.slice(0, IN_FIRST_ROW), boards.slice(IN_FIRST_ROW)])));
} finally {
  await Promise.all([browser.close(), playground.stop()]);
}
