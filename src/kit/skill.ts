import { type Bot, LEVELS, type Level, type Move, type Position, type Rules } from "../engine/game.js";
import { otherSide } from "../engine/match.js";
import { pick, pickBest, type Random } from "../engine/random.js";

/** How a level falls short of perfect play in a solved game. Both are chances, drawn afresh for each move. */
export interface Skill {
  /** That it plays the best move. */
  readonly best: number;
  /** That it otherwise notices a win for the opponent on the next move. */
  readonly alertness: number;
}

export function winningMoves<P extends Position>(rules: Rules<P>, position: P): Move[] {
  return rules
    .moves(position)
    .filter((move) => rules.outcome(rules.play(position, move))?.winner === position.turn);
}

/** Wins if it can, meets a threat if it notices one, and plans nothing. */
export function casualMove<P extends Position>(
  rules: Rules<P>,
  position: P,
  alertness: number,
  random: Random,
): Move {
  const wins = winningMoves(rules, position);
  if (wins.length > 0) return pick(wins, random);
  const moves = rules.moves(position);
  if (random() >= alertness) return pick(moves, random);
  const threatsAfter = (move: Move): number => winningMoves(rules, rules.play(position, move)).length;
  return pickBest(moves, (move) => -threatsAfter(move), random);
}

/** Scores a position's moves for the side to move: a quicker win is higher, a draw 0, a slower loss less low. */
export type Scorer<P extends Position> = (position: P) => (move: Move) => number;

/** The bot of a game so small that every move's worth is known. `master` always plays a best move. */
export function solvedGameBot<P extends Position>(
  rules: Rules<P>,
  scorerFor: Scorer<P>,
  skills: Readonly<Partial<Record<Level, Skill>>>,
): Bot<P> {
  return {
    levels: LEVELS,
    solveNodes: 10_000,
    choose(position, level, random) {
      const skill = skills[level];
      if (skill && random() >= skill.best) return casualMove(rules, position, skill.alertness, random);
      return pickBest(rules.moves(position), scorerFor(position), random);
    },
    quickMove: (position, random) => casualMove(rules, position, 1, random),
    solve(position) {
      const moves = rules.moves(position);
      const scores = moves.map(scorerFor(position));
      const best = Math.max(...scores);
      const decisive = best > 0 ? position.turn : otherSide(rules, position.turn);
      return {
        solved: true,
        winner: best === 0 ? null : decisive,
        move: moves[scores.indexOf(best)],
        nodes: moves.length,
      };
    },
  };
}
