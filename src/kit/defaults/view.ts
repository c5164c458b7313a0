import { EMPTY, type Naming, namesHolding, widthOf } from "../../engine/cells.js";
import type { Move, Position, Rules } from "../../engine/game.js";
import type { Look } from "../definition.js";
import { gridDiagram } from "../diagram.js";
import type { View } from "../view.js";
import { sideWords, type Words } from "../words.js";
import { gridControls } from "./controls.js";
import { namingOf } from "./notation.js";
import { gridPicture } from "./picture.js";
import { ownerOf } from "./pieces.js";

function describe({ rows }: Position, sides: readonly string[], words: Words, naming: Naming): string {
  const symbols = [...new Set(rows.join(""))].filter((symbol) => symbol !== EMPTY).sort();
  const pieces = symbols.map((symbol) => {
    const owner = ownerOf(symbol, sides);
    const facts = { symbol, cells: namesHolding(rows, symbol, naming) };
    if (!owner) return words.say("grid-pieces", { ...facts, name: symbol });
    const { name } = sideWords(words, owner);
    return words.say(symbol === symbol.toLowerCase() ? "grid-pieces" : "grid-crowned", { ...facts, name });
  });
  const size = words.say("grid-size", { columns: widthOf(rows), rows: rows.length });
  return [size, ...(pieces.length > 0 ? pieces : [words.say("grid-empty")])].join(" ");
}

/** The view of a definition: its own parts, and a default for each that it leaves out. */
export function viewOf(own: Partial<View> & Look, rules: Rules): View {
  const { sides } = rules;
  const { notices, moveNumber, matchFile, matchLink } = own;
  const showMove = own.showMove ?? ((_, move) => move);
  const seenBy = (position: Position, viewer?: string) => ({
    naming: namingOf(own, position),
    turned: own.turnsForViewer === true && viewer === sides[1],
  });
  return {
    showMove,
    picture: own.picture ?? ((frame) => gridPicture(frame, rules, own)),
    diagram: own.diagram ?? ((position, viewer) => gridDiagram(position, seenBy(position, viewer))),
    describe:
      own.describe ?? ((position, words) => describe(position, sides, words, namingOf(own, position))),
    controls(position, words, selection) {
      if (own.controls)
        return rules.outcome(position) ? { rows: [] } : own.controls(position, words, selection);
      const label = (move: Move): string => showMove(position, move, words);
      const style = { ...seenBy(position, position.turn), label };
      return gridControls(position, rules.moves(position), sides, words, style, selection);
    },
    suggestions(position, words) {
      if (own.suggestions && !rules.outcome(position)) return own.suggestions(position, words);
      return rules.moves(position).map((move) => ({ move, label: showMove(position, move, words) }));
    },
    ...(notices && { notices }),
    ...(moveNumber && { moveNumber }),
    ...(matchFile && { matchFile }),
    ...(matchLink && { matchLink }),
  };
}
