import { type Command, localised } from "../src/discord/command.js";
import { tableButtonId } from "../src/discord/custom-id.js";
import { hostOf, startAgain } from "../src/discord/flows/start.js";
import { change } from "../src/discord/perform.js";
import { respond } from "../src/discord/respond.js";
import type { Message } from "../src/discord/transport/message.js";
import { button, card, rowsOf } from "../src/discord/views/components.js";
import { opponentOf, playerOf } from "../src/discord/views/phrases.js";
import type { Catalogue } from "../src/locales/index.js";
import { liveMatch } from "../src/tables/players.js";
import { restart as restartTable } from "../src/tables/starting.js";
import { isLive, type MatchTable } from "../src/tables/table.js";

function question(table: MatchTable, askingSide: string, words: Catalogue): Message {
  return card(
    words.notes.restartAsked(playerOf(table, askingSide, words), opponentOf(table, askingSide, words)),
    rowsOf(
      button(words.buttons.agree, tableButtonId("restart-yes", table), "green"),
      button(words.buttons.decline, tableButtonId("restart-no", table)),
    ),
  );
}

export const restart: Command = {
  definition: localised(({ commands }) => commands.restart),

  async run(request) {
    const { services, place } = request;
    const last = await services.tables.read(place.key);
    if (last?.kind === "match" && !isLive(last)) return startAgain(request, last);
    const host = await hostOf(request);
    const changed = await change(request, place, "post", (table, now) => {
      const live = liveMatch(table);
      return live.ok ? restartTable(live.value, host, now) : live;
    });
    if (!changed.ok) return changed;
    const { after } = changed.value;
    if (after.offer)
      return respond(
        request,
        "post",
        question(after, after.offer.by, await services.painter.wordsFor(after)),
      );
    await services.boards.show(request, "post", changed.value);
    return undefined;
  },
};
