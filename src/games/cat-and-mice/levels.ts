import { symbolAt } from "../../engine/cells.js";
import type { Move } from "../../engine/game.js";
import { appearances } from "../../engine/history.js";
import { pickBest, type Random, shuffled } from "../../engine/random.js";
import { catIn, MOUSE } from "./board.js";
import type { Side } from "./moves.js";
import { type CatAndMicePosition, keyOf, MICE_AT_START, miceLeft, outcome } from "./position.js";
import { capturesOf, rules } from "./rules.js";
import { MAX_DEPTH, WIN } from "./search/alpha-beta.js";
import { type Candidate, deepen, glance } from "./search/deepen.js";
import { MOUSE_WORTH } from "./search/evaluate.js";

export interface Skill {
  readonly depth: number;
  readonly nodes: number;
  /** It misjudges each move by up to this much, which also makes its games differ. A mouse is worth 100. */
  readonly noise: number;
  /** How often it moves without a thought for the reply. */
  readonly lapses: number;
  /** What each captured mouse adds to that, so that a cat who is well ahead is spared a long chase. */
  readonly panic?: number;
}

const MASTER: Skill = { depth: MAX_DEPTH, nodes: 150_000, noise: 3, lapses: 0 };

/** Mice that never blunder beat almost any cat, so their levels differ by lapses, and the cat's by depth. */
export const SKILLS = {
  easy: {
    cat: { depth: 1, nodes: 0, noise: 400, lapses: 1 },
    mice: { depth: 1, nodes: 500, noise: 5, lapses: 0.5, panic: 0.04 },
  },
  medium: {
    cat: { depth: 2, nodes: 2_000, noise: 20, lapses: 0 },
    mice: { depth: 1, nodes: 2_000, noise: 25, lapses: 0.03, panic: 0.03 },
  },
  hard: {
    cat: { depth: 5, nodes: 6_000, noise: 6, lapses: 0 },
    mice: { depth: 2, nodes: 6_000, noise: 6, lapses: 0.02, panic: 0.02 },
  },
  // A deep search expects no mistakes, so a cat with no noise sits still instead of putting the mice to the test.
  master: { cat: { ...MASTER, noise: 10 }, mice: MASTER },
} as const satisfies Record<string, Record<Side, Skill>>;

/** How much worse than playing on a draw is, for a side that can still hope to win. */
const CONTEMPT = 60;
/** Fewer mice than this play for a draw. */
const HOPEFUL_MICE = 7;
/** Against a move that brings back an earlier position, so that a level with no plan still tries something new. */
const REPETITION_COST = 15;

function drawScore(position: CatAndMicePosition): number {
  if (position.turn === "mice" && miceLeft(position.rows) < HOPEFUL_MICE) return 0;
  return glance(position) - CONTEMPT;
}

/** A move at first sight: careless mice tighten the net, and a careless cat runs in among them. */
function appealOf({ move, next }: Candidate): number {
  const ending = outcome(next);
  if (ending) return ending.winner ? WIN : -WIN;
  if (next.turn === "cat") return -glance(next);
  const miceBeside = catIn(next.rows).rays.filter((ray) => symbolAt(next.rows, ray.next) === MOUSE).length;
  return MOUSE_WORTH * (capturesOf(move) + miceBeside);
}

export function playWith(position: CatAndMicePosition, skill: Skill, random: Random): Move {
  const candidates = shuffled(rules.moves(position), random).map((move) => {
    const next = rules.play(position, move);
    const repetitions = appearances(position.history, keyOf(next));
    return { move, next, bias: Math.floor(random() * skill.noise) - REPETITION_COST * repetitions };
  });
  const lapses = skill.lapses + (skill.panic ?? 0) * (MICE_AT_START - miceLeft(position.rows));
  if (candidates.length === 1 || random() < lapses) {
    return pickBest(candidates, (candidate) => appealOf(candidate) + candidate.bias, random).move;
  }
  const { depth, nodes } = skill;
  return deepen(position, candidates, { depth, nodes, draw: drawScore(position), exhaustive: false }).move;
}
