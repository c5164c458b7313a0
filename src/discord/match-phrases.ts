import { codeBlock, userMention } from "discord.js";
import type { Outcome, Position } from "../engine/game.js";
import { otherSide, seatOf } from "../engine/match.js";
import type { PlayableGame } from "../kit/view.js";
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

function endingOf(table: MatchTable, { winner, reason }: Outcome, words: SharedWords): string | undefined {
  const own = words.of(table.setup.game);
  const players =
    winner === null
      ? { winner: "", loser: "" }
      : { winner: playerOf(table, winner, words), loser: opponentOf(table, winner, words) };
  return own.has(`ending-${reason}`) ? own.say(`ending-${reason}`, players) : undefined;
}

/** "**X to move**: @Ana · Move 3", or the result with its reason. */
export function statusOf(table: MatchTable, words: SharedWords): string {
  const { position, outcome, moves } = table.match;
  const head = `**${headline(table.setup.game, position, outcome, words)}**`;
  if (!outcome) {
    return dotted(
      `${head}: ${playerOf(table, position.turn, words)}`,
      words.say("board-move-number", { number: moves.length + 1 }),
    );
  }
  const result = outcome.winner === null ? head : `${head}: ${playerOf(table, outcome.winner, words)}`;
  return dotted(result, endingOf(table, outcome, words), words.say("board-length", { moves: moves.length }));
}

export function numberedMoves(moves: readonly string[]): string[] {
  return moves.map((move, index) => `${index + 1}. ${move}`);
}

export function positionInText(game: PlayableGame, position: Position, words: SharedWords): string {
  return lines(game.view.describe(position, words.of(game)), codeBlock(game.view.diagram(position)));
}
