import { cellName } from "../../engine/cells.js";
import { gridDiagram } from "../../kit/diagram.js";
import type { View } from "../../kit/view.js";
import type { Side } from "../../kit/x-and-o.js";
import type { FaultWords, GameWords } from "../../locales/game-words.js";
import { type ControlWords, controls } from "./controls.js";
import { boardOf, gapOf, moveOf, type Slide } from "./lanes.js";
import type { AtrapadosFault } from "./notation.js";
import { picture } from "./picture.js";
import { type AtrapadosPosition, type Ending, legalSlides } from "./position.js";

export interface AtrapadosWords
  extends GameWords<Side, Ending, FaultWords<AtrapadosFault>, "gaps">,
    ControlWords {
  readonly row: (cells: Readonly<Record<Side | "first" | "last", string>>) => string;
  readonly gaps: (gaps: readonly number[]) => string;
  /** Beside a move in autocomplete. */
  readonly advance: (cells: number) => string;
  readonly retreat: (cells: number) => string;
}

function describe(position: AtrapadosPosition, words: AtrapadosWords): string {
  const sentences = boardOf(position).lanes.map(({ width, x, o }, row) => {
    const at = (column: number): string => cellName({ row, column });
    return words.row({ first: at(0), last: at(width - 1), x: at(x), o: at(o) });
  });
  return sentences.join(" ");
}

function labelOf(slide: Slide, words: AtrapadosWords): string {
  const way = slide.advance > 0 ? words.advance(slide.advance) : words.retreat(-slide.advance);
  return `${moveOf(slide)} (${way})`;
}

export const view: View<AtrapadosPosition, AtrapadosWords> = {
  picture,
  diagram: gridDiagram,
  describe,
  controls,
  notices: (position, words) => [words.gaps(boardOf(position).lanes.map(gapOf))],
  suggestions: (position, words) =>
    legalSlides(position)
      .sort((one, other) => Math.sign(other.advance) - Math.sign(one.advance))
      .map((slide) => ({ move: moveOf(slide), label: labelOf(slide, words) })),
};
