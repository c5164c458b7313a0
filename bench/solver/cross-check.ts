import { deriveSeed, pick, seededRandom } from "../../src/engine/random.js";
import { trapTheCat as rules } from "../../src/games/trap-the-cat/index.js";
import { SIDES, type Side, type TrapPosition } from "../../src/games/trap-the-cat/position.js";
import { exhaustiveWinner, neighbourTable } from "./exhaustive.js";
import { winnerOf } from "./winner.js";

/**
 * A region of up to `freeCells` grown at random around the cat, with the rest of the board blocked. The cat
 * has at most one door beside it, and none on its own move, so that the answer is not plain at once.
 */
export function crowdedPosition(size: number, freeCells: number, seed: number): TrapPosition {
  const random = seededRandom(seed);
  const turn = pick(SIDES, random);
  const table = neighbourTable(size);
  const neighboursOf = (cell: number): number[] => table[cell] as number[];
  const isEdge = (cell: number): boolean => neighboursOf(cell).length === 0;
  const isNearEdge = (cell: number): boolean => neighboursOf(cell).flatMap(neighboursOf).some(isEdge);
  const cat = pick(
    [...table.keys()].filter((cell) => !isEdge(cell) && (isNearEdge(cell) || random() < 0.3)),
    random,
  );
  const barred = neighboursOf(cat)
    .filter(isEdge)
    .slice(turn === "trapper" ? 1 : 0);
  // Growing towards the edge keeps the cat's wins about as common as the trapper's. On 5×5 it is all edge.
  const pullOfEdge = size === 5 ? 0 : turn === "cat" ? 0.2 : 0.5;
  const region = new Set([cat]);
  while (region.size <= freeCells) {
    const frontier = [...region]
      .flatMap(neighboursOf)
      .filter((cell) => !region.has(cell) && !barred.includes(cell));
    if (frontier.length === 0) break;
    const exits = frontier.filter(isEdge);
    region.add(pick(exits.length > 0 && random() < pullOfEdge ? exits : frontier, random));
  }
  const symbols = table.map((_, cell) => (cell === cat ? "c" : region.has(cell) ? "." : "#")).join("");
  const rows = Array.from({ length: size }, (_, row) => symbols.slice(row * size, (row + 1) * size));
  return { rows, turn };
}

export interface CrossCheck {
  /** Agreements, by the side to move and then the winner. */
  readonly agreed: Record<Side, Record<Side, number>>;
  /** Position text. */
  readonly disagreed: string[];
  /** Positions too large for the exhaustive search. */
  skipped: number;
}

export interface Sample {
  readonly size: number;
  readonly positions: number;
  readonly fewestFree: number;
  readonly mostFree: number;
  /** The exhaustive search's limit for one position. */
  readonly maxPositions: number;
}

export function crossCheck({ size, positions, fewestFree, mostFree, maxPositions }: Sample): CrossCheck {
  const result: CrossCheck = {
    agreed: { trapper: { trapper: 0, cat: 0 }, cat: { trapper: 0, cat: 0 } },
    disagreed: [],
    skipped: 0,
  };
  for (let index = 0; index < positions; index++) {
    const freeCells = fewestFree + (index % (mostFree - fewestFree + 1));
    const position = crowdedPosition(size, freeCells, deriveSeed(size, index));
    const expected = exhaustiveWinner(position, maxPositions);
    if (!expected) result.skipped++;
    else if (winnerOf(position) === expected) {
      result.agreed[position.turn][expected]++;
    } else result.disagreed.push(rules.formatPosition(position));
  }
  return result;
}
