import { channelMention, userMention } from "discord.js";
import type { Boards } from "../../src/discord/board/boards.js";
import { countdown, dotted, lines, panel } from "../../src/discord/components.js";
import type { Feature } from "../../src/discord/feature.js";
import type { Handled, Request } from "../../src/discord/request.js";
import type { Timekeeper } from "../../src/discord/timekeeper.js";
import type { Hall } from "../../src/hall/hall.js";
import { deadlineOf, isTimed } from "../../src/tables/clocks.js";
import { isAt, memberAwaited, membersAt } from "../../src/tables/players.js";
import type { Table } from "../../src/tables/table.js";
import type { Starter } from "../starting/starter.js";
import { waitingList } from "../starting/waiting-list.js";

/** Three lists of this many fit in a message, beside the open challenges. */
const LISTED = 7;

interface Needs {
  readonly boards: Boards;
  readonly hall: Hall;
  readonly starter: Starter;
  readonly timekeeper: Timekeeper;
}

/** Others' matches name no players, since the reader may not be allowed into their channels. */
function entry(table: Table, link: string | undefined, { memberId, words }: Request): string {
  const members = membersAt(table);
  const opponent = members.includes(memberId) ? members.find((member) => member !== memberId) : undefined;
  const hasDeadline = memberAwaited(table) === memberId && (table.kind === "challenge" || isTimed(table));
  return `- ${dotted(
    link ?? channelMention(table.key),
    words.of(table.setup.game).say("name"),
    table.kind === "challenge" && words.say("matches-challenge"),
    opponent && userMention(opponent),
    hasDeadline && `⏳ ${countdown(deadlineOf(table))}`,
  )}`;
}

/** By title, each with the most urgent first. */
function listsFor({ memberId, place }: Request, hall: Hall): [string, Table[]][] {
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
  for (const tables of Object.values(lists)) tables.sort((one, other) => deadlineOf(one) - deadlineOf(other));
  return Object.entries(lists).filter(([, tables]) => tables.length > 0);
}

async function list(request: Request, { boards, hall, starter, timekeeper }: Needs): Handled {
  const { memberId, words } = request;
  const listed = (lists: [string, Table[]][]): Table[] =>
    lists.flatMap(([, tables]) => tables.slice(0, LISTED));
  await request.reply.soon(timekeeper.dropDeleted(listed(listsFor(request, hall))));
  const lists = listsFor(request, hall);
  const links = new Map<Table, string | undefined>();
  for (const table of listed(lists)) links.set(table, await boards.linkTo(table));
  const text = lists.flatMap(([title, tables]) => [
    `**${words.say(title)}**`,
    ...tables.slice(0, LISTED).map((table) => entry(table, links.get(table), request)),
    tables.length > LISTED && `-# ${words.say("matches-more", { count: tables.length - LISTED })}`,
  ]);
  const own = listed(lists).filter((table) => isAt(table, memberId));
  const waiting = await waitingList(starter.open.lobby, request);
  return request.answer("private", {
    ...panel(lines(...text, waiting.text) || words.say("matches-none"), waiting.rows),
    names: [...own.flatMap(membersAt), ...waiting.names],
  });
}

export const matches: Feature<Needs> = {
  name: "matches",
  words: new URL("./words/", import.meta.url),
  define: (define) => [define.command("matches")],
  serve: (needs) => ({ commands: { matches: (request) => list(request, needs) } }),
};
