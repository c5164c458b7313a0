import { type APISectionComponent, ComponentType, SnowflakeUtil, TimestampStyles, time } from "discord.js";
import { buttonId } from "../../../src/discord/button-id.js";
import { button, dotted, lines, panel } from "../../../src/discord/components.js";
import type { Message } from "../../../src/discord/transport/message.js";
import type { SharedWords } from "../../../src/locales/catalogue.js";
import { heading, medalsOf, pageRows, type Viewing } from "./card.js";

export const TOURNAMENTS_A_PAGE = 5;
/** A knockout's podium. */
const MEDALS_SHOWN = 4;

function entryFor(viewing: Viewing): APISectionComponent {
  const {
    tournament: { id, entrants, beganAt = SnowflakeUtil.timestampFrom(id) },
    words,
  } = viewing;
  const content = lines(
    heading(viewing),
    `-# ${dotted(time(new Date(beganAt), TimestampStyles.LongDate), words.say("tournament-players", { count: entrants.length }))}`,
    medalsOf(viewing, MEDALS_SHOWN).join(" "),
  );
  return {
    type: ComponentType.Section,
    components: [{ type: ComponentType.TextDisplay, content }],
    accessory: button(words.say("button-tournament-standings"), buttonId("tournament-standings", id)),
  };
}

/** Each tournament with its podium, and a button that opens its final table. */
export function historyPage(
  past: readonly Viewing[],
  page: number,
  pages: number,
  words: SharedWords,
): Message {
  const title = dotted(
    words.say("tournament-history"),
    pages > 1 && words.say("tournament-page", { page: page + 1, pages }),
  );
  const turns = pageRows(page, pages, (to) => buttonId("tournament-history", to), words);
  return { components: [...panel(title).components, ...past.map(entryFor), ...turns] };
}
