import { deriveSeed, type Random, seededRandom, shuffled } from "../../src/engine/random.js";
import { flipped, type Pattern, writeCells } from "../../src/games/trap-the-cat/bank/format.js";
import { afterBlock, afterStep, type Field, fieldOf, freeCells } from "../../src/games/trap-the-cat/field.js";
import { rankByUrgency, rankSteps } from "../../src/games/trap-the-cat/instinct.js";
import type { Side } from "../../src/games/trap-the-cat/position.js";
import { openingCells, openingWith, type Size } from "../../src/games/trap-the-cat/setup.js";
import { Prover } from "../../src/games/trap-the-cat/solver/prover.js";

/** Before the dealer's extra blocks. */
const BLOCKS: Readonly<Record<Size, Readonly<Record<Side, number>>>> = {
  5: { trapper: 9, cat: 7 },
  7: { trapper: 10, cat: 8 },
  9: { trapper: 8, cat: 6 },
  11: { trapper: 7, cat: 4 },
};
/** Small boards have few spare cells, so they need more patterns. */
export const PATTERNS: Readonly<Record<Size, number>> = { 5: 400, 7: 200, 9: 150, 11: 150 };
const FEWEST_SPARE_CELLS: Readonly<Record<Size, number>> = { 5: 9, 7: 16, 9: 22, 11: 25 };
/** On boards this large, the trapper gets openings that may forgive one wasted move. */
const FORGIVING_FROM_SIZE = 9;
const HEAD_STARTS_TRIED = 4;

/** The cells that the cat's win does not depend on, if it has one. */
function spareCells(prover: Prover, field: Field, turn: Side): number[] | undefined {
  if (prover.winner(field, turn) !== "cat") return undefined;
  return freeCells(field).filter((cell) => !prover.escapeNeeds(field, cell));
}

/** The trapper wins, but loses by wasting a move (two on large boards), whatever spare cells are blocked. */
function spareForTrapper(prover: Prover, field: Field, random: Random): number[] | undefined {
  const isForgiving = field.grid.size >= FORGIVING_FROM_SIZE;
  const afterWaste = isForgiving ? afterStep(field, rankSteps(field, random)[0] ?? field.cat) : field;
  const spare = spareCells(prover, afterWaste, "cat")?.filter((cell) => cell !== field.cat);
  return spare && prover.winner(field, "trapper") === "trapper" ? spare : undefined;
}

/** The cat wins, but one more block would stop it, whatever spare cells are blocked. */
function spareForCat(prover: Prover, field: Field, random: Random): number[] | undefined {
  const spare = spareCells(prover, field, "trapper");
  const isClose = (cell: number): boolean => prover.winner(afterBlock(field, cell), "trapper") === "trapper";
  return spare && rankByUrgency(field, random).slice(0, HEAD_STARTS_TRIED).some(isClose) ? spare : undefined;
}

export function* fairPatterns(size: Size, side: Side): Generator<Pattern> {
  const random = seededRandom(deriveSeed(size, BLOCKS[size][side]));
  const seen = new Set<string>();
  while (seen.size < 2 * PATTERNS[size]) {
    const blocked = shuffled(openingCells(size), random).slice(0, BLOCKS[size][side]);
    const bothWaysUp = [blocked, flipped(blocked, size)].map(writeCells);
    if (bothWaysUp[0] === bothWaysUp[1] || bothWaysUp.some((key) => seen.has(key))) continue;
    const field = fieldOf(openingWith(size, blocked).rows);
    const prover = new Prover(field, Number.POSITIVE_INFINITY);
    const spare = (side === "cat" ? spareForCat : spareForTrapper)(prover, field, random);
    if (!spare || spare.length < FEWEST_SPARE_CELLS[size]) continue;
    for (const key of bothWaysUp) seen.add(key);
    yield { blocked, spare };
  }
}
