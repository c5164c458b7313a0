import { namesHolding } from "../../engine/cells.js";
import type { Control, Controls, Selection } from "../../kit/view.js";
import type { Words } from "../../kit/words.js";
import { moveOf, type Slide } from "./lanes.js";
import { type AtrapadosPosition, legalSlides } from "./position.js";

const BUTTON_ROWS = 5;
const BUTTONS_IN_ROW = 5;

function wrap(buttons: readonly Control[]): Control[][] {
  return Array.from({ length: Math.ceil(buttons.length / BUTTONS_IN_ROW) }, (_, row) =>
    buttons.slice(row * BUTTONS_IN_ROW, (row + 1) * BUTTONS_IN_ROW),
  );
}

/** Advances are coloured and retreats are not, which also shows where in the row the piece stands. */
function buttonFor(slide: Slide): Control {
  const move = moveOf(slide);
  return { kind: "move", label: move, move, ...(slide.advance > 0 && { tone: "blue" }) };
}

/** Each row of the board starts a row of buttons, where there are rows to spare. */
function oneTapRows(slidesByRow: readonly (readonly Slide[])[]): Control[][] {
  const byRow = slidesByRow.flatMap((slides) => wrap(slides.map(buttonFor)));
  return byRow.length <= BUTTON_ROWS ? byRow : wrap(byRow.flat());
}

export function controls(position: AtrapadosPosition, words: Words, selection?: Selection): Controls {
  const slides = legalSlides(position);
  const pieces = namesHolding(position.rows, position.turn)
    .map((cell, row) => ({ cell, slides: slides.filter((slide) => slide.row === row) }))
    .filter((piece) => piece.slides.length > 0);
  if (slides.length <= BUTTON_ROWS * BUTTONS_IN_ROW) {
    return { rows: oneTapRows(pieces.map((piece) => piece.slides)) };
  }
  const held = pieces.find(({ cell }) => cell === selection);
  if (!held) {
    return {
      rows: wrap(pieces.map(({ cell }) => ({ kind: "select", label: cell, selection: cell }))),
      prompt: words.say("choose-piece"),
      offered: pieces.map(({ cell }) => cell),
    };
  }
  return {
    rows: [...wrap(held.slides.map(buttonFor)), [{ kind: "select", label: words.say("back") }]],
    prompt: words.say("choose-destination", { piece: held.cell }),
    offered: held.slides.map(moveOf),
    held: held.cell,
  };
}
