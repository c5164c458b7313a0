import { type Bot, LEVELS, type Level, type Move, type Position, type Solution } from "../engine/game.js";
import { pick, pickBest, type Random } from "../engine/random.js";
import { present } from "../engine/result.js";
import type { BareRules, GridPosition } from "./definition.js";
import { backwardSolver, type MoveScores } from "./search/backward.js";

/** How a level falls short of perfect play in a solved game. Both are chances, drawn afresh for each move. */
export interface Skill {
  /** That it plays the best move. */
  readonly best: number;
  /** That it otherwise notices a win for the opponent on the next move. */
  readonly alertness: number;
}

/** None where the game is over. */
export function winningMoves<P extends Position>(rules: BareRules<P>, position: P): Move[] {
  if (rules.outcome(position)) return [];
  return rules
    .moves(position)
    .filter((move) => rules.outcome(rules.play(position, move))?.winner === position.turn);
}

/** Wins if it can, meets a threat if it notices one, and plans nothing. Once it is late, it takes a move for unsafe. */
export function casualMove<P extends Position>(
  rules: BareRules<P>,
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
export function winnerBy<Side extends string>(
  sides: readonly Side[],
  turn: Side,
  score: number,
): Side | null {
  return score === 0 ? null : (sides.find((side) => (side === turn) === score > 0) ?? null);
}

/** Each move that is scored counts as a node. */
export function solutionFrom<P extends Position>(
  rules: BareRules<P>,
  position: P,
  scoreOf: MoveScores,
  maxNodes: number,
): Solution<P["turn"]> {
  const moves = rules.moves(position);
  const move = pickBest(moves, scoreOf, () => 0);
  const winner = winnerBy(rules.sides, position.turn, scoreOf(move));
  return { solved: true, winner, move, nodes: Math.min(moves.length, maxNodes) };
}

/** The most positions of a game that is solved in a moment, whatever the budget. */
const TINY_GAME = 20_000;

/** The bot of a game so small that every move's worth is known. `master` always plays a best move. */
export function solvedGameBot<P extends GridPosition>(
  rules: BareRules<P>,
  opening: P,
  skills: Readonly<Partial<Record<Level, Skill>>>,
): Bot<P> {
  const solver = backwardSolver(rules);
  function scoresOf(position: P): MoveScores {
    // The opening's graph serves every match. One from this position would be thrown away for the next match's.
    solver({ ...opening, options: position.options }, TINY_GAME);
    return present(solver(position, TINY_GAME), "a tiny game");
  }
  return {
    levels: LEVELS,
    solveNodes: TINY_GAME,
    choose(position, level, random) {
      const skill = skills[level];
      if (skill && random() >= skill.best) return casualMove(rules, position, skill.alertness, random);
      return pickBest(rules.moves(position), scoresOf(position), random);
    },
    quickMove: (position, random) => casualMove(rules, position, 1, random),
    solve: (position, maxNodes) => solutionFrom(rules, position, scoresOf(position), maxNodes),
  };
}
