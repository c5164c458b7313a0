import { EMPTY, namesHolding, widthOf } from "../../engine/cells.js";
import type { Position, Rules } from "../../engine/game.js";
import { gridDiagram } from "../diagram.js";
import type { View } from "../view.js";
import { sideWords, type Words } from "../words.js";
import { gridControls } from "./controls.js";
import { gridPicture } from "./picture.js";
import { ownerOf } from "./pieces.js";

function describe({ rows }: Position, sides: readonly string[], words: Words): string {
  const symbols = [...new Set(rows.join(""))].filter((symbol) => symbol !== EMPTY).sort();
  const pieces = symbols.map((symbol) => {
    const owner = ownerOf(symbol, sides);
    const facts = { symbol, cells: namesHolding(rows, symbol) };
    if (!owner) return words.say("grid-pieces", { ...facts, name: symbol });
    const { name } = sideWords(words, owner);
    return words.say(symbol === symbol.toLowerCase() ? "grid-pieces" : "grid-crowned", { ...facts, name });
  });
  const size = words.say("grid-size", { columns: widthOf(rows), rows: rows.length });
  return [size, ...(pieces.length > 0 ? pieces : [words.say("grid-empty")])].join(" ");
}

export function defaultView(rules: Rules): View {
  const { sides } = rules;
  return {
    picture: (frame) => gridPicture(frame, sides),
    diagram: gridDiagram,
    describe: (position, words) => describe(position, sides, words),
    controls: (position, words, selection) =>
      gridControls(position, rules.moves(position), sides, words, selection),
    suggestions: (position) => rules.moves(position).map((move) => ({ move, label: move })),
  };
}
