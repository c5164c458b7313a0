import { paintCrown } from "../../../src/kit/art/props.js";
import { card, HEADER_HEIGHT } from "../../../src/kit/card.js";
import type { Pen, Scene, Stamp } from "../../../src/kit/scene.js";

/** A phone shows it at about half size, so no lettering is much under 22 pixels. */
export const WIDTH = 640;
export const MARGIN = 16;
export const ROW_HEIGHT = 42;
export const ROWS_A_PAGE = 16;
export const SHEET_TOP = HEADER_HEIGHT + 10;
const FOOT = 16;

/** One page of the standings. */
export interface Sheet {
  readonly scene: Scene;
  /** The same in Markdown. */
  readonly lines: readonly string[];
}

/** A strip of the picture's width. `facts` is all that `paint` goes by, so that an unchanged strip is kept. */
export function strip<Facts>(
  y: number,
  height: number,
  facts: Facts,
  paint: (pen: Pen, facts: Facts) => void,
): Stamp {
  const key = `tournament ${paint.name} ${JSON.stringify(facts)}`;
  return { x: 0, y, sprite: { key, width: WIDTH, height, paint: (pen) => paint(pen, facts) } };
}

function paintTitle(pen: Pen, title: string): void {
  const y = HEADER_HEIGHT / 2;
  pen.placed({ x: 40, y, scale: 0.56 }, () => paintCrown(pen));
  pen.text(title, 78, y, { size: 32, colour: "gold", align: "left", room: WIDTH - 78 - MARGIN });
}

export function sceneOf(title: string, rows: number, stamps: readonly Stamp[]): Scene {
  const height = SHEET_TOP + rows * ROW_HEIGHT + FOOT;
  return {
    backdrop: card(`tournament ${height}`, WIDTH, height, () => {}),
    stamps: [strip(0, HEADER_HEIGHT, title, paintTitle), ...stamps],
    cuts: Array.from({ length: rows }, (_, row) => SHEET_TOP + row * ROW_HEIGHT),
  };
}
