import { botLevelIn, type Match, positionsOf } from "../engine/match.js";
import { moveNumber } from "../kit/move-list.js";
import type { Frame, PlayableGame } from "../kit/view.js";
import type { SharedWords } from "../locales/catalogue.js";
import type { MatchTable } from "../tables/table.js";
import { headline, lengthOf } from "./match-phrases.js";

/** The member's side against the bot. Between people it is the side to move, or the one that made the last move. */
export function viewerOf(game: PlayableGame, match: Match): string {
  const { seats, position, previous } = match;
  if (botLevelIn(match)) return game.sides[seats[0].kind === "bot" ? 1 : 0];
  return match.outcome && previous && game.outcome(position) ? previous.turn : position.turn;
}

export function frameOf(game: PlayableGame, match: Match, words: SharedWords): Frame {
  const { position, previous, moves, outcome } = match;
  return {
    position,
    previous,
    outcome,
    lastMove: moves.at(-1),
    viewer: viewerOf(game, match),
    caption: headline(game, position, outcome, words),
    detail: outcome
      ? words.say("board-length", { moves: lengthOf(game, moves.length) })
      : words.say("board-move-number", { number: moveNumber(game, position, moves.length) }),
  };
}

/** The opening, and the board after each move, all seen from one side. */
export function framesOf({ setup: { game }, match }: MatchTable, words: SharedWords, side?: string): Frame[] {
  const viewer = side ?? (botLevelIn(match) ? viewerOf(game, match) : game.sides[0]);
  return positionsOf(game, match).map((position, played, positions) => {
    const outcome = played === match.moves.length ? match.outcome : undefined;
    const then = { position, previous: positions[played - 1], moves: match.moves.slice(0, played), outcome };
    return { ...frameOf(game, { ...match, ...then }, words), viewer };
  });
}
