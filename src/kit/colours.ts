/** Every colour that a picture may use, as 0xRRGGBB. Each one added leaves fewer shades for smooth edges. */
export const COLOURS = {
  ink: 0x3d2433,
  /** The ground of a picture, which a theme may make dark. */
  paper: 0xfff5e1,
  /** For fur and markings, which stay light in every theme. */
  cream: 0xfff5e1,
  sand: 0xf5e1bb,
  tan: 0xdcb987,
  oak: 0xb98d5c,
  cocoa: 0x7d5340,
  white: 0xffffff,
  mint: 0x7fe58b,
  sprout: 0xe0f6c2,
  grass: 0xa9d97c,
  lawn: 0x92cb66,
  leaf: 0x5ba34a,
  pine: 0x1d6535,
  red: 0xdb4a3f,
  wine: 0x87222b,
  rose: 0xf9a8a0,
  blue: 0x2f78d0,
  navy: 0x1f4a8c,
  sky: 0xa9d8fa,
  gold: 0xffc535,
  butter: 0xffe592,
  ginger: 0xf99f3e,
  rust: 0xcf6822,
  grey: 0xbcb5cb,
} as const;

export type Colour = keyof typeof COLOURS;

/** What a side's discs may be in the default picture: the face, the edge and the letter. */
export const PIECE_COLOURS = {
  red: ["red", "wine", "cream"],
  blue: ["sky", "blue", "navy"],
  black: ["ink", "grey", "grey"],
  white: ["white", "grey", "ink"],
  green: ["mint", "leaf", "pine"],
  yellow: ["butter", "ginger", "ink"],
} as const satisfies Record<string, readonly [Colour, Colour, Colour]>;

export type PieceColour = keyof typeof PIECE_COLOURS;
