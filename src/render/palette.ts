import { THEME_COLOURS, type Theme, themeNamed } from "./themes.js";

type Rgb = readonly [red: number, green: number, blue: number];

/** Half of what a byte could index: twice as many look no smoother, and make pictures a tenth larger. */
export const INDEX_BITS = 7;
const PALETTE_SIZE = 1 << INDEX_BITS;
const SHADES_BETWEEN_COLOURS = 3;

/** No pixel has this index: a GIF uses it for "as in the frame before". */
export const UNUSED_INDEX = 0;

function distance(one: Rgb, other: Rgb): number {
  return 3 * (one[0] - other[0]) ** 2 + 5 * (one[1] - other[1]) ** 2 + 2 * (one[2] - other[2]) ** 2;
}

function shadesBetween(one: Rgb, other: Rgb): Rgb[] {
  return Array.from({ length: SHADES_BETWEEN_COLOURS }, (_, step) => {
    const share = (step + 1) / (SHADES_BETWEEN_COLOURS + 1);
    const mix = (channel: 0 | 1 | 2): number =>
      Math.round(one[channel] * (1 - share) + other[channel] * share);
    return [mix(0), mix(1), mix(2)];
  });
}

/** The named colours and then, for smooth edges, always the shade between two that is the worst served. */
function chooseColours(theme: Theme): Rgb[] {
  const chosen = [...new Set(Object.values(THEME_COLOURS[theme]))].map(
    (rgb): Rgb => [rgb >> 16, (rgb >> 8) & 255, rgb & 255],
  );
  const shades = chosen
    .flatMap((one, index) => chosen.slice(0, index).flatMap((other) => shadesBetween(one, other)))
    .map((rgb) => ({ rgb, error: Math.min(...chosen.map((colour) => distance(rgb, colour))) }));
  while (chosen.length < PALETTE_SIZE - 1) {
    const { rgb } = shades.reduce((worst, shade) => (shade.error > worst.error ? shade : worst));
    chosen.push(rgb);
    for (const shade of shades) shade.error = Math.min(shade.error, distance(shade.rgb, rgb));
  }
  return chosen;
}

/** A theme's colours by index. All its pictures share them, so they can share compressed bands too. */
export class Palette {
  /** Red, green and blue of each index. */
  readonly bytes: Uint8Array;
  private readonly colours: readonly Rgb[];
  /** By the top six bits of each channel, filled in as colours are met. */
  private readonly nearestIndexes = new Uint8Array(1 << 18);

  constructor(readonly theme: Theme) {
    this.colours = chooseColours(theme);
    this.bytes = Uint8Array.from([0, 0, 0, ...this.colours.flat()]);
  }

  nearest(red: number, green: number, blue: number): number {
    const slot = ((red >> 2) << 12) | ((green >> 2) << 6) | (blue >> 2);
    this.nearestIndexes[slot] ||= this.search([(red & ~3) + 2, (green & ~3) + 2, (blue & ~3) + 2]);
    return this.nearestIndexes[slot] as number;
  }

  /** The index for a see-through colour, 0xRRGGBBAA, laid over the index `below`. */
  blend(rgba: number, below: number): number {
    const { bytes } = this;
    const alpha = rgba & 255;
    const rest = 256 - alpha;
    return this.nearest(
      ((rgba >>> 24) * alpha + (bytes[below * 3] as number) * rest) >> 8,
      (((rgba >> 16) & 255) * alpha + (bytes[below * 3 + 1] as number) * rest) >> 8,
      (((rgba >> 8) & 255) * alpha + (bytes[below * 3 + 2] as number) * rest) >> 8,
    );
  }

  private search(rgb: Rgb): number {
    let nearest = 0;
    let least = Infinity;
    this.colours.forEach((colour, index) => {
      const error = distance(rgb, colour);
      if (error >= least) return;
      least = error;
      nearest = index + 1;
    });
    return nearest;
  }
}

const palettes: Partial<Record<Theme, Palette>> = {};

export function paletteOf(id?: string): Palette {
  const theme = themeNamed(id);
  palettes[theme] ??= new Palette(theme);
  return palettes[theme];
}

/** In the default theme. */
export function nearestIndex(red: number, green: number, blue: number): number {
  return paletteOf().nearest(red, green, blue);
}
