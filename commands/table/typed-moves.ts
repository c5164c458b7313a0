import type { APIApplicationCommandOptionChoice } from "discord.js";
import type { Move } from "../../src/engine/game.js";
import { foldText } from "../../src/engine/notation.js";
import type { Result } from "../../src/engine/result.js";
import { readTypedMove } from "../../src/kit/typed.js";
import type { Catalogue, SharedWords } from "../../src/locales/catalogue.js";
import type { MatchTable } from "../../src/tables/table.js";

/** The move that a member typed. A word on which languages disagree goes by theirs, or else by the table's. */
export function readTyped(
  { setup: { game }, match: { position }, language }: MatchTable,
  text: string,
  own: SharedWords,
  catalogue: Catalogue,
): Result<Move> {
  const readIn = (first: SharedWords): Result<Move> =>
    readTypedMove(game, position, text, catalogue.everyLanguage(game, first));
  const move = readIn(own);
  const mayBeForeign = !move.ok && move.reason === "unreadable-move" && language !== own.language;
  return mayBeForeign ? readIn(catalogue.in(language)) : move;
}

export function suggestMoves(
  table: MatchTable,
  text: string,
  words: SharedWords,
  catalogue: Catalogue,
): APIApplicationCommandOptionChoice[] {
  const {
    setup: { game },
    match: { position },
  } = table;
  const typed = foldText(text);
  const meant = readTyped(table, text, words, catalogue);
  const suggestions = game.view.suggestions(position, words.of(game));
  const exact = suggestions.filter(({ move }) => meant.ok && move === meant.value);
  // A short text is part of a cell's name or the start of a move as shown; only a longer one may be any part of a label.
  const isSimilar = (move: Move, label: string): boolean =>
    move.includes(typed.replace(/[\sx]+/g, "-")) ||
    foldText(game.view.showMove(position, move, words.of(game))).startsWith(typed) ||
    (typed.length > 2 && foldText(label).includes(typed));
  const similar = suggestions.filter((each) => !exact.includes(each) && isSimilar(each.move, each.label));
  return [...exact, ...similar].map(({ move, label }) => ({ name: label, value: move }));
}
