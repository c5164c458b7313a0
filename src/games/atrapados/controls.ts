import { namesHolding } from "../../engine/cells.js";
import { wrapButtons } from "../../kit/defaults/controls.js";
import { BUTTON_ROWS, BUTTONS_IN_ROW } from "../../kit/limits.js";
import type { Control, Controls, Selection } from "../../kit/view.js";
import type { Words } from "../../kit/words.js";
import { boardOf, moveOf, type Slide, slidesOf } from "./lanes.js";
import type { AtrapadosPosition } from "./rules.js";

/** Advances are coloured and retreats are not, which also shows where in the row the piece stands. */
function buttonFor(slide: Slide): Control {
  const move = moveOf(slide);
  return { kind: "move", label: move, move, ...(slide.advance > 0 && { tone: "blue" }) };
}

/** Each row of the board starts a row of buttons, where there are rows to spare. */
function oneTapRows(slidesByRow: readonly (readonly Slide[])[]): Control[][] {
  const byRow = slidesByRow.flatMap((slides) => wrapButtons(slides.map(buttonFor)));
  return byRow.length <= BUTTON_ROWS ? byRow : wrapButtons(byRow.flat());
}

export function controls(position: AtrapadosPosition, words: Words, selection?: Selection): Controls {
  const slides = slidesOf(boardOf(position));
  const pieces = namesHolding(position.rows, position.turn)
    .map((cell, row) => ({ cell, slides: slides.filter((slide) => slide.row === row) }))
    .filter((piece) => piece.slides.length > 0);
  if (slides.length <= BUTTON_ROWS * BUTTONS_IN_ROW) {
    return { rows: oneTapRows(pieces.map((piece) => piece.slides)) };
  }
  const held = pieces.find(({ cell }) => cell === selection);
  if (!held) {
    return {
      rows: wrapButtons(pieces.map(({ cell }) => ({ kind: "select", label: cell, selection: cell }))),
      prompt: words.say("choose-piece"),
      offered: pieces.map(({ cell }) => cell),
    };
  }
  return {
    rows: [...wrapButtons(held.slides.map(buttonFor)), [{ kind: "select", label: words.say("back") }]],
    prompt: words.say("choose-destination", { piece: held.cell }),
    offered: held.slides.map(moveOf),
    held: held.cell,
  };
}
