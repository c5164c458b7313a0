import { type Cell, cellNamed, cellsHolding, EMPTY, symbolAt } from "../../engine/cells.js";
import type { Outcome } from "../../engine/game.js";
import { type Mood, paintCat, paintPaw } from "../../pictures/art/cat.js";
import { type HexGrid, hexGrid, outlineOf, paintHexagon } from "../../pictures/art/hexagons.js";
import { card, type Emblem, HEADER_HEIGHT, header, paintCoordinates } from "../../pictures/card.js";
import { advice } from "../../pictures/marks.js";
import { centred, figure, type Pen, type Scene, type Sprite, type Stamp } from "../../pictures/scene.js";
import type { Frame } from "../view.js";

const WIDTH = 720;
const HEIGHT = 620;
const FIELD = { middle: 372, top: HEADER_HEIGHT + 34, height: 510 };

/** Columns zigzag, so every other one is mown darker for the eye to follow. */
function backdropFor(grid: HexGrid, size: number): Sprite {
  return card(`trap-the-cat ${size}`, WIDTH, HEIGHT, (pen) => {
    paintCoordinates(pen, grid.locate, size, size, {
      x: grid.size / 2 + 19,
      y: (grid.rowPitch * 2) / 3 + 16,
    });
    for (let row = 0; row < size; row++) {
      for (let column = 0; column < size; column++) {
        const placement = { ...grid.locate({ row, column }), scale: grid.size / 100 };
        pen.placed(placement, () =>
          paintHexagon(pen, grid.height, column % 2 === 0 ? "grass" : "lawn", "leaf"),
        );
      }
    }
  });
}

function paintBlock(pen: Pen, height: number, isLatest = false): void {
  paintHexagon(pen, height, "red", "wine");
  const cross = "M-17-19L17 15M17-19L-17 15";
  pen.shape(cross, { line: "wine", width: isLatest ? 22 : 13 });
  if (isLatest) pen.shape(cross, { line: "white", width: 13 });
}

function moodOf(outcome: Outcome | undefined): Mood {
  if (!outcome?.winner) return "playing";
  return outcome.winner === "cat" ? "escaped" : "trapped";
}

function tile(grid: HexGrid, name: string, cell: Cell, paint: (pen: Pen) => void): Stamp {
  const sprite: Sprite = {
    key: `${name} ${grid.size}`,
    width: grid.size,
    height: 2 * grid.reach,
    paint: (pen) => pen.placed({ x: grid.size / 2, y: grid.reach, scale: grid.size / 100 }, () => paint(pen)),
  };
  return centred(sprite, grid.locate(cell));
}

function pad({ offered = [], position }: Frame, grid: HexGrid): Stamp[] {
  return offered.flatMap((name) => {
    const cell = cellNamed(name);
    if (symbolAt(position.rows, cell) !== EMPTY) return [];
    return tile(grid, `offered ${name}`, cell, (pen) => {
      paintHexagon(pen, grid.height, "sprout", "lawn");
      pen.text(name, 0, -3, { size: grid.size > 70 ? 36 : 42, colour: "pine" });
    });
  });
}

export function picture(frame: Frame): Scene {
  const { position, previous, lastMove, outcome, offered = [] } = frame;
  const size = position.rows.length;
  const grid = hexGrid(size, FIELD);
  const backdrop = backdropFor(grid, size);
  const mood = moodOf(outcome);
  const cats = cellsHolding(position.rows, "c");
  const latest = lastMove ? cellNamed(lastMove) : undefined;
  const emblemOf = (side: string): Emblem =>
    side === "cat" || outcome
      ? { name: `cat ${mood}`, paint: (pen) => paintCat(pen, mood, "paper") }
      : { name: "block", paint: (pen) => pen.placed({ scale: 0.85 }, () => paintBlock(pen, 112, true)) };
  const blocks = cellsHolding(position.rows, "#").map((cell) => {
    const isLatest = cell.row === latest?.row && cell.column === latest.column;
    return tile(grid, isLatest ? "latest block" : "block", cell, (pen) =>
      paintBlock(pen, grid.height, isLatest),
    );
  });
  const pawPrints = cellsHolding(previous?.rows ?? [], "c")
    .filter((cell) => symbolAt(position.rows, cell) === EMPTY)
    .map((cell) =>
      tile(grid, "paw print", cell, (pen) => pen.placed({ scale: 0.5, y: -3 }, () => paintPaw(pen, "pine"))),
    );
  const cat = figure(`cat ${mood}`, grid.size, (pen) => paintCat(pen, mood), 1.16);
  const stamps = [
    ...header(frame, backdrop, emblemOf),
    ...blocks,
    ...pawPrints,
    ...pad(frame, grid),
    ...cats.map((cell) =>
      tile(grid, "cat's cell", cell, (pen) => paintHexagon(pen, grid.height, "blue", "navy")),
    ),
    ...(position.turn === "trapper" ? outlineOf(offered.map(cellNamed), grid) : []),
    ...cats.map((cell) => centred(cat, grid.locate(cell))),
    ...advice(frame, grid, (move) => [...(position.turn === "cat" ? cats : []), cellNamed(move)]),
  ];
  return { backdrop, stamps, cuts: [HEADER_HEIGHT, ...grid.cuts] };
}
