import { cellName } from "../../engine/cells.js";
import type { View } from "../../kit/view.js";
import type { Words } from "../../kit/words.js";
import { controls } from "./controls.js";
import { boardOf, gapOf, moveOf, type Slide, slidesOf } from "./lanes.js";
import { picture } from "./picture.js";
import type { AtrapadosPosition } from "./rules.js";

function describe(position: AtrapadosPosition, words: Words): string {
  const sentences = boardOf(position).lanes.map(({ width, x, o }, row) => {
    const at = (column: number): string => cellName({ row, column });
    return words.say("row", { first: at(0), last: at(width - 1), x: at(x), o: at(o) });
  });
  return sentences.join(" ");
}

function labelOf(slide: Slide, words: Words): string {
  const way = words.say(slide.advance > 0 ? "advance" : "retreat", { cells: Math.abs(slide.advance) });
  return `${moveOf(slide)} (${way})`;
}

export const view: Partial<View<AtrapadosPosition>> = {
  picture,
  describe,
  controls,
  notices: (position, words) => [words.say("gaps", { gaps: boardOf(position).lanes.map(gapOf) })],
  suggestions: (position, words) =>
    slidesOf(boardOf(position))
      .sort((one, other) => Math.sign(other.advance) - Math.sign(one.advance))
      .map((slide) => ({ move: moveOf(slide), label: labelOf(slide, words) })),
};
