import type { Side, TrapPosition } from "../../src/games/trap-the-cat/position.js";

/** Written from the rules alone, so that it shares no geometry with the solver that it checks. */
export function neighbourTable(size: number): number[][] {
  return Array.from({ length: size * size }, (_, index) => {
    const [row, column] = [Math.floor(index / size), index % size];
    if (row % (size - 1) === 0 || column % (size - 1) === 0) return [];
    const leaning = row % 2 === 1 ? 1 : -1;
    return [index - 1, index + 1, index - size, index + size, index - size + leaning, index + size + leaning];
  });
}

/** The cells that are not blocked, the cat's among them, are the bits of one word. */
export const MOST_OPEN_CELLS = 30;

class TooLarge extends Error {}

function lowestOf(cells: number): number {
  return 31 - Math.clz32(cells & -cells);
}

/**
 * Plain minimax with a memory. Its only short cuts: cells that the cat cannot reach do not matter, and
 * a cat that can reach no edge has lost. None when it would remember more than `maxPositions`.
 */
export function exhaustiveWinner({ rows, turn }: TrapPosition, maxPositions: number): Side | undefined {
  const table = neighbourTable(rows.length);
  const symbols = rows.join("");
  const cells = [...table.keys()].filter((cell) => symbols[cell] !== "#");
  if (cells.length > MOST_OPEN_CELLS) throw new RangeError(`Give at most ${MOST_OPEN_CELLS} open cells.`);
  const setOf = (isMember: (cell: number) => boolean): number =>
    cells.reduce((set, cell, bit) => (isMember(cell) ? set | (1 << bit) : set), 0);
  const neighbours = cells.map((cell) => setOf((other) => (table[cell] as number[]).includes(other)));
  const edge = setOf((cell) => table[cell]?.length === 0);
  const known = cells.map(() => new Map<number, boolean>());
  let positions = 0;

  function regionOf(cat: number, open: number): number {
    let region = 1 << cat;
    for (let done = 0; done !== region; ) {
      const next = lowestOf(region & ~done);
      done |= 1 << next;
      region |= (neighbours[next] as number) & open;
    }
    return region;
  }

  function escapesOnMove(cat: number, open: number): boolean {
    let steps = (neighbours[cat] as number) & open;
    if ((steps & edge) !== 0) return true;
    for (; steps !== 0; steps &= steps - 1) if (escapesAnyBlock(lowestOf(steps), open)) return true;
    return false;
  }

  function escapesAnyBlock(cat: number, open: number): boolean {
    const region = regionOf(cat, open);
    if ((region & edge) === 0) return false;
    let escapes = known[cat]?.get(region);
    if (escapes !== undefined) return escapes;
    if (++positions > maxPositions) throw new TooLarge();
    escapes = true;
    for (let blocks = region & ~(1 << cat); escapes && blocks !== 0; blocks &= blocks - 1) {
      escapes = escapesOnMove(cat, region & ~(blocks & -blocks));
    }
    known[cat]?.set(region, escapes);
    return escapes;
  }

  try {
    const escapes = turn === "cat" ? escapesOnMove : escapesAnyBlock;
    return escapes(
      cells.indexOf(symbols.indexOf("c")),
      setOf(() => true),
    )
      ? "cat"
      : "trapper";
  } catch (error) {
    if (error instanceof TooLarge) return undefined;
    throw error;
  }
}
