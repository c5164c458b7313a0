import { type Match, positionsOf } from "../engine/match.js";
import type { Frame, PlayableGame } from "../kit/view.js";
import type { SharedWords } from "../locales/catalogue.js";
import type { MatchTable } from "../tables/table.js";
import { headline } from "./match-phrases.js";

type Moment = Pick<Match, "position" | "previous" | "moves" | "outcome">;

export function frameOf(
  game: PlayableGame,
  { position, previous, moves, outcome }: Moment,
  words: SharedWords,
): Frame {
  return {
    position,
    previous,
    outcome,
    lastMove: moves.at(-1),
    caption: headline(game, position, outcome, words),
    detail: outcome
      ? words.say("board-length", { moves: moves.length })
      : words.say("board-move-number", { number: moves.length + 1 }),
  };
}

/** The opening, and the board after each move. */
export function framesOf({ setup, match }: MatchTable, words: SharedWords): Frame[] {
  return positionsOf(setup.game, match).map((position, played, positions) => {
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
