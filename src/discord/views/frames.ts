import { type Match, positionsOf } from "../../engine/match.js";
import type { GameId } from "../../games/index.js";
import { gameOf } from "../../games/playable.js";
import type { Frame } from "../../kit/view.js";
import type { Catalogue } from "../../locales/index.js";
import type { MatchTable } from "../../tables/table.js";
import { headline } from "./phrases.js";

type Moment = Pick<Match, "position" | "previous" | "moves" | "outcome">;

export function frameOf(
  game: GameId,
  { position, previous, moves, outcome }: Moment,
  words: Catalogue,
): Frame {
  return {
    position,
    previous,
    outcome,
    lastMove: moves.at(-1),
    caption: headline(game, position, outcome, words),
    detail: outcome ? words.board.length(moves.length) : words.board.moveNumber(moves.length + 1),
  };
}

/** The opening, and the board after each move. */
export function framesOf({ setup, match }: MatchTable, words: Catalogue): Frame[] {
  return positionsOf(gameOf(setup.game), match).map((position, played, positions) => {
    const outcome = played === match.moves.length ? match.outcome : undefined;
    const moment = {
      position,
      previous: positions[played - 1],
      moves: match.moves.slice(0, played),
      outcome,
    };
    return frameOf(setup.game, moment, words);
  });
}
