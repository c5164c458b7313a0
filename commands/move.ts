import { type Command, localised, textOption } from "../src/discord/command.js";
import { placeOfPlay, translateMove } from "../src/discord/flows/typed.js";
import { perform } from "../src/discord/perform.js";
import { optionsOf } from "../src/discord/request.js";
import { foldText } from "../src/engine/notation.js";
import { gameOf } from "../src/games/playable.js";
import { gameWords } from "../src/locales/index.js";
import { playMove } from "../src/tables/moves.js";
import { liveMatch, onOwnTurn } from "../src/tables/players.js";
import { isDailyKey } from "../src/tables/table.js";

export const move: Command = {
  definition: {
    ...localised(({ commands }) => commands.move),
    options: [{ ...textOption(({ commands }) => commands.move.to), required: true, autocomplete: true }],
  },

  async run(request) {
    const text = optionsOf(request).text("to") ?? "";
    const place = await placeOfPlay(request);
    return perform(request, place, isDailyKey(place.key) ? "private" : "post", (table, now) => {
      const live = liveMatch(table);
      return live.ok
        ? playMove(live.value, request.memberId, translateMove(request, live.value, text), now)
        : live;
    });
  },

  async autocomplete(request) {
    const { services, memberId, words } = request;
    const live = liveMatch(await services.tables.read((await placeOfPlay(request)).key));
    if (!live.ok || !onOwnTurn(live.value, memberId, services.clock()).ok) return [];
    const { setup, match } = live.value;
    const game = gameOf(setup.game);
    const typed = foldText(optionsOf(request).text("to") ?? "");
    const meant = game.parseMove(match.position, translateMove(request, live.value, typed));
    const suggestions = game.view.suggestions(match.position, gameWords(words, setup.game));
    const exact = suggestions.filter(({ move }) => meant.ok && move === meant.value);
    // A short text is part of a cell's name; only a longer one is looked for among the words of a label.
    const similar = suggestions.filter(
      (each) =>
        !exact.includes(each) &&
        (each.move.includes(typed.replace(/[\sx]+/g, "-")) ||
          (typed.length > 2 && foldText(each.label).includes(typed))),
    );
    return [...exact, ...similar].map(({ move, label }) => ({ name: label, value: move }));
  },
};
