import { DAY, MINUTE } from "../src/base/time.js";
import { type Command, localised, textOption } from "../src/discord/command.js";
import { showReview } from "../src/discord/flows/review.js";
import { optionsOf, type Request } from "../src/discord/request.js";
import { dotted } from "../src/discord/views/components.js";
import { botLevelIn, membersOf, sidesOf } from "../src/engine/match.js";
import { foldText } from "../src/engine/notation.js";
import { gameOf } from "../src/games/playable.js";
import type { Catalogue } from "../src/locales/index.js";
import type { FinishedMatch } from "../src/store/store.js";
import { isLive, type MatchTable } from "../src/tables/table.js";

const RECENT_MATCHES = 25;
const HOUR = 60 * MINUTE;

function resultFor({ setup, match }: MatchTable, memberId: string, { review: { entry } }: Catalogue): string {
  const [side, second] = sidesOf(gameOf(setup.game), match, memberId);
  if (second !== undefined) return entry.solo;
  if (match.outcome?.winner === null) return entry.drawn;
  return match.outcome?.winner === side ? entry.won : entry.lost;
}

function ageOf(milliseconds: number, { review: { entry } }: Catalogue): string {
  if (milliseconds >= DAY) return entry.ago(Math.floor(milliseconds / DAY), "day");
  if (milliseconds >= HOUR) return entry.ago(Math.floor(milliseconds / HOUR), "hour");
  return entry.ago(Math.max(1, Math.floor(milliseconds / MINUTE)), "minute");
}

function labelOf({ table, finishedAt }: FinishedMatch, { memberId, words, services }: Request): string {
  const level = botLevelIn(table.match);
  return dotted(
    table.daily ? words.daily.name : words.games[table.setup.game].name,
    resultFor(table, memberId, words),
    level && words.board.bot(words.levels[level]),
    words.board.length(table.match.moves.length),
    ageOf(services.clock() - finishedAt, words),
  );
}

/** The match that has just ended in this channel, or else the member's own latest. */
async function latestMatch({ services, place, memberId }: Request): Promise<MatchTable | undefined> {
  const here = await services.tables.read(place.key);
  if (here?.kind === "match" && !isLive(here)) return here;
  return (await services.store.records.recentMatches(memberId, 1))[0]?.table;
}

export const review: Command = {
  definition: {
    ...localised(({ commands }) => commands.review),
    options: [{ ...textOption(({ commands }) => commands.review.match), autocomplete: true }],
  },

  async run(request) {
    const id = optionsOf(request).text("match");
    if (id === undefined) {
      const latest = await latestMatch(request);
      return latest ? showReview(request, latest, "private") : { reason: "nothing-to-review" };
    }
    const table = /^[\w-]+$/.test(id) ? await request.services.store.records.match(id) : undefined;
    const isOwn = table && membersOf(table.match).includes(request.memberId);
    return isOwn ? showReview(request, table, "private") : { reason: "unknown-match" };
  },

  async autocomplete(request) {
    const typed = foldText(optionsOf(request).text("match") ?? "");
    const recent = await request.services.store.records.recentMatches(request.memberId, RECENT_MATCHES);
    return recent
      .map((finished) => ({ name: labelOf(finished, request), value: finished.table.id }))
      .filter(({ name }) => foldText(name).includes(typed));
  },
};
