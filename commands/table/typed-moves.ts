import type { APIApplicationCommandOptionChoice } from "discord.js";
import { foldText } from "../../src/engine/notation.js";
import { typedMove } from "../../src/kit/typed.js";
import type { Catalogue, SharedWords } from "../../src/locales/catalogue.js";
import type { MatchTable } from "../../src/tables/table.js";

/** What a member typed, as notation. A word on which languages disagree goes by theirs, or else by the table's. */
export function readTyped(
  { setup: { game }, match: { position }, language }: MatchTable,
  text: string,
  own: SharedWords,
  catalogue: Catalogue,
): string {
  const readIn = (first: SharedWords): string =>
    typedMove(game, position, text, catalogue.everyLanguage(game, first));
  const read = readIn(own);
  if (language === own.language) return read;
  const move = game.parseMove(position, read);
  return move.ok || move.reason !== "unreadable-move" ? read : readIn(catalogue.in(language));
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
  const meant = game.parseMove(position, readTyped(table, typed, words, catalogue));
  const suggestions = game.view.suggestions(position, words.of(game));
  const exact = suggestions.filter(({ move }) => meant.ok && move === meant.value);
  // A short text is part of a cell's name; only a longer one is looked for among the words of a label.
  const similar = suggestions.filter(
    (each) =>
      !exact.includes(each) &&
      (each.move.includes(typed.replace(/[\sx]+/g, "-")) ||
        (typed.length > 2 && foldText(each.label).includes(typed))),
  );
  return [...exact, ...similar].map(({ move, label }) => ({ name: label, value: move }));
}
