import { type Bot, type Guess, LEVELS, type Level, type Position, type Rules } from "../../engine/game.js";
import { otherSide } from "../../engine/match.js";
import { pick, pickBest, type Random, seededRandom, shuffled } from "../../engine/random.js";
import type { BareRules, GridPosition } from "../definition.js";
import { casualMove, type Skill, winningMoves } from "../skill.js";
import { lookAhead } from "./alpha-beta.js";
import { exactScorer, SMALL_GAME } from "./exact.js";
import { isDecisive } from "./horizon.js";
import { sample } from "./sampling.js";

const MASTER_NODES = 150_000;
const GUESS_NODES = 30_000;
/** A node of the search costs several of the graph's, so the search gets this share of a budget. */
const SEARCH_SHARE = 1 / 4;

const SKILLS: Readonly<Partial<Record<Level, Skill & { readonly nodes: number }>>> = {
  easy: { best: 0, alertness: 0.4, nodes: 0 },
  medium: { best: 0.4, alertness: 0.9, nodes: 2_000 },
  hard: { best: 0.85, alertness: 1, nodes: 20_000 },
};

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

/** Solves a small game whole. In a larger one it looks ahead, by the evaluation or else by random games. */
export function defaultBot(
  definition: BareRules,
  rules: Rules,
  openingOf: (position: Position) => Position,
): Bot {
  const bare = carryingOptions(definition);
  const quick: Rules = {
    ...rules,
    play: bare.play,
    outcome: (position) => bare.outcome(position),
    moves: (position) => (bare.outcome(position) ? [] : [...bare.moves(position)]),
  };
  const exactScores = exactScorer(bare, openingOf);

  function think(position: Position, nodes: number, random: Random): Guess {
    const moves = shuffled(rules.moves(position), random);
    const { move, score, proven, safe } = lookAhead(bare, position, moves, bare.evaluate ? nodes : nodes / 3);
    if (isDecisive(score)) return { move, advantage: Math.sign(score) };
    if (proven || bare.evaluate) return { move, advantage: score };
    return sample(bare, position, safe, (nodes * 2) / 3, random);
  }

  return {
    levels: LEVELS,
    solveNodes: SMALL_GAME,
    choose(position, level, random) {
      const skill = SKILLS[level];
      if (skill && random() >= skill.best) return casualMove(quick, position, skill.alertness, random);
      const exact = skill ? undefined : exactScores(position, SMALL_GAME);
      if (exact) return pickBest(rules.moves(position), exact.scoreOf, random);
      return think(position, skill?.nodes ?? MASTER_NODES, random).move;
    },
    quickMove(position, random) {
      const wins = winningMoves(quick, position);
      return pick(wins.length > 0 ? wins : rules.moves(position), random);
    },
    solve(position, maxNodes) {
      const moves = rules.moves(position);
      const winnerBy = (score: number): string | null =>
        score === 0 ? null : score > 0 ? position.turn : otherSide(rules, position.turn);
      const exact = exactScores(position, maxNodes);
      if (exact) {
        const move = pickBest(moves, exact.scoreOf, () => 0);
        return {
          solved: true,
          winner: winnerBy(exact.scoreOf(move)),
          move,
          nodes: Math.min(exact.nodes, maxNodes),
        };
      }
      const { evaluate: _, ...withoutOpinions } = bare;
      const { proven, score, move, nodes } = lookAhead(
        withoutOpinions,
        position,
        moves,
        Math.floor(maxNodes * SEARCH_SHARE),
      );
      return proven ? { solved: true, winner: winnerBy(score), move, nodes } : { solved: false, nodes };
    },
    guess: (position) => think(position, GUESS_NODES, seededRandom(0)),
  };
}
