import { codeBlock, userMention } from "discord.js";
import type { Outcome, Position } from "../engine/game.js";
import { MOVE_LIMIT } from "../engine/history.js";
import { otherSide, positionsOf, seatOf } from "../engine/match.js";
import { moveNumber } from "../kit/move-list.js";
import type { FinishedMatch, PlayableGame } from "../kit/view.js";
import { sideWords } from "../kit/words.js";
import type { SharedWords } from "../locales/catalogue.js";
import type { MatchTable } from "../tables/table.js";
import { dotted, lines } from "./components.js";

/** Members appear only as mentions, so that no name of theirs ever passes through a board. */
export function playerOf({ setup, match }: MatchTable, side: string, words: SharedWords): string {
  const seat = seatOf(setup.game, match, side);
  if (seat.kind === "member") return userMention(seat.id);
  if (seat.kind === "erased") return words.say("board-erased");
  return words.say("board-bot", { level: words.say(`level-${seat.level}`) });
}

export function opponentOf(table: MatchTable, side: string, words: SharedWords): string {
  return playerOf(table, otherSide(table.setup.game, side), words);
}

export function lineUp(table: MatchTable, words: SharedWords): string {
  const { game } = table.setup;
  return dotted(
    ...game.sides.map((side) => `${sideWords(words.of(game), side).name}: ${playerOf(table, side, words)}`),
  );
}

/** Whose turn it is, or the result. */
export function headline(
  game: PlayableGame,
  position: Position,
  outcome: Outcome | undefined,
  words: SharedWords,
): string {
  if (!outcome) return sideWords(words.of(game), position.turn).toMove;
  return outcome.winner === null ? words.say("board-draw") : sideWords(words.of(game), outcome.winner).wins;
}

/** A number of moves as the game counts them: where both sides' moves share a number, they are one. */
export function lengthOf({ view }: PlayableGame, moves: number): number {
  return view.moveNumber ? Math.ceil(moves / 2) : moves;
}

function endingOf(table: MatchTable, { winner, reason }: Outcome, words: SharedWords): string | undefined {
  const { game } = table.setup;
  const own = words.of(game);
  const key = reason === "timeout" && winner === null ? "ending-timeout-draw" : `ending-${reason}`;
  // In a draw, the side to move stands where a loser would: it is the one that can have run out of time.
  const ahead = winner ?? otherSide(game, table.match.position.turn);
  const facts = {
    winner: playerOf(table, ahead, words),
    loser: opponentOf(table, ahead, words),
    limit: lengthOf(game, game.moveLimit ?? MOVE_LIMIT),
  };
  return own.has(key) ? own.say(key, facts) : undefined;
}

/** "**X to move**: @Ana · Move 3", or the result with its reason. */
export function statusOf(table: MatchTable, words: SharedWords): string {
  const { game } = table.setup;
  const { position, outcome, moves } = table.match;
  const head = `**${headline(game, position, outcome, words)}**`;
  if (!outcome) {
    return dotted(
      `${head}: ${playerOf(table, position.turn, words)}`,
      words.say("board-move-number", { number: moveNumber(game, position, moves.length) }),
    );
  }
  const result = outcome.winner === null ? head : `${head}: ${playerOf(table, outcome.winner, words)}`;
  const length = words.say("board-length", { moves: lengthOf(game, moves.length) });
  return dotted(result, endingOf(table, outcome, words), length);
}

export function positionInText(
  game: PlayableGame,
  position: Position,
  words: SharedWords,
  viewer?: string,
): string {
  return lines(game.view.describe(position, words.of(game)), codeBlock(game.view.diagram(position, viewer)));
}

/** What a game makes its file or link of. */
export function finishedMatchOf({ setup, match }: MatchTable): FinishedMatch | undefined {
  const { moves, outcome } = match;
  return outcome && { positions: positionsOf(setup.game, match), moves, outcome };
}
