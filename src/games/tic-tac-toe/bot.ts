import type { Bot, Move } from "../../engine/game.js";
import { solvedGameBot } from "../../kit/skill.js";
import { rules, type TicTacToePosition } from "./rules.js";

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

const scorerFor = (position: TicTacToePosition) => (move: Move) => scoreOfMove(position, move);

export const bot: Bot<TicTacToePosition> = solvedGameBot(rules, scorerFor, {
  easy: { best: 0, alertness: 0.4 },
  medium: { best: 0.25, alertness: 0.9 },
  hard: { best: 0.75, alertness: 1 },
});
