import type { Position } from "../../engine/game.js";
import { pick, seededRandom } from "../../engine/random.js";
import type { BareRules } from "../definition.js";
import { movesOf } from "../playthrough.js";
import { keyOf } from "../position-key.js";
import type { Work } from "./graph.js";

const PLIES = 30;
/** The pairs of games for each position allowed: at the start, and the fewest that still tell anything. */
const PAIRS = 12;
const FEWEST_PAIRS = 6;

/**
 * Whether the game all but surely has over `limit` positions, at a fraction of the cost of counting them. Two random
 * games meet at a given ply at least once in `limit` pairs, so it is larger if no two among many times that do.
 */
export function* isSurelyLarger(rules: BareRules, opening: Position, limit: number): Work<boolean> {
  const { positionKey = keyOf } = rules;
  const random = seededRandom(0);
  const gamesFor = (pairs: number): number => Math.ceil(Math.sqrt(2 * pairs * limit));
  let positions = new Array<Position>(gamesFor(PAIRS)).fill(opening);
  for (let ply = 0; ply < PLIES; ply++) {
    const next: Position[] = [];
    for (const position of positions) {
      if (!rules.outcome(position)) next.push(rules.play(position, pick(movesOf(rules, position), random)));
      yield;
    }
    if (next.length < gamesFor(FEWEST_PAIRS)) return false;
    if (new Set(next.map(positionKey)).size === next.length) return true;
    positions = next;
  }
  return false;
}
