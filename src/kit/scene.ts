import type { Cell, Naming } from "../engine/cells.js";
import type { Colour } from "./colours.js";

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Style {
  readonly fill?: Colour;
  readonly line?: Colour;
  /** Of the line. Its ends and corners are round. */
  readonly width?: number;
  readonly dash?: readonly number[];
}

export interface Lettering {
  readonly size: number;
  readonly colour: Colour;
  /** Noto Sans Symbols 2, which has chess pieces and the like but no letters. The default is Inter. */
  readonly font?: "symbols";
  /** The default is centred. */
  readonly align?: "left" | "right";
  /** Wider text shrinks, and then breaks into two lines. */
  readonly room?: number;
}

export interface Placement {
  readonly x?: number;
  readonly y?: number;
  readonly scale?: number;
  /** Clockwise, in radians. */
  readonly turn?: number;
  readonly mirror?: boolean;
}

/** What sprites are painted with. The renderer supplies it, so a game's picture never loads canvas. */
export interface Pen {
  /** `path` is SVG path data. */
  shape(path: string, style: Style): void;
  oval(x: number, y: number, radiusX: number, radiusY: number, style: Style): void;
  box(left: number, top: number, width: number, height: number, radius: number, style: Style): void;
  /** `y` is the middle of a capital letter. */
  text(text: string, x: number, y: number, lettering: Lettering): void;
  placed(placement: Placement, paint: () => void): void;
  inside(path: string, paint: () => void): void;
}

/** A drawing that is painted once and kept: equal keys must paint equal pixels. */
export interface Sprite {
  readonly key: string;
  readonly width: number;
  readonly height: number;
  paint(pen: Pen): void;
}

/** A sprite with its top left corner at a whole pixel. */
export interface Stamp extends Point {
  readonly sprite: Sprite;
}

export interface Scene {
  /** What stays the same all match long. It gives the picture its size, and covers every pixel. */
  readonly backdrop: Sprite;
  /** The lowest first. */
  readonly stamps: readonly Stamp[];
  /**
   * The heights, from the top, at which the picture is cut into bands that are compressed apart and kept.
   * They never change the pixels. The fewer stamps cross a band, the more often it is used again.
   */
  readonly cuts: readonly number[];
}

/** The middle of a cell, in pixels. */
export type Locate = (cell: Cell) => Point;

/** Where a game's cells are, and how many pixels across its pieces. */
export interface Layout {
  readonly locate: Locate;
  readonly size: number;
  /** The default has `a1` at the top left. */
  readonly naming?: Naming;
}

/** A small drawing for the header, in a square of 100 units. */
export interface Emblem {
  readonly name: string;
  paint(pen: Pen): void;
}

/** A sprite painted in a square of 100 units around (0, 0), with room to reach `spill` times as far. */
export function figure(name: string, size: number, paint: (pen: Pen) => void, spill = 1): Sprite {
  const half = Math.ceil((size * spill) / 2);
  return {
    key: `${name} ${size}`,
    width: half * 2,
    height: half * 2,
    paint: (pen) => pen.placed({ x: half, y: half, scale: size / 100 }, () => paint(pen)),
  };
}

export function centred(sprite: Sprite, { x, y }: Point): Stamp {
  return { sprite, x: Math.round(x - sprite.width / 2), y: Math.round(y - sprite.height / 2) };
}

/** A drawing along `points` that reaches at most `margin` past them. Equal shapes share a sprite. */
export function along(
  name: string,
  points: readonly Point[],
  margin: number,
  paint: (pen: Pen, points: readonly Point[]) => void,
): Stamp {
  const left = Math.floor(Math.min(...points.map(({ x }) => x)) - margin);
  const top = Math.floor(Math.min(...points.map(({ y }) => y)) - margin);
  const moved = points.map(({ x, y }) => ({ x: x - left, y: y - top }));
  const sprite: Sprite = {
    key: `${name} ${margin} ${pathThrough(moved)}`,
    width: Math.ceil(Math.max(...moved.map(({ x }) => x)) + margin),
    height: Math.ceil(Math.max(...moved.map(({ y }) => y)) + margin),
    paint: (pen) => paint(pen, moved),
  };
  return { sprite, x: left, y: top };
}

export function pathThrough(points: readonly Point[]): string {
  return `M${points.map(({ x, y }) => `${x} ${y}`).join("L")}`;
}
