import { userMention } from "discord.js";
import { buttonId } from "../../src/discord/button-id.js";
import { dotted, lines, sentence } from "../../src/discord/components.js";
import type { Illustrator } from "../../src/discord/illustrator.js";
import { ratingText } from "../../src/discord/rating-phrases.js";
import type { Handled, Request } from "../../src/discord/request.js";
import type { Message } from "../../src/discord/transport/message.js";
import { isOnPrivateMessage, type Manner } from "../../src/discord/transport/reply.js";
import type { Leaderboard, Records, Standing } from "../../src/hall/records.js";
import type { PlayableGame } from "../../src/kit/view.js";
import type { SharedWords } from "../../src/locales/catalogue.js";
import { pageMessage } from "./pages.js";

const RANKS_ON_A_PAGE = 10;

export interface LeaderboardNeeds {
  readonly illustrator: Illustrator;
  readonly records: Records;
}

export interface Wanted {
  readonly game: PlayableGame | undefined;
  /** Without one, the season under way. */
  readonly season: number | undefined;
  /** From 0. */
  readonly page: number;
}

interface Shown extends Wanted, Leaderboard {
  readonly season: number;
  readonly latestSeason: number;
  readonly readerId: string;
  readonly unlisted: readonly string[];
}

function readerLine(
  { readerId, unlisted, own, total, season, latestSeason }: Shown,
  words: SharedWords,
): string | undefined {
  const member = userMention(readerId);
  if (own) {
    const { rank, rating, provisional, opponentsNeeded: count } = own;
    return lines(
      words.say("leaderboard-own-rank", { member, rank, total, rating: ratingText(rating, provisional) }),
      provisional && season === latestSeason && `-# ${words.say("rating-needs", { count })}`,
    );
  }
  if (unlisted.includes(readerId)) return words.say("leaderboard-hidden", { member });
  return season === latestSeason ? words.say("leaderboard-unranked", { member }) : undefined;
}

function leaderboardMessage(shown: Shown, words: SharedWords): Message {
  const { game, season, latestSeason, page, readerId, standings, total, own, unlisted } = shown;
  const title = dotted(
    `### ${words.say("leaderboard-title", { game: game ? words.of(game).say("name") : words.say("leaderboard-all-games") })}`,
    latestSeason > 1 && words.say("leaderboard-season", { season, isOver: season < latestSeason }),
  );
  const earlier = season === latestSeason && season > 1 && `-# ${words.say("leaderboard-earlier-seasons")}`;
  if (total === 0) {
    return sentence(
      lines(title, words.say(season < latestSeason ? "leaderboard-was-empty" : "leaderboard-empty"), earlier),
    );
  }
  // A bold rank is no Markdown list, which Discord would number afresh on each page.
  const line = (standing: Standing): string =>
    dotted(
      `**${standing.rank}.** ${userMention(standing.memberId)}`,
      `**${ratingText(standing.rating, standing.provisional)}**`,
      words.say("leaderboard-matches", { count: standing.matches }),
    );
  const text = lines(
    title,
    ...standings.map(line),
    readerLine(shown, words),
    [...standings, own].some((standing) => standing?.provisional) && `-# ${words.say("ratings-provisional")}`,
    // Otherwise a moderator could climb by hiding those above, and nobody else would know.
    unlisted.length > 0 && `-# ${words.say("leaderboard-others-hidden", { count: unlisted.length })}`,
    earlier,
  );
  const idOf = (target: number): string => buttonId("ranks", readerId, game?.id ?? "", target, season);
  return {
    ...pageMessage(text, { page, pages: Math.ceil(total / RANKS_ON_A_PAGE), idOf }, words),
    names: [...standings.map(({ memberId }) => memberId), readerId],
  };
}

export async function showLeaderboard(
  { illustrator, records }: LeaderboardNeeds,
  request: Request,
  usual: Manner,
  wanted: Wanted,
): Handled {
  const {
    memberId,
    place: { guildId },
  } = request;
  if (guildId === undefined) return { reason: "server-only" };
  const [latestSeason, unlisted] = await Promise.all([records.season(guildId), records.unlisted(guildId)]);
  const { game, season = latestSeason } = wanted;
  if (season < 1 || season > latestSeason)
    return { reason: "no-such-season", facts: { latest: latestSeason } };
  const read = async (page: number): Promise<Leaderboard & { page: number }> => {
    const query = {
      guildId,
      game: game?.id,
      season,
      memberId,
      offset: page * RANKS_ON_A_PAGE,
      limit: RANKS_ON_A_PAGE,
    };
    return { ...(await records.leaderboard(query)), page };
  };
  let found = await read(wanted.page);
  // The table may have shrunk since the button was made.
  if (found.standings.length === 0 && found.total > 0)
    found = await read(Math.ceil(found.total / RANKS_ON_A_PAGE) - 1);
  // That a moderator has hidden them is for the member alone to read.
  const manner = !unlisted.includes(memberId) || isOnPrivateMessage(request.interaction) ? usual : "private";
  request.reply.plan(manner);
  const isPrivate = manner === "private" || (manner === "update" && isOnPrivateMessage(request.interaction));
  const words = isPrivate ? request.words : await illustrator.publicWords(guildId, request.words.language);
  const reader = { readerId: memberId, unlisted };
  return request.answer(
    manner,
    leaderboardMessage({ ...found, ...reader, game, season, latestSeason }, words),
  );
}
