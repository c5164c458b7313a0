import { type Bot, type Guess, LEVELS, type Level, type Move } from "../../engine/game.js";
import { pick, type Random } from "../../engine/random.js";
import { present } from "../../engine/result.js";
import { type Board, boardAfter, boardOf, gapOf, isStuck, moveOf, slidesOf } from "./lanes.js";
import { favouriteOf, nimSlides } from "./nim.js";
import type { AtrapadosPosition } from "./rules.js";
import { solve } from "./solver.js";

const SOLVE_NODES = 500_000;

/** Nim's favourite cannot lose, but a repetition or the move limit may still deny it the win. */
const UNPROVEN_ADVANTAGE = 0.8;

/** How a level falls short of Nim. All are chances, drawn afresh for each move. */
interface Skill {
  /** That it sees Nim's move when one row still has a gap, when two do, and when more do. */
  readonly insight: readonly [number, number, number];
  /** That it otherwise keeps to forward slides. */
  readonly drive: number;
}

const SKILLS: Partial<Record<Level, Skill>> = {
  easy: { insight: [0, 0, 0], drive: 0.75 },
  medium: { insight: [0.85, 0.3, 0.1], drive: 1 },
  hard: { insight: [1, 0.95, 0.6], drive: 1 },
};

function nimMove(position: AtrapadosPosition, random: Random): Move {
  return moveOf(pick(nimSlides(boardOf(position)), random));
}

function masterMove(position: AtrapadosPosition, random: Random): Move {
  const solution = solve(position, SOLVE_NODES);
  const historyMatters = solution.solved && solution.nodes > 0;
  return historyMatters ? present(solution.move, "a move in an open game") : nimMove(position, random);
}

/** Wins if it can, and plans nothing. */
function casualMove(board: Board, drive: number, random: Random): Move {
  const slides = slidesOf(board);
  const forward = slides.filter(({ advance }) => advance > 0);
  const win = forward.find((slide) => isStuck(boardAfter(board, slide)));
  return moveOf(win ?? pick(forward.length > 0 && random() < drive ? forward : slides, random));
}

function choose(position: AtrapadosPosition, level: Level, random: Random): Move {
  const skill = SKILLS[level];
  if (!skill) return masterMove(position, random);
  const { insight, drive } = skill;
  const board = boardOf(position);
  const openRows = board.lanes.filter((lane) => gapOf(lane) > 0).length;
  const chance = insight[Math.min(openRows, insight.length) - 1] ?? 0;
  return random() < chance ? nimMove(position, random) : casualMove(board, drive, random);
}

function guess(position: AtrapadosPosition): Guess {
  const board = boardOf(position);
  return {
    move: moveOf(present(nimSlides(board)[0], "a move in an open game")),
    advantage: favouriteOf(board) === board.turn ? UNPROVEN_ADVANTAGE : -UNPROVEN_ADVANTAGE,
  };
}

export const bot: Bot<AtrapadosPosition> = {
  levels: LEVELS,
  solveNodes: SOLVE_NODES,
  choose,
  quickMove: nimMove,
  solve,
  guess,
};
