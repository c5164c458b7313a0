import { type Bot, LEVELS, type Level, type Move } from "../../engine/game.js";
import { pick, pickBest, type Random } from "../../engine/random.js";
import { opponentOf, rules, type TicTacToePosition } from "./rules.js";

/** Longer than any game, so that a win after any number of moves still scores above a draw. */
const WIN = 10;

/** There are only 5,478 positions, so every score is kept. */
const scores = new Map<string, number>();

/** For the side that plays `move`: a quicker win is higher, a slower loss less low, a draw 0. */
function scoreOfMove(position: TicTacToePosition, move: Move): number {
  const reply = scoreOf(rules.play(position, move));
  return Math.sign(reply) - reply;
}

function scoreOf(position: TicTacToePosition): number {
  const key = rules.formatPosition(position);
  const known = scores.get(key);
  if (known !== undefined) return known;
  const outcome = rules.outcome(position);
  const finalScore = outcome?.winner ? -WIN : 0;
  const score = outcome
    ? finalScore
    : Math.max(...rules.moves(position).map((move) => scoreOfMove(position, move)));
  scores.set(key, score);
  return score;
}

function winningMoves(position: TicTacToePosition): Move[] {
  return rules.moves(position).filter((move) => rules.outcome(rules.play(position, move))?.winner);
}

/** Wins if it can, blocks if it notices the threat, and plans nothing. */
function casualMove(position: TicTacToePosition, alertness: number, random: Random): Move {
  const wins = winningMoves(position);
  if (wins.length > 0) return pick(wins, random);
  const threats = winningMoves({ ...position, turn: opponentOf(position.turn) });
  return pick(threats.length > 0 && random() < alertness ? threats : rules.moves(position), random);
}

/** How often a level plays the best move, and how often it otherwise notices a threat. */
const SKILL: Partial<Record<Level, { readonly best: number; readonly alertness: number }>> = {
  easy: { best: 0, alertness: 0.4 },
  medium: { best: 0.25, alertness: 0.9 },
  hard: { best: 0.75, alertness: 1 },
};

function choose(position: TicTacToePosition, level: Level, random: Random): Move {
  const skill = SKILL[level];
  if (skill && random() >= skill.best) return casualMove(position, skill.alertness, random);
  return pickBest(rules.moves(position), (move) => scoreOfMove(position, move), random);
}

export const bot: Bot<TicTacToePosition> = {
  levels: LEVELS,
  solveNodes: 10_000,
  choose,
  quickMove: (position, random) => casualMove(position, 1, random),
  solve(position) {
    const score = scoreOf(position);
    const moves = rules.moves(position);
    const decisive = score > 0 ? position.turn : opponentOf(position.turn);
    return {
      solved: true,
      winner: score === 0 ? null : decisive,
      move: moves.find((move) => scoreOfMove(position, move) === score),
      nodes: moves.length,
    };
  },
};
