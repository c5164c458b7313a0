import { type Field, freeCells } from "../field.js";
import { CellSet } from "./cell-set.js";
import { around, bitAt, edgeSetOf, freeSetOf, HEADINGS, shiftOf } from "./layout.js";
import { Threats } from "./threats.js";

const MOST_BLOCKS = 8;
/** A few milliseconds. It only chooses among moves of equal value, so it is outside the prover's budget. */
const MAX_NODES = 12_000;
/** In the place of a block, to learn what the cat threatens. */
const PASS = -1;

const levels = Array.from({ length: MOST_BLOCKS + 1 }, () => ({
  threats: new Threats(),
  afterBlock: new CellSet(),
  afterStep: new CellSet(),
}));
type Level = (typeof levels)[number];
const scratch = new CellSet();

/**
 * Searches for a trap within a number of blocks. The cat plays for time here, so unlike in the prover it may
 * turn back; but again its success names the cells that it used, and the trapper must block among them.
 */
class Countdown {
  nodes = 0;
  /** After `traps` says yes, the first block. */
  block = PASS;
  private readonly carrier = new CellSet();

  constructor(private readonly edge: CellSet) {}

  /** Past `MAX_NODES` it says no, with an empty carrier that unwinds the search. */
  traps(cat: number, free: CellSet, blocks: number): boolean {
    const { threats, afterBlock } = levels[blocks] as Level;
    this.carrier.clear();
    if (blocks === 0 || ++this.nodes > MAX_NODES) return false;
    threats.reset();
    for (let block = PASS; !threats.answers.isEmpty(); block = this.nextTry(cat, threats.answers)) {
      afterBlock.copy(free);
      if (block !== PASS) afterBlock.remove(block);
      if (!this.survives(cat, afterBlock, blocks)) {
        this.block = block === PASS ? this.nextTry(cat, free) : block;
        return true;
      }
      threats.add(this.carrier);
    }
    threats.writeCarrier(this.carrier);
    return false;
  }

  private nextTry(cat: number, cells: CellSet): number {
    scratch.copy(cells).intersect(around(cat));
    return (scratch.isEmpty() ? cells : scratch).first();
  }

  private survives(cat: number, free: CellSet, blocks: number): boolean {
    const { afterStep } = levels[blocks] as Level;
    for (let heading = 0; heading < HEADINGS; heading++) {
      const step = cat + shiftOf(heading);
      if (!free.has(step)) continue;
      if (this.edge.has(step)) this.carrier.clear();
      else if (this.traps(step, afterStep.copy(free).add(cat).remove(step), blocks - 1)) continue;
      if (this.nodes <= MAX_NODES) this.carrier.remove(cat).add(step);
      return true;
    }
    return false;
  }
}

/** The fewest blocks that leave the cat no step, with the trapper to move, if that is near enough to find. */
export function quickestTrap(field: Field): { readonly blocks: number; readonly first: number } | undefined {
  const countdown = new Countdown(edgeSetOf(field));
  const free = freeSetOf(field);
  for (let blocks = 1; blocks <= MOST_BLOCKS && countdown.nodes <= MAX_NODES; blocks++) {
    if (!countdown.traps(bitAt(field, field.cat), free, blocks)) continue;
    const first = freeCells(field).find((index) => bitAt(field, index) === countdown.block);
    return first === undefined ? undefined : { blocks, first };
  }
  return undefined;
}
