import { userMention } from "discord.js";
import { buttonId } from "../../src/discord/button-id.js";
import { button, dotted, lines, rowsOf, sentence } from "../../src/discord/components.js";
import type { Message } from "../../src/discord/transport/message.js";
import type { GameRecord, Leaderboard, Standing } from "../../src/hall/records.js";
import type { Games, PlayableGame } from "../../src/kit/view.js";
import type { SharedWords } from "../../src/locales/catalogue.js";

export const RANKS_ON_A_PAGE = 10;

function recordLine(
  game: PlayableGame,
  { wins, draws, losses, streak, rating, bestLevel }: GameRecord,
  words: SharedWords,
): string {
  return dotted(
    `**${words.of(game).say("name")}**: ${words.say("stats-tally", { wins, draws, losses })}`,
    words.say("stats-streak", { wins: streak }),
    rating !== undefined && words.say("stats-rating", { rating: String(rating) }),
    bestLevel && words.say("stats-best-level", { level: words.say(`level-${bestLevel}`) }),
  );
}

export function statsMessage(
  memberId: string,
  records: readonly GameRecord[],
  games: Games,
  words: SharedWords,
): Message {
  const inOrder = [...games.values()].flatMap((game) =>
    records.filter((record) => record.game === game.id).map((record) => recordLine(game, record, words)),
  );
  return sentence(
    lines(
      `### ${words.say("stats-title", { member: userMention(memberId) })}`,
      ...inOrder,
      inOrder.length === 0 && words.say("stats-none"),
    ),
  );
}

export interface RanksPage {
  readonly memberId: string;
  readonly game: PlayableGame | undefined;
  /** From 0. */
  readonly page: number;
}

export function leaderboardMessage(
  { memberId, game, page }: RanksPage,
  { standings, total, own }: Leaderboard,
  words: SharedWords,
): Message {
  const title = `### ${words.say("leaderboard-title", { game: game ? words.of(game).say("name") : words.say("leaderboard-all-games") })}`;
  if (total === 0) return sentence(lines(title, words.say("leaderboard-empty")));
  const pages = Math.ceil(total / RANKS_ON_A_PAGE);
  const member = userMention(memberId);
  // A bold rank is no Markdown list, which Discord would number afresh when two share a rank.
  const line = (standing: Standing): string =>
    dotted(
      `**${standing.rank}.** ${userMention(standing.memberId)}`,
      `**${standing.rating}**`,
      words.say("leaderboard-matches", { count: standing.matches }),
    );
  const turnTo = (target: number): string => buttonId("ranks", memberId, game?.id ?? "", target);
  return sentence(
    lines(
      title,
      ...standings.map(line),
      own
        ? words.say("leaderboard-own-rank", { member, rank: own.rank, total, rating: String(own.rating) })
        : words.say("leaderboard-unranked", { member }),
      pages > 1 && `-# ${words.say("leaderboard-page", { page: page + 1, pages })}`,
    ),
    rowsOf(
      pages > 1 && button(words.say("button-previous"), turnTo(page - 1), "grey", page <= 0),
      pages > 1 && button(words.say("button-next"), turnTo(page + 1), "grey", page >= pages - 1),
    ),
  );
}
