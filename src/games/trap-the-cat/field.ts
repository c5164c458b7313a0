import { type Cell, cellName, EMPTY } from "../../engine/cells.js";
import type { Move } from "../../engine/game.js";
import { DIRECTIONS, isEdge, neighbour } from "./hex.js";
import { CAT } from "./position.js";

/** A board size's cells, numbered in reading order. */
export interface Grid {
  readonly size: number;
  readonly cells: readonly Cell[];
  /** Clockwise from the west. */
  readonly neighbours: readonly (readonly number[])[];
  readonly edge: readonly number[];
}

/** A board as a graph, for the heuristics. */
export interface Field {
  readonly grid: Grid;
  /** The cat's own cell is not free. */
  readonly free: readonly boolean[];
  readonly cat: number;
}

const grids = new Map<number, Grid>();

function buildGrid(size: number): Grid {
  const cells = Array.from({ length: size * size }, (_, index) => ({
    row: Math.floor(index / size),
    column: index % size,
  }));
  const neighbours = cells.map((cell) =>
    DIRECTIONS.map((direction) => neighbour(cell, direction))
      .filter(({ row, column }) => row >= 0 && row < size && column >= 0 && column < size)
      .map(({ row, column }) => row * size + column),
  );
  return { size, cells, neighbours, edge: cells.flatMap((cell, index) => (isEdge(cell, size) ? index : [])) };
}

export function gridOf(size: number): Grid {
  const grid = grids.get(size) ?? buildGrid(size);
  grids.set(size, grid);
  return grid;
}

export function fieldOf(rows: readonly string[]): Field {
  const symbols = rows.join("");
  const grid = gridOf(rows.length);
  return { grid, free: grid.cells.map((_, index) => symbols[index] === EMPTY), cat: symbols.indexOf(CAT) };
}

export function cellAt({ grid }: Field, index: number): Cell {
  return grid.cells[index] as Cell;
}

export function moveAt(field: Field, index: number): Move {
  return cellName(cellAt(field, index));
}

export function freeCells({ free }: Field): number[] {
  const cells: number[] = [];
  for (let index = 0; index < free.length; index++) if (free[index]) cells.push(index);
  return cells;
}

export function freeAround({ grid, free }: Field, index: number): number[] {
  return grid.neighbours[index]?.filter((next) => free[next]) ?? [];
}

export function afterBlock(field: Field, index: number): Field {
  return { ...field, free: field.free.with(index, false) };
}

export function afterStep(field: Field, index: number): Field {
  return { ...field, free: field.free.with(field.cat, true).with(index, false), cat: index };
}

export interface Routes {
  /** For each cell, the steps from the nearest source; `Infinity` where there is no way. */
  readonly steps: readonly number[];
  /** For each cell, how many ways are that short. */
  readonly ways: readonly number[];
}

/** Shortest ways over free cells. They reach the cat's cell, and go on from it only if it is a source. */
export function routesFrom({ grid, free, cat }: Field, sources: readonly number[]): Routes {
  const steps = new Array<number>(free.length).fill(Number.POSITIVE_INFINITY);
  const ways = new Array<number>(free.length).fill(0);
  for (const source of sources) {
    steps[source] = 0;
    ways[source] = 1;
  }
  const queue = [...sources];
  for (const index of queue) {
    const further = (steps[index] as number) + 1;
    for (const next of grid.neighbours[index] ?? []) {
      if (!free[next] && next !== cat) continue;
      if (free[next] && steps[next] === Number.POSITIVE_INFINITY) queue.push(next);
      if (further > (steps[next] as number)) continue;
      steps[next] = further;
      ways[next] = (ways[next] as number) + (ways[index] as number);
    }
  }
  return { steps, ways };
}

export function routesOut(field: Field): Routes {
  return routesFrom(
    field,
    field.grid.edge.filter((index) => field.free[index] || index === field.cat),
  );
}

/** `Infinity` when the cat is walled in. */
export function stepsToEdge({ grid, free, cat }: Field): number {
  const unseen = [...free];
  for (let steps = 0, ring = [cat]; ring.length > 0; steps++) {
    const further: number[] = [];
    for (const index of ring) {
      if (isEdge(grid.cells[index] as Cell, grid.size)) return steps;
      for (const next of grid.neighbours[index] ?? []) {
        if (unseen[next]) further.push(next);
        unseen[next] = false;
      }
    }
    ring = further;
  }
  return Number.POSITIVE_INFINITY;
}

export function isWalledIn(field: Field): boolean {
  return stepsToEdge(field) === Number.POSITIVE_INFINITY;
}
