import { MASTER } from "../../src/games/chess/bot.js";
import { Board } from "../../src/games/chess/engine/board.js";
import { Evaluation } from "../../src/games/chess/engine/evaluation.js";
import { exchange, worthOf } from "../../src/games/chess/engine/exchange.js";
import { generate, isLegal, legalMoves } from "../../src/games/chess/engine/moves.js";
import { BLACK, NOWHERE, toUci } from "../../src/games/chess/engine/squares.js";
import { WEIGHTS } from "../../src/games/chess/engine/weights.js";
import { alphaBeta, type SearchBoard, seededRandom } from "../../src/kit/index.js";
import { quantile, timed } from "../report.js";
import { gatoAt, type Plan, type Player } from "./players.js";
import { duel } from "./strength.js";

/** The engine's board and evaluation, with every hook that the kit's search has. */
function asSearchBoard(board: Board): SearchBoard {
  const evaluation = new Evaluation(board, WEIGHTS);
  const list = (into: Int32Array, start: number, withQuiet: boolean): number => {
    const inCheck = board.inCheck();
    let kept = start;
    for (let index = start, end = generate(board, into, start, withQuiet); index < end; index++) {
      const move = into[index] as number;
      if (isLegal(board, move, inCheck) && (withQuiet || exchange(board, move) >= 0)) into[kept++] = move;
    }
    return kept;
  };
  return {
    get side() {
      return board.turn >> 3;
    },
    get key() {
      return board.key;
    },
    listMoves: (into, start) => list(into, start, true),
    listUrgent: (into, start) => list(into, start, false),
    make: (move) => board.make(move),
    unmake: (move) => board.unmake(move),
    result: () => (board.isDead() || isStalemate(board) ? 0 : undefined),
    evaluate: () => evaluation.score(),
    rank: (move) =>
      board.victimOf(move) ? worthOf(board.victimOf(move)) / 10 + Math.min(0, exchange(board, move)) : 0,
    reduction: (move, index, depth) =>
      depth < 3 || index < 2 || board.victimOf(move)
        ? 0
        : Math.min(depth - 2, Math.floor(0.7 + 0.45 * Math.log(depth) * Math.log(index))),
    passing: {
      isSafe: () => !board.inCheck() && board.force(board.turn) > 0,
      pass() {
        board.turn ^= BLACK;
        board.enPassant = NOWHERE;
      },
      margin: 200,
    },
  };
}

/** Looked for only where a side has no piece, so that the middlegame pays nothing for it. */
function isStalemate(board: Board): boolean {
  return board.force(board.turn) === 0 && !board.inCheck() && legalMoves(board).length === 0;
}

/** The kit's search gets as much CPU time as the engine's: its budget follows the engine's last move. */
export async function measureSearch(plan: Plan): Promise<void> {
  const [ours, theirs]: [number[], number[]] = [[], []];
  const board = new Board();
  const searched = asSearchBoard(board);
  let maxNodes = MASTER.nodes * plan.share;
  const shared: Player = ({ position }) => {
    board.load(position);
    const drawn = position.history?.seen ?? [];
    const { value, milliseconds } = timed(() => alphaBeta(searched, { maxNodes, drawn }));
    theirs.push(milliseconds);
    if (ours.length > 0 && value.nodes >= maxNodes - 1)
      maxNodes *= milliseconds < (ours.at(-1) ?? 0) ? 1.02 : 0.98;
    return toUci(value.move);
  };
  await duel(
    "The engine's search against the kit's",
    gatoAt("master", plan, seededRandom(plan.seed), ours),
    shared,
    plan,
  );
  console.log(
    `  Median CPU a move: ${[ours, theirs].map((times) => quantile(times, 0.5).toFixed(1)).join(" and ")} ms`,
  );
}
