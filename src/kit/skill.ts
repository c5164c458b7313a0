import {
  type Bot,
  LEVELS,
  type Level,
  type Move,
  type Position,
  type Rules,
  type Solution,
} from "../engine/game.js";
import { otherSide } from "../engine/match.js";
import { pick, pickBest, type Random } from "../engine/random.js";
import type { MoveScores } from "./search/backward.js";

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

/** Wins if it can, meets a threat if it notices one, and plans nothing. Once it is late, it takes a move for unsafe. */
export function casualMove<P extends Position>(
  rules: Rules<P>,
  position: P,
  alertness: number,
  random: Random,
  isLate?: () => boolean,
): Move {
  const wins = winningMoves(rules, position);
  if (wins.length > 0) return pick(wins, random);
  const moves = rules.moves(position);
  if (random() >= alertness) return pick(moves, random);
  const threatsAfter = (move: Move): number => {
    if (isLate?.()) return 1;
    const next = rules.play(position, move);
    return next.turn === position.turn ? 0 : winningMoves(rules, next).length;
  };
  return pickBest(moves, (move) => -threatsAfter(move), random);
}

/** Who wins, where `score` is the exact one of the side to move. */
export function winnerBy<P extends Position>(rules: Rules<P>, { turn }: P, score: number): P["turn"] | null {
  return score === 0 ? null : score > 0 ? turn : otherSide(rules, turn);
}

/** Each move that is scored counts as a node. */
export function solutionFrom<P extends Position>(
  rules: Rules<P>,
  position: P,
  scoreOf: MoveScores,
  maxNodes: number,
): Solution<P["turn"]> {
  const moves = rules.moves(position);
  const move = pickBest(moves, scoreOf, () => 0);
  return {
    solved: true,
    winner: winnerBy(rules, position, scoreOf(move)),
    move,
    nodes: Math.min(moves.length, maxNodes),
  };
}

/** The bot of a game so small that every move's worth is known. `master` always plays a best move. */
export function solvedGameBot<P extends Position>(
  rules: Rules<P>,
  scorerFor: (position: P) => MoveScores,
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
    solve: (position, maxNodes) => solutionFrom(rules, position, scorerFor(position), maxNodes),
  };
}
