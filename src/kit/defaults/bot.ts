import {
  type Bot,
  type Guess,
  LEVELS,
  type Level,
  type Position,
  type Rules,
  type Stopwatch,
} from "../../engine/game.js";
import { pick, pickBest, type Random, seededRandom, shuffled } from "../../engine/random.js";
import type { BareRules, GridPosition } from "../definition.js";
import { horizonOf } from "../repetition.js";
import { alphaBeta } from "../search/alpha-beta.js";
import { backwardSolver, type MoveScores, SMALL_GAME } from "../search/backward.js";
import { isDecisive, PROVEN } from "../search/board.js";
import { monteCarlo } from "../search/monte-carlo.js";
import { RulesBoard, SURE } from "../search/rules-board.js";
import { casualMove, type Skill, solutionFrom, winnerBy, winningMoves } from "../skill.js";
import { ownerOf } from "./pieces.js";

/** A search ends at whichever it reaches first. The time counts only where the caller gives a stopwatch. */
interface Budget {
  readonly nodes: number;
  readonly milliseconds: number;
}

const MASTER: Budget = { nodes: 150_000, milliseconds: 900 };
const GUESS: Budget = { nodes: 30_000, milliseconds: 300 };
const SKILLS: Readonly<Partial<Record<Level, Skill & Budget>>> = {
  easy: { best: 0, alertness: 0.4, nodes: 0, milliseconds: 300 },
  medium: { best: 0.4, alertness: 0.9, nodes: 2_000, milliseconds: 300 },
  hard: { best: 0.85, alertness: 1, nodes: 20_000, milliseconds: 300 },
};
/** A node of the search costs several of the graph's, so the search gets this share of a budget. */
const SEARCH_SHARE = 1 / 4;
/** The first few questions give more milliseconds to solving the game whole, since most small games need no more. */
const SOLVING = { first: 1_900, firstQuestions: 3, later: 300 };

/** Search plays by the author's own functions, past the checks and the history that `rules` add. */
function carryingOptions(bare: BareRules): BareRules<GridPosition> {
  return {
    ...bare,
    play(position, move) {
      const next = bare.play(position, move);
      return position.options ? { ...next, options: position.options } : next;
    },
  };
}

/** Where random play does not end, more pieces are the only sign of a lead that all games share. */
function leadInPieces({ rows, turn }: Position, sides: readonly string[]): number {
  const owners = Array.from(rows.join(""), (symbol) => ownerOf(symbol, sides)).filter(Boolean);
  return Math.tanh((2 * owners.filter((owner) => owner === turn).length - owners.length) / 4) / 2;
}

/** Says when `milliseconds` from now have passed. */
function after(milliseconds: number, stopwatch: Stopwatch | undefined): (() => boolean) | undefined {
  const end = (stopwatch?.() ?? 0) + milliseconds;
  return stopwatch && (() => stopwatch() >= end);
}

/** Solves a small game whole. In a larger one it looks ahead, by the evaluation or else by random games. */
export function defaultBot(definition: BareRules, rules: Rules): Bot {
  const bare = carryingOptions(definition);
  const solver = backwardSolver(bare, ({ options }) => rules.setup(options));
  let questions = 0;

  /** The exact scores if they can be had, and otherwise the milliseconds that are left for a search. */
  function scoresOr(position: Position, maxNodes: number, stopwatch?: Stopwatch): MoveScores | number {
    const share = questions++ < SOLVING.firstQuestions ? SOLVING.first : SOLVING.later;
    const scores = solver(position, maxNodes, after(share, stopwatch));
    return scores ?? MASTER.milliseconds - Math.min(SOLVING.later, stopwatch?.() ?? 0);
  }

  function think(
    position: Position,
    { nodes, milliseconds }: Budget,
    random: Random,
    stopwatch?: Stopwatch,
  ): Guess {
    const { evaluate } = bare;
    const isLate = after(milliseconds, stopwatch);
    const share = evaluate ? 1 : 1 / 3;
    let opinion = (at: Position): number => Math.tanh((evaluate?.(at) || 0) / 2);
    const board = new RulesBoard(bare, position, (at) => opinion(at));
    const moves = shuffled(rules.moves(position), random).map((move) => board.numberOf(move));
    const { move, score, proven, scores } = alphaBeta(board, {
      ...horizonOf(position, rules.moveLimit),
      moves,
      maxNodes: nodes * share,
      isLate: after(milliseconds * share, stopwatch),
      // With no opinions to compare, the search can only tell which moves lose.
      scoresAll: !evaluate,
    });
    if (isDecisive(score)) return { move: board.nameOf(move), advantage: Math.sign(score) };
    if (proven || evaluate) return { move: board.nameOf(move), advantage: score / SURE };
    const safe = moves.filter((each, place) => each === move || (scores[place] ?? 0) > -PROVEN);
    opinion = (at) => leadInPieces(at, rules.sides);
    const sampled = monteCarlo(board, {
      moves: safe,
      maxNodes: nodes * (1 - share),
      isLate,
      random,
      sure: SURE,
    });
    return { ...sampled, move: board.nameOf(sampled.move) };
  }

  return {
    levels: LEVELS,
    solveNodes: SMALL_GAME,
    choose(position, level, random, stopwatch) {
      const skill = SKILLS[level];
      if (skill && random() >= skill.best) {
        return casualMove(bare, position, skill.alertness, random, after(skill.milliseconds, stopwatch));
      }
      if (skill) return think(position, skill, random, stopwatch).move;
      const found = scoresOr(position, SMALL_GAME, stopwatch);
      if (typeof found !== "number") return pickBest(rules.moves(position), found, random);
      return think(position, { ...MASTER, milliseconds: found }, random, stopwatch).move;
    },
    quickMove(position, random) {
      const wins = winningMoves(bare, position);
      return pick(wins.length > 0 ? wins : rules.moves(position), random);
    },
    solve(position, maxNodes, stopwatch) {
      const found = scoresOr(position, maxNodes, stopwatch);
      if (typeof found !== "number") return solutionFrom(bare, position, found, maxNodes);
      const board = new RulesBoard(bare, position);
      const { proven, score, move, nodes } = alphaBeta(board, {
        ...horizonOf(position, rules.moveLimit),
        maxNodes: maxNodes * SEARCH_SHARE,
        isLate: after(found - GUESS.milliseconds, stopwatch),
      });
      if (!proven) return { solved: false, nodes };
      return {
        solved: true,
        winner: winnerBy(rules.sides, position.turn, score),
        move: board.nameOf(move),
        nodes,
      };
    },
    guess: (position, stopwatch) => think(position, GUESS, seededRandom(0), stopwatch),
  };
}
