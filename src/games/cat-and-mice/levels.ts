import type { Move } from "../../engine/game.js";
import { appearances } from "../../engine/history.js";
import { type Random, shuffled } from "../../engine/random.js";
import { horizonOf } from "../../kit/repetition.js";
import { alphaBeta } from "../../kit/search/alpha-beta.js";
import { WIN } from "../../kit/search/board.js";
import { movesOn } from "../../kit/search/move-stack.js";
import { CROSS } from "./board.js";
import type { Side } from "./moves.js";
import type { CatAndMicePosition } from "./position.js";
import { Field } from "./search/field.js";
import { BOLD, MOUSE_WORTH, SOUND, type Taste } from "./search/tastes.js";

export interface Skill {
  readonly depth: number;
  readonly nodes: number;
  /** It misjudges each move by up to this much, which also makes its games differ. A mouse is worth 100. */
  readonly noise: number;
  /** How often it moves without a thought for the reply. */
  readonly lapses: number;
  /** What each captured mouse adds to that, so that a cat who is well ahead is spared a long chase. */
  readonly panic?: number;
  /** By default, `BOLD`. */
  readonly taste?: Taste;
  /** With ten or eleven mice, where one move most often decides between their win and a draw. */
  readonly onEdge?: Pick<Skill, "nodes" | "noise">;
}

export const QUICK: Skill = { depth: 1, nodes: 1_000, noise: 3, lapses: 0 };
const MASTER: Skill = {
  depth: Number.POSITIVE_INFINITY,
  nodes: 40_000,
  noise: 3,
  lapses: 0,
  taste: SOUND,
  onEdge: { nodes: 100_000, noise: 0 },
};

/** Mice that never blunder beat almost any cat, so their levels differ by lapses, and the cat's by depth. */
export const SKILLS = {
  easy: {
    cat: { depth: 1, nodes: 0, noise: 400, lapses: 1 },
    mice: { depth: 1, nodes: 500, noise: 5, lapses: 0.35, panic: 0.04 },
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

const field = new Field();

/** The move just made, at first sight: careless mice tighten the net, and a careless cat runs in among them. */
function appeal(repetitions: number): number {
  if (field.result()) return WIN;
  if (repetitions > 1) return -WIN;
  if (field.catToMove) return -field.evaluate();
  const miceBeside = field.cat.steps.filter(({ to }) => field.hasMouse(to)).length;
  return MOUSE_WORTH * (miceBeside - field.miceLeft);
}

export function playWith(position: CatAndMicePosition, usual: Skill, random: Random): Move {
  const { miceLeft } = field.load(position, usual.taste ?? BOLD);
  const skill = miceLeft === 10 || miceLeft === 11 ? { ...usual, ...usual.onEdge } : usual;
  const moves = field.longestFirst(shuffled(movesOn(field), random));
  const lapses = skill.lapses + (skill.panic ?? 0) * (CROSS.miceAtStart - miceLeft);
  const isCareless = moves.length === 1 || random() < lapses;
  const biases = moves.map((move) => {
    field.make(move);
    const repetitions = position.history ? appearances(position.history, field.key) : 0;
    const whim = Math.floor(random() * skill.noise) - REPETITION_COST * repetitions;
    const bias = isCareless ? whim + appeal(repetitions) : whim;
    field.unmake(move);
    return bias;
  });
  if (isCareless) return field.nameOf(moves[biases.indexOf(Math.max(...biases))] as number);
  const { move } = alphaBeta(field, {
    ...horizonOf(position),
    moves,
    biases,
    maxDepth: skill.depth,
    maxNodes: skill.nodes,
    drawScore: field.catToMove || miceLeft >= HOPEFUL_MICE ? field.evaluate() - CONTEMPT : 0,
  });
  return field.nameOf(move);
}
