import { codeBlock, userMention } from "discord.js";
import type { Outcome, Position } from "../../engine/game.js";
import { otherSide, seatOf } from "../../engine/match.js";
import { present } from "../../engine/result.js";
import type { GameId } from "../../games/index.js";
import { gameOf } from "../../games/playable.js";
import type { SideWords } from "../../locales/game-words.js";
import { type Catalogue, gameWords } from "../../locales/index.js";
import type { MatchTable, Table } from "../../tables/table.js";
import { dotted, lines } from "./components.js";

export function sideWords(words: Catalogue, game: GameId, side: string): SideWords {
  return present(gameWords(words, game).sides[side], `words for the side ${side}`);
}

/** Members appear only as mentions, so that no name of theirs ever passes through the bot. */
export function playerOf({ setup, match }: MatchTable, side: string, words: Catalogue): string {
  const seat = seatOf(gameOf(setup.game), match, side);
  if (seat.kind === "member") return userMention(seat.id);
  return seat.kind === "bot" ? words.board.bot(words.levels[seat.level]) : words.board.erased;
}

export function opponentOf(table: MatchTable, side: string, words: Catalogue): string {
  return playerOf(table, otherSide(gameOf(table.setup.game), side), words);
}

export function lineUp(table: MatchTable, words: Catalogue): string {
  const { game } = table.setup;
  return dotted(
    ...gameOf(game).sides.map(
      (side) => `${sideWords(words, game, side).name}: ${playerOf(table, side, words)}`,
    ),
  );
}

/** Whose turn it is, or the result. */
export function headline(
  game: GameId,
  position: Position,
  outcome: Outcome | undefined,
  words: Catalogue,
): string {
  if (!outcome) return sideWords(words, game, position.turn).toMove;
  return outcome.winner === null ? words.board.draw : sideWords(words, game, outcome.winner).wins;
}

function endingOf(table: MatchTable, { winner, reason }: Outcome, words: Catalogue): string | undefined {
  const shared: Readonly<Record<string, (loser: string) => string>> = words.board.endings;
  const loser = winner === null ? "" : opponentOf(table, winner, words);
  return gameWords(words, table.setup.game).endings[reason] ?? shared[reason]?.(loser);
}

/** "**X to move**: @Ana · Move 3", or the result with its reason. */
export function statusOf(table: MatchTable, words: Catalogue): string {
  const { position, outcome, moves } = table.match;
  const head = `**${headline(table.setup.game, position, outcome, words)}**`;
  if (!outcome) {
    return dotted(
      `${head}: ${playerOf(table, position.turn, words)}`,
      words.board.moveNumber(moves.length + 1),
    );
  }
  const result = outcome.winner === null ? head : `${head}: ${playerOf(table, outcome.winner, words)}`;
  return dotted(result, endingOf(table, outcome, words), words.board.length(moves.length));
}

export function numberedMoves(moves: readonly string[]): string[] {
  return moves.map((move, index) => `${index + 1}. ${move}`);
}

export function positionInText(game: GameId, position: Position, words: Catalogue): string {
  const { view } = gameOf(game);
  return lines(view.describe(position, gameWords(words, game)), codeBlock(view.diagram(position)));
}

export function linkTo({ guildId, key, messageId }: Table): string | undefined {
  return messageId && `https://discord.com/channels/${guildId ?? "@me"}/${key}/${messageId}`;
}
