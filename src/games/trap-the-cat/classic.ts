import { type Cell, cellName } from "../../engine/cells.js";
import type { Move } from "../../engine/game.js";
import { pick, pickBest, type Random } from "../../engine/random.js";
import { cellAt, type Field, fieldOf, freeAround, freeCells, moveAt } from "./field.js";
import { isEdge, neighbour, pointOf, stepsBetween } from "./hex.js";
import { isFree, type TrapPosition } from "./position.js";

const CENTRAL_SECTOR = 4;
const FREE_EDGE_CELL_WORTH = 2;
const BLOCK_COST = 1;
const STEP_COST = 3;

/**
 * One of nine, in reading order. On 11×11 the bands are 3, 5 and 3 cells wide, which gives each corner
 * and each side five edge cells.
 */
export function sectorOf({ row, column }: Cell, size: number): number {
  const outerBand = Math.round((3 * size) / 11);
  const band = (line: number): number => Number(line >= outerBand) + Number(line >= size - outerBand);
  return 3 * band(row) + band(column);
}

/** Squared, and rounded so that mirror images tie. */
function gapBetween(one: Cell, other: Cell): number {
  const [from, to] = [pointOf(one), pointOf(other)];
  return Math.round((from.x - to.x) ** 2 + (from.y - to.y) ** 2);
}

function nearestTo(field: Field, target: Cell, candidates: readonly number[], random: Random): number {
  return pickBest(candidates, (index) => -gapBetween(cellAt(field, index), target), random);
}

/** The outer sectors that still have a way out. */
function openSectors(field: Field): { readonly exits: number[]; readonly score: number }[] {
  const { size, cells, edge } = field.grid;
  const cat = cellAt(field, field.cat);
  return Array.from({ length: 9 }, (_, sector) => sector).flatMap((sector) => {
    const exits = edge.filter(
      (index) => field.free[index] && sectorOf(cellAt(field, index), size) === sector,
    );
    if (sector === CENTRAL_SECTOR || exits.length === 0) return [];
    const blocks = cells.filter(
      (cell, index) => !field.free[index] && index !== field.cat && sectorOf(cell, size) === sector,
    ).length;
    const distance = Math.min(...exits.map((index) => stepsBetween(cat, cellAt(field, index))));
    return { exits, score: FREE_EDGE_CELL_WORTH * exits.length - BLOCK_COST * blocks - STEP_COST * distance };
  });
}

function classicStep(field: Field, random: Random): number {
  const { size } = field.grid;
  const steps = freeAround(field, field.cat);
  const escapes = steps.filter((index) => isEdge(cellAt(field, index), size));
  if (escapes.length > 0) return pick(escapes, random);
  const sectors = openSectors(field);
  if (sectors.length === 0) return pick(steps, random);
  const { exits } = pickBest(sectors, ({ score }) => score, random);
  const goal = nearestTo(field, cellAt(field, field.cat), exits, random);
  return nearestTo(field, cellAt(field, goal), steps, random);
}

/** The traditional pair of heuristics: the cat heads for the most open sector, the trapper blocks ahead of it. */
export function classicMove({ rows, turn, heading }: TrapPosition, random: Random): Move {
  const field = fieldOf(rows);
  if (turn === "cat") return moveAt(field, classicStep(field, random));
  const cat = cellAt(field, field.cat);
  const expected = heading ? neighbour(cat, heading) : cat;
  if (isFree(rows, expected)) return cellName(expected);
  return moveAt(field, nearestTo(field, expected, freeCells(field), random));
}
