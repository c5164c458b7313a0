import { channelMention, userMention } from "discord.js";
import { countdown, dotted, lines, panel } from "../../src/discord/components.js";
import type { Feature } from "../../src/discord/feature.js";
import { linkTo } from "../../src/discord/match-phrases.js";
import type { Handled, Request } from "../../src/discord/request.js";
import type { Hall } from "../../src/hall/hall.js";
import { deadlineOf, isTimed } from "../../src/tables/clocks.js";
import { isAt, memberAwaited, membersAt } from "../../src/tables/players.js";
import type { Table } from "../../src/tables/table.js";

/** Three lists of this many fit in a message. */
const LISTED = 7;

/** Others' matches name no players, since the reader may not be allowed into their channels. */
function entry(table: Table, { memberId, words }: Request): string {
  const members = membersAt(table);
  const opponent = members.includes(memberId) ? members.find((member) => member !== memberId) : undefined;
  const hasDeadline = memberAwaited(table) === memberId && (table.kind === "challenge" || isTimed(table));
  return `- ${dotted(
    linkTo(table) ?? channelMention(table.key),
    words.of(table.setup.game).say("name"),
    table.kind === "challenge" && words.say("matches-challenge"),
    opponent && userMention(opponent),
    hasDeadline && `⏳ ${countdown(deadlineOf(table))}`,
  )}`;
}

function list(request: Request, hall: Hall): Handled {
  const { memberId, place, words } = request;
  const lists = {
    "matches-waiting": [] as Table[],
    "matches-yours": [] as Table[],
    "matches-server": [] as Table[],
  };
  for (const table of hall.tables()) {
    if (isAt(table, memberId))
      lists[memberAwaited(table) === memberId ? "matches-waiting" : "matches-yours"].push(table);
    else if (place.guildId !== undefined && table.guildId === place.guildId)
      lists["matches-server"].push(table);
  }
  const sections = Object.entries(lists).filter(([, tables]) => tables.length > 0);
  const text = sections.flatMap(([title, tables]) => [
    `**${words.say(title)}**`,
    ...tables
      .sort((one, other) => deadlineOf(one) - deadlineOf(other))
      .slice(0, LISTED)
      .map((table) => entry(table, request)),
    tables.length > LISTED && `-# ${words.say("matches-more", { count: tables.length - LISTED })}`,
  ]);
  const own = [lists["matches-waiting"], lists["matches-yours"]].flatMap((tables) => tables.slice(0, LISTED));
  return request.answer("private", {
    ...panel(lines(...text) || words.say("matches-none")),
    names: own.flatMap(membersAt),
  });
}

export const matches: Feature<{ readonly hall: Hall }> = {
  name: "matches",
  words: new URL("./words/", import.meta.url),
  define: (define) => [define.command("matches")],
  serve: ({ hall }) => ({ commands: { matches: (request) => list(request, hall) } }),
};
