import { type Command, localised } from "../src/discord/command.js";
import { customId } from "../src/discord/custom-id.js";
import { readDailySummary } from "../src/discord/daily-summary.js";
import { playDaily } from "../src/discord/flows/daily.js";
import { respond } from "../src/discord/respond.js";
import { button, card, lines, rowsOf } from "../src/discord/views/components.js";
import { dailySummaryText, dailyTitle } from "../src/discord/views/daily.js";
import { dayOf, isAttemptUnderWay } from "../src/tables/daily.js";
import { dailyKey } from "../src/tables/table.js";

export const daily: Command = {
  definition: localised(({ commands }) => commands.daily),

  async run(request) {
    const { services, memberId, place, words } = request;
    const now = services.clock();
    if (isAttemptUnderWay(await services.tables.read(dailyKey(memberId)), now)) return playDaily(request);
    const summary = await readDailySummary(services.store, memberId, place.guildId, dayOf(now));
    if (!summary) return playDaily(request);
    const text = lines(dailyTitle(summary.day, words), dailySummaryText(summary, words));
    return respond(
      request,
      "private",
      card(text, rowsOf(button(words.buttons.practise, customId("daily"), "green"))),
    );
  },
};
