import { type Field, freeCells } from "../field.js";
import { CellSet } from "./cell-set.js";
import { around, bitAt, edgeSetOf, freeSetOf, HEADINGS, shiftOf } from "./layout.js";
import { Table } from "./table.js";
import { Threats } from "./threats.js";

const MOST_BLOCKS = 7;
/** For one question. It only chooses among moves of equal value, so it is outside the prover's budget. */
const MAX_NODES = 700;
const SURVIVALS_KEPT = 32;
/** In the place of a block, to learn what the cat threatens. */
const PASS = -1;

/** What the search keeps for one number of blocks left. */
class Level {
  readonly threats = new Threats();
  readonly afterBlock = new CellSet();
  readonly afterStep = new CellSet();
  readonly untried = new CellSet();
  /** For each cell, the free cells with which a cat there outlasts this many blocks. */
  readonly survivals = new Table(SURVIVALS_KEPT);
}

export interface Trap {
  readonly blocks: number;
  /** The first of them. */
  readonly first: number;
}

/**
 * Searches for a trap within a number of blocks. The cat plays for time here, so unlike in the prover it may
 * turn back; but again its success names the cells that it used, and the trapper must block among them.
 */
export class Countdown {
  private nodes = 0;
  /** After `traps` says yes, the first block. */
  private block = PASS;
  private readonly carrier = new CellSet();
  private readonly scratch = new CellSet();
  private readonly levels = Array.from({ length: MOST_BLOCKS + 1 }, () => new Level());
  private readonly edge: CellSet;

  constructor(board: Field) {
    this.edge = edgeSetOf(board);
  }

  /** The fewest blocks that leave the cat no step, with the trapper to move, if that is near enough to find. */
  quickestTrap(field: Field): Trap | undefined {
    const free = freeSetOf(field);
    this.nodes = 0;
    for (let blocks = 1; blocks <= MOST_BLOCKS && this.nodes <= MAX_NODES; blocks++) {
      if (!this.traps(bitAt(field, field.cat), free, blocks)) continue;
      const first = freeCells(field).find((index) => bitAt(field, index) === this.block);
      return first === undefined ? undefined : { blocks, first };
    }
    return undefined;
  }

  /** Past `MAX_NODES` it says no, with an empty carrier that unwinds the search. */
  private traps(cat: number, free: CellSet, blocks: number): boolean {
    const { threats, afterBlock, survivals } = this.levels[blocks] as Level;
    this.carrier.clear();
    if (blocks === 0 || ++this.nodes > MAX_NODES) return false;
    threats.reset();
    for (let block = PASS; !threats.answers.isEmpty(); block = this.nextTry(cat, threats.answers, free)) {
      afterBlock.copy(free);
      if (block !== PASS) afterBlock.remove(block);
      if (!this.isKnownToSurvive(cat, afterBlock, blocks) && !this.survives(cat, afterBlock, blocks)) {
        this.block = block === PASS ? this.nextTry(cat, free, free) : block;
        return true;
      }
      threats.add(this.carrier);
    }
    threats.writeCarrier(this.carrier);
    if (this.nodes <= MAX_NODES) survivals.store(cat, this.carrier);
    return false;
  }

  private nextTry(cat: number, cells: CellSet, free: CellSet): number {
    const near = this.scratch.copy(cells).intersect(around(cat));
    return this.roomiest(near.isEmpty() ? cells : near, free);
  }

  private isKnownToSurvive(cat: number, free: CellSet, blocks: number): boolean {
    const { survivals } = this.levels[blocks - 1] as Level;
    const open = this.scratch.copy(free).add(cat);
    for (let heading = 0; heading < HEADINGS; heading++) {
      const step = cat + shiftOf(heading);
      if (!free.has(step)) continue;
      if (blocks === 1 || this.edge.has(step)) this.carrier.clear();
      else if (survivals.findSubset(step, open, 0, this.carrier) < 0) continue;
      this.carrier.remove(cat).add(step);
      return true;
    }
    return false;
  }

  /** Follows `isKnownToSurvive`, which has ruled out a step to the edge. */
  private survives(cat: number, free: CellSet, blocks: number): boolean {
    const { afterStep, untried } = this.levels[blocks] as Level;
    untried.copy(free).intersect(around(cat));
    while (!untried.isEmpty()) {
      const step = this.roomiest(untried, free);
      untried.remove(step);
      if (this.traps(step, afterStep.copy(free).add(cat).remove(step), blocks - 1)) continue;
      if (this.nodes <= MAX_NODES) this.carrier.remove(cat).add(step);
      return true;
    }
    return false;
  }

  /** The cell with the most free neighbours, which either side tries first. */
  private roomiest(cells: CellSet, free: CellSet): number {
    let best = cells.first();
    for (const left = this.scratch.copy(cells).remove(best); !left.isEmpty(); ) {
      const bit = left.first();
      if (around(bit).countOutside(free) < around(best).countOutside(free)) best = bit;
      left.remove(bit);
    }
    return best;
  }
}
