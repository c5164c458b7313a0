import { userMention } from "discord.js";
import type { Move } from "../../engine/game.js";
import { hasRepeated } from "../../engine/history.js";
import { botLevelIn, isBetweenPeople, otherSide } from "../../engine/match.js";
import { gameOf } from "../../games/playable.js";
import { type Catalogue, gameWords } from "../../locales/index.js";
import { isClaimable } from "../../tables/clocks.js";
import { botOwesMove } from "../../tables/players.js";
import type { MatchTable, RatingChange } from "../../tables/table.js";
import { dotted, lines, type Optional } from "./components.js";
import { dailyTitle } from "./daily.js";
import { lineUp, numberedMoves, opponentOf, playerOf, sideWords, statusOf } from "./phrases.js";

const MOVES_SHOWN = 4;

function titleOf(table: MatchTable, words: Catalogue): string {
  const isRated = table.standard && table.guildId !== undefined && isBetweenPeople(table.match);
  const name = table.daily
    ? dailyTitle(table.daily.day, words)
    : `**${gameWords(words, table.setup.game).name}**`;
  return dotted(name, isRated && words.board.rated, table.assisted && words.board.assisted);
}

function repeatingMoves({ setup, match: { position } }: MatchTable): Move[] {
  const game = gameOf(setup.game);
  if (!position.history || !hasRepeated(position.history)) return [];
  return game
    .moves(position)
    .filter((move) => game.outcome(game.play(position, move))?.reason === "repetition");
}

/** Shown on the first board that a person sees, which comes after the bot's move when the bot opens. */
function introduction(table: MatchTable, words: Catalogue): Optional<string>[] {
  const { setup, match } = table;
  const game = gameOf(setup.game);
  const isBotsTurn = botOwesMove(table);
  const botOpened = table.step === 1 && botLevelIn(match) !== undefined && !isBotsTurn;
  if (table.step > 0 && !botOpened) return [];
  const { turn } = match.position;
  const starter = botOpened ? otherSide(game, turn) : turn;
  return [
    table.sidesByLot && words.board.byLot(playerOf(table, starter, words)),
    table.winnable && words.board.winnable,
    table.daily && (table.daily.counted ? words.daily.counts : words.daily.practice),
    `-# ${sideWords(words, setup.game, isBotsTurn ? otherSide(game, turn) : turn).howToPlay}`,
  ];
}

function liveNotices(table: MatchTable, words: Catalogue, now: number): Optional<string>[] {
  const { setup, match, offer } = table;
  const repeating = repeatingMoves(table);
  return [
    ...(gameOf(setup.game).view.notices?.(match.position, gameWords(words, setup.game)) ?? []),
    repeating.length > 0 && words.board.repetitionAhead(repeating),
    offer?.kind === "draw" && words.board.drawOffered(playerOf(table, offer.by, words)),
    isClaimable(table, now) && words.board.claimable(opponentOf(table, match.position.turn, words)),
    botOwesMove(table) && `*${words.board.thinking}*`,
    ...introduction(table, words),
  ];
}

function ratingChange({ memberId, before, after }: RatingChange): string {
  return `${userMention(memberId)} ${before} → **${after}** (${after < before ? "−" : "+"}${Math.abs(after - before)})`;
}

export function boardText(table: MatchTable, words: Catalogue, now: number): string {
  const { match, ratingChanges = [] } = table;
  return lines(
    titleOf(table, words),
    lineUp(table, words),
    statusOf(table, words),
    match.moves.length > 0 &&
      `-# ${words.board.lastMoves(dotted(...numberedMoves(match.moves).slice(-MOVES_SHOWN)))}`,
    ...(match.outcome ? [] : liveNotices(table, words, now)),
    ratingChanges.length > 0 && words.board.ratings(dotted(...ratingChanges.map(ratingChange))),
  );
}
