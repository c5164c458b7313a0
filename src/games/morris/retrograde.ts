import { opponentOf } from "../../kit/x-and-o.js";
import {
  boardAfter,
  boardOfKey,
  hasLine,
  hasPossibleCounts,
  KEY_COUNT,
  keyOf,
  placementsOrSlides,
} from "./board.js";

/** Every board that position text can describe, by key. */
interface Graph {
  /** Where the side to move faces a finished line. */
  readonly lost: readonly number[];
  readonly moveCounts: Uint8Array;
  readonly parents: ReadonlyMap<number, readonly number[]>;
}

/** By key, the plies to the end with best play: odd where the side to move wins, even where it loses. */
export type Distances = ReadonlyMap<number, number>;

function buildGraph(): Graph {
  const lost: number[] = [];
  const moveCounts = new Uint8Array(KEY_COUNT);
  const parents = new Map<number, number[]>();
  for (let key = 0; key < KEY_COUNT; key++) {
    const board = boardOfKey(key);
    if (!hasPossibleCounts(board) || hasLine(board.rows, board.turn)) continue;
    if (hasLine(board.rows, opponentOf(board.turn))) {
      lost.push(key);
      continue;
    }
    const moves = placementsOrSlides(board);
    moveCounts[key] = moves.length;
    for (const move of moves) {
      const child = keyOf(boardAfter(board, move));
      parents.set(child, [...(parents.get(child) ?? []), key]);
    }
  }
  return { lost, moveCounts, parents };
}

/** Works back from the lost boards. Whatever it never reaches is a draw. */
function analyse({ lost, moveCounts, parents }: Graph, drawn: ReadonlySet<number>): Distances {
  const distances = new Map(lost.map((key) => [key, 0]));
  const unrefuted = moveCounts.slice();
  // A Map's iterator visits what is added on the way, so this is a queue in order of distance.
  for (const [key, distance] of distances) {
    for (const parent of parents.get(key) ?? []) {
      if (distances.has(parent) || drawn.has(parent)) continue;
      const movesLeft = (unrefuted[parent] ?? 0) - 1;
      unrefuted[parent] = movesLeft;
      if (distance % 2 === 0 || movesLeft === 0) distances.set(parent, distance + 1);
    }
  }
  return distances;
}

let graph: Graph | undefined;
let withoutDraws: Distances | undefined;

/**
 * The solved game, where reaching any of `drawn` ends it in a draw. That covers repetition exactly:
 * a shortest win never comes to a board twice, so only boards that were already seen twice can spoil it.
 */
export function distancesAvoiding(drawn: ReadonlySet<number>): Distances {
  graph ??= buildGraph();
  if (drawn.size > 0) return analyse(graph, drawn);
  withoutDraws ??= analyse(graph, drawn);
  return withoutDraws;
}
