import { type Bot, type Guess, LEVELS, type Solution } from "../../engine/game.js";
import { MOVE_LIMIT } from "../../engine/history.js";
import { playWith, SKILLS, type Skill } from "./levels.js";
import type { Side } from "./moves.js";
import { type CatAndMicePosition, opponentOf } from "./position.js";
import { rules } from "./rules.js";
import { MAX_DEPTH, PROVEN, WIN } from "./search/alpha-beta.js";
import { type Candidate, deepen } from "./search/deepen.js";
import { MOUSE_WORTH } from "./search/evaluate.js";

const QUICK: Skill = { depth: 1, nodes: 1_000, noise: 3, lapses: 0 };
const SOLVE_NODES = 1_000_000;
/** A lead of this much is an advantage of about three quarters. */
const CLEAR_LEAD = 4 * MOUSE_WORTH;
/** Only a proof is sure. */
const MAX_GUESS = 0.99;

function everyMove(position: CatAndMicePosition): Candidate[] {
  return rules.moves(position).map((move) => ({ move, next: rules.play(position, move), bias: 0 }));
}

/** Proves a win by finding it, and a draw only by searching every line to the move limit. */
function solve(position: CatAndMicePosition, maxNodes: number): Solution<Side> {
  const pliesLeft = MOVE_LIMIT - position.history.plies;
  const limits = { depth: Math.min(MAX_DEPTH, pliesLeft), nodes: maxNodes, draw: 0, exhaustive: true };
  const { move, score, depth, nodes } = deepen(position, everyMove(position), limits);
  if (WIN - Math.abs(score) <= pliesLeft) {
    return { solved: true, winner: score > 0 ? position.turn : opponentOf(position.turn), move, nodes };
  }
  return depth === pliesLeft ? { solved: true, winner: null, move, nodes } : { solved: false, nodes };
}

function guess(position: CatAndMicePosition): Guess {
  const limits = { depth: MAX_DEPTH, nodes: SOLVE_NODES / 10, draw: 0, exhaustive: false };
  const { move, score } = deepen(position, everyMove(position), limits);
  const isProven = Math.abs(score) >= PROVEN;
  return { move, advantage: isProven ? Math.sign(score) : MAX_GUESS * Math.tanh(score / CLEAR_LEAD) };
}

export const bot: Bot<CatAndMicePosition> = {
  levels: LEVELS,
  solveNodes: SOLVE_NODES,
  choose(position, level, random) {
    if (level === "classic") throw new RangeError(`Cat and Mice has no level "${level}".`);
    return playWith(position, SKILLS[level][position.turn], random);
  },
  quickMove: (position, random) => playWith(position, QUICK, random),
  solve,
  guess,
};
