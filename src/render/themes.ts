import { COLOURS, type Colour } from "../kit/colours.js";

/** The looks that a server can choose from. The first is the default. Servers store these ids. */
export const THEMES = ["classic", "night", "contrast"] as const;
export type Theme = (typeof THEMES)[number];

/** A theme repaints the kit's colours, so every game has it, plug-ins too. */
export const THEME_COLOURS: Readonly<Record<Theme, Readonly<Record<Colour, number>>>> = {
  classic: COLOURS,
  night: {
    ...COLOURS,
    ink: 0x0e1020,
    paper: 0x252a45,
    sand: 0x363d61,
    tan: 0x7f89bd,
    oak: 0x8d97c9,
    cocoa: 0xc3c9ec,
    grass: 0x2f6160,
    lawn: 0x28534f,
    leaf: 0x173634,
    red: 0xf2645a,
    blue: 0x4a97f0,
  },
  contrast: {
    ...COLOURS,
    ink: 0x000000,
    paper: 0xffffff,
    sand: 0xededed,
    tan: 0x8a8a8a,
    oak: 0x303030,
    cocoa: 0x141414,
    grass: 0xf4f4f4,
    lawn: 0xdedede,
    leaf: 0x3a3a3a,
    pine: 0x004d1f,
    red: 0xb81400,
    wine: 0x4d0800,
    blue: 0x0050d0,
    navy: 0x001a57,
    gold: 0xffdd00,
    rust: 0x7a3300,
  },
};

/** An id that this release does not know gives the default, so a stored choice can never break a board. */
export function themeNamed(id: string | undefined): Theme {
  return THEMES.find((theme) => theme === id) ?? THEMES[0];
}
