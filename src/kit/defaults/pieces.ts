import { paintCounter } from "../art/pieces.js";
import { paintCrown } from "../art/props.js";
import { PIECE_COLOURS, type PieceColour } from "../colours.js";
import type { Look } from "../definition.js";
import type { Pen } from "../scene.js";

const WALLS = ["#", "-"];

/** A symbol belongs to the one side whose name begins with it. Failing that, `x` is the first side's and `o` the second's. */
export function ownerOf(symbol: string, sides: readonly string[]): string | undefined {
  const letter = symbol.toLowerCase();
  const named = sides.filter((side) => side.startsWith(letter));
  return named.length === 1 ? named[0] : sides["xo".indexOf(letter)];
}

function paintDisc(pen: Pen, letter: string, pieceColour: PieceColour): void {
  const [face, edge, colour] = PIECE_COLOURS[pieceColour];
  pen.oval(0, 1, 43, 44, { fill: edge });
  pen.oval(0, -4, 41, 39, { fill: face });
  pen.oval(0, 1, 43, 44, { line: face === "ink" ? edge : "ink", width: 4.5 });
  pen.text(letter, 0, -3, { size: 52, colour });
}

/** In a square of 100 units. A side's capital letter wears a crown, and `#` and `-` are walls. */
export function paintSymbol(
  pen: Pen,
  symbol: string,
  sides: readonly string[],
  colours?: Look["colours"],
): void {
  const owner = ownerOf(symbol, sides);
  const letter = symbol.toLowerCase();
  const place = owner === sides[0] ? 0 : 1;
  if (WALLS.includes(symbol)) pen.box(-44, -44, 88, 88, 16, { fill: "cocoa", line: "ink", width: 4.5 });
  else if (!owner) paintDisc(pen, symbol, "yellow");
  else if (colours) paintDisc(pen, "", colours[place]);
  else if ("xo".includes(letter)) paintCounter(pen, letter);
  else paintDisc(pen, symbol.toUpperCase(), place === 0 ? "red" : "blue");
  if (owner && symbol !== letter) pen.placed({ y: -34, scale: 0.5 }, () => paintCrown(pen));
}

/** The symbol that stands for a side in the header: one of those on the board, if it has any there. */
export function symbolOf(side: string, sides: readonly string[], onBoard: readonly string[]): string {
  const candidates = [...onBoard.map((symbol) => symbol.toLowerCase()), side.charAt(0), "x", "o"];
  return candidates.find((symbol) => ownerOf(symbol, sides) === side) ?? side.charAt(0);
}
