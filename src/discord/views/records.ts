import { userMention } from "discord.js";
import { GAME_IDS, type GameId } from "../../games/index.js";
import { type Catalogue, gameWords } from "../../locales/index.js";
import type { GameRecord, Leaderboard, Standing } from "../../store/store.js";
import { customId } from "../custom-id.js";
import type { Message } from "../transport/message.js";
import { button, dotted, lines, rowsOf, sentence } from "./components.js";

export const RANKS_ON_A_PAGE = 10;

function recordLine(
  { game, wins, draws, losses, streak, rating, bestLevel }: GameRecord,
  words: Catalogue,
): string {
  const { stats } = words;
  return dotted(
    `**${gameWords(words, game).name}**: ${stats.tally(wins, draws, losses)}`,
    stats.streak(streak),
    rating !== undefined && stats.rating(rating),
    bestLevel && stats.bestLevel(words.levels[bestLevel]),
  );
}

export function statsMessage(memberId: string, records: readonly GameRecord[], words: Catalogue): Message {
  const inOrder = GAME_IDS.flatMap((id) => records.filter(({ game }) => game === id));
  return sentence(
    lines(
      `### ${words.stats.title(userMention(memberId))}`,
      ...inOrder.map((record) => recordLine(record, words)),
      inOrder.length === 0 && words.stats.none,
    ),
  );
}

export interface RanksPage {
  readonly memberId: string;
  readonly game: GameId | undefined;
  /** From 0. */
  readonly page: number;
}

export function leaderboardMessage(
  { memberId, game, page }: RanksPage,
  { standings, total, own }: Leaderboard,
  words: Catalogue,
): Message {
  const { leaderboard, buttons } = words;
  const title = `### ${leaderboard.title(game ? gameWords(words, game).name : leaderboard.allGames)}`;
  if (total === 0) return sentence(lines(title, leaderboard.empty));
  const pages = Math.ceil(total / RANKS_ON_A_PAGE);
  const member = userMention(memberId);
  // A bold rank is no Markdown list, which Discord would number afresh when two share a rank.
  const line = (standing: Standing): string =>
    dotted(
      `**${standing.rank}.** ${userMention(standing.memberId)}`,
      `**${standing.rating}**`,
      leaderboard.matches(standing.matches),
    );
  const turnTo = (target: number): string => customId("ranks", memberId, game ?? "", target);
  return sentence(
    lines(
      title,
      ...standings.map(line),
      own ? leaderboard.ownRank(member, own.rank, total, own.rating) : leaderboard.unranked(member),
      pages > 1 && `-# ${leaderboard.page(page + 1, pages)}`,
    ),
    rowsOf(
      pages > 1 && button(buttons.previous, turnTo(page - 1), "grey", page <= 0),
      pages > 1 && button(buttons.next, turnTo(page + 1), "grey", page >= pages - 1),
    ),
  );
}
