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
    tan: 0x838dc0,
    oak: 0x8d97c9,
    cocoa: 0xc3c9ec,
    grass: 0x3f7d74,
    lawn: 0x356d66,
    leaf: 0x1d4441,
    pine: 0x0a3a24,
    red: 0xee5a50,
    blue: 0x4a97f0,
  },
  contrast: {
    ...COLOURS,
    ink: 0x000000,
    paper: 0xffffff,
    cream: 0xffffff,
    sand: 0xededed,
    tan: 0x969696,
    oak: 0x303030,
    cocoa: 0x141414,
    grass: 0xcfcfcf,
    lawn: 0xbdbdbd,
    leaf: 0x3a3a3a,
    pine: 0x004d1f,
    red: 0xb81400,
    wine: 0x4d0800,
    blue: 0x0050d0,
    navy: 0x001a57,
    gold: 0xffdd00,
    butter: 0xffee70,
    ginger: 0xe07800,
    rust: 0x7a3300,
  },
};

/** An id that this release does not know gives the default, so a stored choice can never break a board. */
export function themeNamed(id: string | undefined): Theme {
  return THEMES.find((theme) => theme === id) ?? THEMES[0];
}
