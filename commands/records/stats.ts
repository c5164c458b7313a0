import { userMention } from "discord.js";
import { buttonId } from "../../src/discord/button-id.js";
import { dotted, given, lines } from "../../src/discord/components.js";
import type { RunningFeatures } from "../../src/discord/feature.js";
import { ratingText } from "../../src/discord/rating-phrases.js";
import type { Handled, Request } from "../../src/discord/request.js";
import type { Manner } from "../../src/discord/transport/reply.js";
import type { GameRecord, Records } from "../../src/hall/records.js";
import type { Games, PlayableGame } from "../../src/kit/view.js";
import type { SharedWords } from "../../src/locales/catalogue.js";
import { pageMessage } from "./pages.js";

export interface StatsNeeds {
  readonly features: RunningFeatures;
  readonly games: Games;
  readonly records: Records;
}

/** Of a message's 2,000, less room for the title and the footnotes. */
const CHARACTERS_ON_A_PAGE = 1600;

function recordLine(game: PlayableGame, record: GameRecord, words: SharedWords): string {
  const { wins, draws, losses, streak, rating, opponentsNeeded = 0, bestLevel } = record;
  return dotted(
    `**${words.of(game).say("name")}**: ${words.say("stats-tally", { wins, draws, losses })}`,
    words.say("stats-streak", { wins: streak }),
    rating !== undefined && words.say("stats-rating", { rating: ratingText(rating, opponentsNeeded > 0) }),
    opponentsNeeded > 0 && words.say("rating-needs", { count: opponentsNeeded }),
    bestLevel && words.say("stats-best-level", { level: words.say(`level-${bestLevel}`) }),
  );
}

function pagesOf(entries: readonly string[]): string[] {
  const pages: string[] = [];
  for (const entry of entries) {
    const longer = lines(pages.at(-1), entry);
    if (pages.length > 0 && longer.length <= CHARACTERS_ON_A_PAGE) pages[pages.length - 1] = longer;
    else pages.push(entry.slice(0, CHARACTERS_ON_A_PAGE));
  }
  return pages;
}

export async function showStats(
  { features, games, records }: StatsNeeds,
  request: Request,
  manner: Manner,
  memberId: string,
  wantedPage: number,
): Handled {
  const { place, words } = request;
  request.reply.plan(manner);
  const [played, ...profiles] = await Promise.all([
    records.stats(memberId, place.guildId),
    ...[...features.values()].map((feature) => feature.profile?.(memberId, place.guildId, words) ?? []),
  ]);
  const recordLines = played.map((record) => {
    const game = games.get(record.game);
    return game && recordLine(game, record, words);
  });
  const pages = pagesOf(
    given([...profiles.flat(), ...recordLines, played.length === 0 && words.say("stats-none")]),
  );
  const page = Math.min(wantedPage, pages.length - 1);
  const text = lines(`### ${words.say("stats-title", { member: userMention(memberId) })}`, pages[page]);
  const paging = { page, pages: pages.length, idOf: (target: number) => buttonId("stats", memberId, target) };
  return request.answer(manner, { ...pageMessage(text, paging, words), names: [memberId] });
}
