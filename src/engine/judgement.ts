import type { Game, Move, Position } from "./game.js";
import { seededRandom } from "./random.js";
import { solve } from "./search.js";

/** What is known or believed about a position. */
export interface Judgement {
  readonly proven: boolean;
  /** For the side to move. When proven it is 1 (won), 0 (drawn) or -1 (lost); a guess lies between. */
  readonly advantage: number;
  /** The best move found; absent once the game is over. */
  readonly move: Move | undefined;
  /** Neither side is getting anywhere. */
  readonly stalled?: boolean;
}

/** A guess this far from 0 is worth calling a lead. */
export const CLEAR_LEAD = 0.3;
/** A guess must fall this share of the way to the next result before a move is called a likely mistake. */
const LIKELY_MISTAKE = 0.35;

export function judge(game: Game, position: Position, maxNodes: number): Judgement {
  const solution = solve(game, position, { maxNodes });
  if (solution.solved) {
    const decisive = solution.winner === position.turn ? 1 : -1;
    return { proven: true, advantage: solution.winner === null ? 0 : decisive, move: solution.move };
  }
  const guess = game.bot.guess?.(position) ?? {
    advantage: 0,
    move: game.bot.quickMove(position, seededRandom(0)),
  };
  return { proven: false, ...guess };
}

/** `judgement` is of the other side's turn. The bot agrees when it provably cannot win, seems well behind, or is stuck. */
export function agreesToDraw({ proven, advantage, stalled }: Judgement): boolean {
  return stalled === true || advantage >= (proven ? 0 : CLEAR_LEAD);
}

export interface Mistake {
  /** What the move threw away. It is `unproven` unless the positions before and after it are both solved. */
  readonly cost: "win" | "draw" | "unproven";
  readonly better: Move;
}

export function mistakeIn(
  played: Move,
  before: Judgement,
  after: Judgement,
  hasDraws: boolean,
): Mistake | undefined {
  if (before.move === undefined || before.move === played) return undefined;
  // Turns alternate, so the later advantage belongs to the other side.
  const fall = before.advantage + after.advantage;
  if (before.proven && after.proven) {
    return fall > 0 ? { cost: before.advantage > 0 ? "win" : "draw", better: before.move } : undefined;
  }
  const betweenResults = hasDraws ? 1 : 2;
  return fall >= LIKELY_MISTAKE * betweenResults ? { cost: "unproven", better: before.move } : undefined;
}
