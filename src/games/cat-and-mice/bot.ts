import { type Bot, type Guess, LEVELS, type Level, type Move, type Solution } from "../../engine/game.js";
import { appearances, MOVE_LIMIT } from "../../engine/history.js";
import { pick, type Random, shuffled } from "../../engine/random.js";
import type { Side } from "./moves.js";
import { type CatAndMicePosition, keyOf, miceLeft, opponentOf } from "./position.js";
import { capturesOf, rules } from "./rules.js";
import { MAX_DEPTH, PROVEN, WIN } from "./search/alpha-beta.js";
import { type Candidate, deepen, glance } from "./search/deepen.js";

export interface Skill {
  readonly depth: number;
  readonly nodes: number;
  /** Each move's score is off by up to this much. A mouse is worth 100. */
  readonly noise: number;
  /** How often it moves without a thought for captures. */
  readonly lapses: number;
}

export const SKILLS: Record<string, Record<Side, Skill>> = {
  easy: {
    cat: { depth: 1, nodes: 500, noise: 200, lapses: 0.5 },
    mice: { depth: 1, nodes: 500, noise: 100, lapses: 0.5 },
  },
  medium: {
    cat: { depth: 2, nodes: 2000, noise: 20, lapses: 0 },
    mice: { depth: 1, nodes: 2000, noise: 20, lapses: 0.1 },
  },
  hard: {
    cat: { depth: 4, nodes: 8000, noise: 6, lapses: 0 },
    mice: { depth: 3, nodes: 8000, noise: 6, lapses: 0 },
  },
  master: {
    cat: { depth: MAX_DEPTH, nodes: 200_000, noise: 3, lapses: 0 },
    mice: { depth: MAX_DEPTH, nodes: 200_000, noise: 3, lapses: 0 },
  },
};
export const T = { contempt: 60, repeat: 15, hope: 7 };

const QUICK: Skill = { depth: 1, nodes: 1_000, noise: 3, lapses: 0 };
const SOLVE_NODES = 2_000_000;

function drawScore(position: CatAndMicePosition): number {
  if (position.turn === "mice" && miceLeft(position.rows) < T.hope) return 0;
  return glance(position) - T.contempt;
}

function longestFirst(moves: Move[]): Move[] {
  return moves.sort((one, other) => capturesOf(other) - capturesOf(one));
}

function plainCandidates(position: CatAndMicePosition): Candidate[] {
  return longestFirst(rules.moves(position)).map((move) => ({ move, bias: 0 }));
}

export function playWith(position: CatAndMicePosition, skill: Skill, random: Random): Move {
  const moves = longestFirst(shuffled(rules.moves(position), random));
  if (moves.length === 1 || random() < skill.lapses) return pick(moves, random);
  const candidates = moves.map((move) => ({
    move,
    bias:
      Math.floor(random() * skill.noise) -
      T.repeat * appearances(position.history, keyOf(rules.play(position, move))),
  }));
  return deepen(position, candidates, { ...skill, draw: drawScore(position), exhaustive: false }).move;
}

function solve(position: CatAndMicePosition, maxNodes: number): Solution<Side> {
  const pliesLeft = MOVE_LIMIT - position.history.plies;
  const { move, score, depth, nodes } = deepen(position, plainCandidates(position), {
    nodes: maxNodes,
    depth: Math.min(MAX_DEPTH, pliesLeft),
    draw: 0,
    exhaustive: true,
  });
  if (WIN - Math.abs(score) <= pliesLeft) {
    return { solved: true, winner: score > 0 ? position.turn : opponentOf(position.turn), move, nodes };
  }
  return depth === pliesLeft ? { solved: true, winner: null, move, nodes } : { solved: false, nodes };
}

function guess(position: CatAndMicePosition): Guess {
  const { move, score } = deepen(position, plainCandidates(position), {
    nodes: SOLVE_NODES / 10,
    draw: 0,
    exhaustive: false,
  });
  return { move, advantage: Math.abs(score) >= PROVEN ? Math.sign(score) : Math.tanh(score / 400) };
}

export const bot: Bot<CatAndMicePosition> = {
  levels: LEVELS,
  solveNodes: SOLVE_NODES,
  choose: (position, level: Level, random) =>
    playWith(position, (SKILLS[level] as Record<Side, Skill>)[position.turn], random),
  quickMove: (position, random) => playWith(position, QUICK, random),
  solve,
  guess,
};
