import type { Path2D, SKRSContext2D } from "@napi-rs/canvas";
import type { Colour } from "../kit/colours.js";
import type { Lettering, Pen, Placement, Sprite, Style } from "../kit/scene.js";
import { canvas } from "./canvas.js";
import { fontOfSize } from "./fonts.js";
import { THEME_COLOURS, THEMES, type Theme } from "./themes.js";

/** Inter's capitals, as a share of the font size. */
const CAPITAL_HEIGHT = 0.727;
/** Text that would have to shrink below this share of its size takes two lines of that size instead. */
const TWO_LINE_SCALE = 0.7;

function cssColour(colour: Colour, theme: Theme): string {
  return `#${THEME_COLOURS[theme][colour].toString(16).padStart(6, "0")}`;
}

/** Breaks at the space nearest the middle. */
function inTwoLines(text: string): string[] {
  const offCentre = (index: number): number => Math.abs(index - text.length / 2);
  const spaces = [...text.matchAll(/ /g)].map(({ index }) => index);
  const [middle] = spaces.sort((one, other) => offCentre(one) - offCentre(other));
  return middle === undefined ? [text] : [text.slice(0, middle), text.slice(middle + 1)];
}

function pathOf(data?: string): Path2D {
  const { Path2D } = canvas();
  return new Path2D(data);
}

class CanvasPen implements Pen {
  constructor(
    private readonly context: SKRSContext2D,
    private readonly theme: Theme,
  ) {}

  shape(path: string, style: Style): void {
    this.draw(pathOf(path), style);
  }

  oval(x: number, y: number, radiusX: number, radiusY: number, style: Style): void {
    const path = pathOf();
    path.ellipse(x, y, radiusX, radiusY, 0, 0, 2 * Math.PI);
    this.draw(path, style);
  }

  box(left: number, top: number, width: number, height: number, radius: number, style: Style): void {
    const path = pathOf();
    path.roundRect(left, top, width, height, radius);
    this.draw(path, style);
  }

  text(text: string, x: number, y: number, { size, colour, font, align, room = Infinity }: Lettering): void {
    const { context } = this;
    context.font = fontOfSize(size, font);
    const scaleToFit = (line: string): number => room / Math.max(1, context.measureText(line).width);
    const lines = scaleToFit(text) < TWO_LINE_SCALE ? inTwoLines(text) : [text];
    const fitted = size * Math.min(lines.length > 1 ? TWO_LINE_SCALE : 1, ...lines.map(scaleToFit));
    // Whole sizes only, since Skia keeps the glyphs of every size that it has drawn.
    context.font = fontOfSize(Math.max(1, Math.floor(fitted)), font);
    context.textAlign = align ?? "center";
    context.fillStyle = cssColour(colour, this.theme);
    lines.forEach((line, index) => {
      const drop = (index - (lines.length - 1) / 2) * 1.12 + CAPITAL_HEIGHT / 2;
      context.fillText(line, x, y + drop * fitted);
    });
  }

  placed({ x = 0, y = 0, scale = 1, turn = 0, mirror = false }: Placement, paint: () => void): void {
    this.context.save();
    this.context.translate(x, y);
    this.context.rotate(turn);
    this.context.scale(mirror ? -scale : scale, scale);
    paint();
    this.context.restore();
  }

  inside(path: string, paint: () => void): void {
    this.context.save();
    this.context.clip(pathOf(path));
    paint();
    this.context.restore();
  }

  private draw(path: Path2D, { fill, line, width = 1, dash = [] }: Style): void {
    const { context } = this;
    if (fill) {
      context.fillStyle = cssColour(fill, this.theme);
      context.fill(path);
    }
    if (line) {
      context.strokeStyle = cssColour(line, this.theme);
      context.lineWidth = width;
      context.setLineDash([...dash]);
      context.stroke(path);
    }
  }
}

/** Paints a sprite afresh, as red, green, blue and alpha bytes. */
export function paintSprite(sprite: Sprite, theme: Theme = THEMES[0]): Uint8ClampedArray {
  const surface = canvas().createCanvas(sprite.width, sprite.height);
  const context = surface.getContext("2d");
  context.lineCap = "round";
  context.lineJoin = "round";
  sprite.paint(new CanvasPen(context, theme));
  const { data } = context.getImageData(0, 0, sprite.width, sprite.height);
  // Shrinking frees its pixels now, rather than at some later garbage collection.
  surface.width = 1;
  surface.height = 1;
  return data;
}
