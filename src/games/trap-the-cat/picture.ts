import { type Cell, cellNamed, cellsHolding, EMPTY, namesHolding, symbolAt } from "../../engine/cells.js";
import type { Outcome } from "../../engine/game.js";
import { advice } from "../../kit/advice.js";
import { type Mood, paintCat, paintPaw } from "../../kit/art/cat.js";
import { type HexGrid, hexGrid, outlineOf, paintHexagon } from "../../kit/art/hexagons.js";
import { card, type Emblem, HEADER_HEIGHT, header, paintCoordinates } from "../../kit/card.js";
import { crownOn, sparklesAround } from "../../kit/marks.js";
import { centred, figure, type Pen, type Scene, type Sprite, type Stamp } from "../../kit/scene.js";
import type { Frame } from "../../kit/view.js";
import { BLOCKED, CAT } from "./position.js";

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

function blocks({ position, lastMove }: Frame, grid: HexGrid): Stamp[] {
  const latest = lastMove ? cellNamed(lastMove) : undefined;
  return cellsHolding(position.rows, BLOCKED).map((cell) => {
    const isLatest = cell.row === latest?.row && cell.column === latest.column;
    return tile(grid, isLatest ? "latest block" : "block", cell, (pen) =>
      paintBlock(pen, grid.height, isLatest),
    );
  });
}

/** The cells that the buttons name carry their names, and the one that the cat has just left a paw print. */
function freeCells({ offered = [], position, previous }: Frame, grid: HexGrid): Stamp[] {
  const [left] = namesHolding(previous?.rows ?? [], CAT);
  const names = left === undefined || offered.includes(left) ? offered : [...offered, left];
  return names.flatMap((name) => {
    const cell = cellNamed(name);
    if (symbolAt(position.rows, cell) !== EMPTY) return [];
    if (!offered.includes(name)) {
      return tile(grid, "paw print", cell, (pen) =>
        pen.placed({ scale: 0.5, y: -3 }, () => paintPaw(pen, "pine")),
      );
    }
    const lettering = { size: grid.size > 70 ? 36 : 42, colour: "pine", room: 68 } as const;
    return tile(grid, `${name === left ? "left" : "offered"} ${name}`, cell, (pen) => {
      paintHexagon(pen, grid.height, name === left ? "butter" : "sprout", "leaf", true);
      if (name === left) pen.placed({ scale: 0.3, y: -26 }, () => paintPaw(pen, "rust"));
      pen.text(name, 0, name === left ? 8 : -2, lettering);
    });
  });
}

/** On large boards the cat outgrows its cell, to be found at a glance, and more so once the game is over. */
function catOn(cell: Cell, mood: Mood, grid: HexGrid): Stamp[] {
  const size = Math.max(grid.size, mood === "playing" ? 66 : 74);
  const paint = (pen: Pen): void => {
    paintHexagon(pen, grid.height, "blue", "navy", true);
    pen.placed({ scale: 0.88, y: -2 }, () => paintCat(pen, mood));
  };
  const point = grid.locate(cell);
  const cat = centred(figure(`cat on its cell ${mood} ${grid.size}`, size, paint, 1.1), point);
  return mood === "escaped" ? [cat, crownOn(point, size * 0.9), ...sparklesAround(point, size + 8)] : [cat];
}

export function picture(frame: Frame): Scene {
  const { position, outcome, offered = [] } = frame;
  const grid = hexGrid(position.rows.length, FIELD);
  const backdrop = backdropFor(grid, position.rows.length);
  const mood = moodOf(outcome);
  const emblemOf = (side: string): Emblem =>
    side === "cat" || outcome
      ? { name: `cat ${mood}`, paint: (pen) => paintCat(pen, mood, "cream") }
      : { name: "block", paint: (pen) => pen.placed({ scale: 0.85 }, () => paintBlock(pen, 112, true)) };
  const stamps = [
    ...header(frame, backdrop, emblemOf),
    ...blocks(frame, grid),
    ...freeCells(frame, grid),
    ...(position.turn === "trapper" ? outlineOf(offered.map(cellNamed), grid) : []),
    ...cellsHolding(position.rows, CAT).flatMap((cell) => catOn(cell, mood, grid)),
    ...advice(frame, grid).badges,
  ];
  return { backdrop, stamps, cuts: [HEADER_HEIGHT, ...grid.cuts] };
}
