import type { Guess, Move, Solution } from "../../engine/game.js";
import { horizonOf } from "../../kit/repetition.js";
import { alphaBeta, type SearchResult } from "../../kit/search/alpha-beta.js";
import { PROVEN } from "../../kit/search/board.js";
import { movesOn } from "../../kit/search/move-stack.js";
import { winnerBy } from "../../kit/skill.js";
import type { Side } from "./moves.js";
import { SIDES } from "./notation.js";
import { type CatAndMicePosition, miceLeft } from "./position.js";
import { capturesOf } from "./rules.js";
import { Field } from "./search/field.js";
import { MOUSE_WORTH } from "./search/tastes.js";

export const SOLVE_NODES = 500_000;
const GUESS_NODES = 30_000;
/** `offersDraw` runs outside the search threads. */
const OFFER_NODES = 2_000;

/** The cat's score at which the mice's chance of a win is even, and how much less makes it 88%. */
const MICE_CHANCE = { even: 70, scale: 100 };
/** Only a proof is sure. */
const MICE_AT_BEST = 0.95;
/** The cat can rarely force its last captures, so a proof that it can is always a clear step further. */
const CAT_AT_BEST = 0.6;
/** The cat's score once a draw is safe, and the lead beyond it that gives three quarters of `CAT_AT_BEST`. */
const CAT_LEAD = { from: MICE_CHANCE.even + MOUSE_WORTH, scale: 3 * MOUSE_WORTH };

/** With this many mice or more, best play usually wins for them. */
const WINNING_MICE = 11;
/** Plies without a capture after which the game has stalled. Best play corners the cat within 78. */
const PATIENCE = { withWinningMice: 120, otherwise: 30 };
const PLIES_BETWEEN_OFFERS = 40;

type Found = Omit<SearchResult, "move"> & { readonly move: Move };

const field = new Field();

function search(position: CatAndMicePosition, maxNodes: number, exhaustive = false): Found {
  field.load(position);
  const moves = field.longestFirst(movesOn(field));
  const found = alphaBeta(field, { ...horizonOf(position), moves, maxNodes, exhaustive });
  return { ...found, move: field.nameOf(found.move) };
}

/** Proves a win by finding it, and a draw only by searching every line to its end. */
export function solve(position: CatAndMicePosition, maxNodes: number): Solution<Side> {
  const { move, score, proven, nodes } = search(position, maxNodes, true);
  if (!proven) return { solved: false, nodes };
  return { solved: true, winner: winnerBy(SIDES, position.turn, score), move, nodes };
}

/** The result falls in two steps as the cat's score rises: from the mice's win to a draw, and on to the cat's. */
function catAdvantage(score: number): number {
  if (Math.abs(score) >= PROVEN) return Math.sign(score);
  const miceChance = (1 - Math.tanh((score - MICE_CHANCE.even) / MICE_CHANCE.scale)) / 2;
  return (
    CAT_AT_BEST * Math.tanh(Math.max(0, score - CAT_LEAD.from) / CAT_LEAD.scale) - MICE_AT_BEST * miceChance
  );
}

/** Negative while it is too early to call the game stalled. */
function pliesPastPatience({ rows, history }: CatAndMicePosition): number {
  const sinceCapture = (history?.seen.length ?? 1) - 1;
  return sinceCapture - (miceLeft(rows) >= WINNING_MICE ? PATIENCE.withWinningMice : PATIENCE.otherwise);
}

const isGoingSomewhere = ({ move, score }: Found): boolean =>
  Math.abs(score) >= PROVEN || capturesOf(move) > 0;

export function guess(position: CatAndMicePosition): Guess {
  const found = search(position, GUESS_NODES);
  const { move, score } = found;
  const advantage = position.turn === "cat" ? catAdvantage(score) : -catAdvantage(-score);
  const stalled = pliesPastPatience(position) >= 0 && !isGoingSomewhere(found);
  return stalled ? { move, advantage, stalled } : { move, advantage };
}

/** The bot moves on every other ply, so it meets just one of the two on which an offer falls due. */
export function offersDraw(position: CatAndMicePosition): boolean {
  const overdue = pliesPastPatience(position);
  return (
    overdue >= 0 && overdue % PLIES_BETWEEN_OFFERS < 2 && !isGoingSomewhere(search(position, OFFER_NODES))
  );
}
