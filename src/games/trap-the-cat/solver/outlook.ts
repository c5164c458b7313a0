import { type Field, freeAround } from "../field.js";
import { CellSet } from "./cell-set.js";
import { Flow } from "./flow.js";
import { bitAt, edgeSetOf, freeSetOf, HEADINGS, shiftOf } from "./layout.js";
import { Survey } from "./survey.js";

/** What the solver sees at a glance, with no search. Cells are the field's. */
export interface Outlook {
  /** For each of the cat's steps, from 0 (it surely loses) to 1 (it is on the edge). */
  readonly promise: ReadonlyMap<number, number>;
  /** For each cell, how much the cat's hopes rest on it; 0 where they surely do not. */
  readonly urgency: readonly number[];
}

// Each use overwrites all that the last one left.
const survey = new Survey();
const flow = new Flow();
const afterBlock = new CellSet();

/** If so, the cat has lost even on its own move: the trapper need only block its one hopeful way each turn. */
export function isHopeless(field: Field): boolean {
  return survey.countSteps(bitAt(field, field.cat), freeSetOf(field), edgeSetOf(field)) === 0;
}

/** Those of these blocks that take the last hope from a cat that has some. */
export function crushingBlocks(field: Field, blocks: readonly number[]): number[] {
  const [cat, free, edge] = [bitAt(field, field.cat), freeSetOf(field), edgeSetOf(field)];
  survey.countSteps(cat, free, edge);
  survey.followSteps(edge);
  return blocks
    .filter((block) => survey.live.has(bitAt(field, block)))
    .filter((block) => survey.countSteps(cat, afterBlock.copy(free).remove(bitAt(field, block)), edge) === 0);
}

export function outlookOf(field: Field): Outlook {
  const cat = bitAt(field, field.cat);
  const edge = edgeSetOf(field);
  survey.countSteps(cat, freeSetOf(field), edge);
  survey.followSteps(edge);
  flow.measure(survey, cat, edge);
  const headings = Array.from({ length: HEADINGS }, (_, heading) => cat + shiftOf(heading));
  const promiseOf = (step: number): number => flow.promise[headings.indexOf(bitAt(field, step))] as number;
  return {
    promise: new Map(freeAround(field, field.cat).map((step) => [step, promiseOf(step)])),
    urgency: field.free.map((_, index) => flow.urgency[bitAt(field, index)] as number),
  };
}

/** The cat's hopes on its own move, over all of its steps. */
export function totalPromise(field: Field): number {
  return [...outlookOf(field).promise.values()].reduce((sum, promise) => sum + promise, 0);
}
