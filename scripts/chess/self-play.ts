import type { Search } from "../../src/games/chess/engine/search.js";
import { promotionOf, toUci } from "../../src/games/chess/engine/squares.js";
import { expectedScore } from "../../src/games/chess/engine/terms.js";
import { chess } from "../../src/games/chess/index.js";
import { boardOf, type ChessPosition } from "../../src/games/chess/position.js";
import { moves, outcome, play, positionKey } from "../../src/games/chess/rules.js";
import { pick, type Random } from "../../src/kit/index.js";

const NODES = 600;
const RANDOM_OPENING = 6;
/** Past this lead, or these moves with no capture or pawn move, a game has no more to teach. */
const DECIDED = 900;
const STALLED = 30;
/** A position's target is its search's score, and this much the next position's target, as in TD(λ). */
const HINDSIGHT = 0.9;

/** The quiet positions of one game against itself, each with the score that White went on to get. */
export function selfPlay(search: Search, random: Random): [ChessPosition, number][] {
  let position = chess.setup();
  for (let ply = 0; ply < RANDOM_OPENING && !outcome(position); ply++) {
    position = play(position, pick(moves(position), random));
  }
  const turns: { position: ChessPosition; expected: number; isQuiet: boolean }[] = [];
  let drawn: number[] = [];
  while (!outcome(position) && position.clock < STALLED) {
    const { move, score } = search.run(position, { nodes: NODES, drawn });
    const board = boardOf(position);
    const isQuiet = !board.inCheck() && !board.victimOf(move) && !promotionOf(move);
    turns.push({ position, expected: expectedScore(position.turn === "white" ? score : -score), isQuiet });
    if (Math.abs(score) > DECIDED) break;
    drawn = position.clock === 0 ? [positionKey(position)] : [...drawn, positionKey(position)];
    position = play(position, toUci(move));
  }
  const isDrawn = outcome(position)?.winner === null || position.clock >= STALLED;
  let target = isDrawn ? 0.5 : (turns.at(-1)?.expected ?? 0.5);
  return turns.reverse().flatMap(({ position, expected, isQuiet }): [ChessPosition, number][] => {
    target = HINDSIGHT * target + (1 - HINDSIGHT) * expected;
    return isQuiet ? [[position, target]] : [];
  });
}
