import { type Field, freeAround } from "../field.js";
import { CellSet } from "./cell-set.js";
import { bitAt, edgeSetOf, freeSetOf, HEADINGS, shiftOf } from "./layout.js";

/** How much less a cell adds to the cat's room for each step that it lies further off. */
const FADE = 0.4;

// Each use overwrites all that the last one left.
const unseen = new CellSet();
const ring = new CellSet();
const further = new CellSet();
const moved = new CellSet();

/** Weighs the cells that the cat could walk to after a move. */
export class Room {
  private readonly open: CellSet;
  private readonly edge: CellSet;

  constructor(private readonly field: Field) {
    this.open = freeSetOf(field).add(bitAt(field, field.cat));
    this.edge = edgeSetOf(field);
  }

  afterStep(step: number): number {
    return this.measure(step, step);
  }

  /** With the cat's best reply. */
  afterBlock(block: number): number {
    const steps = freeAround(this.field, this.field.cat).filter((step) => step !== block);
    return Math.max(0, ...steps.map((step) => this.measure(step, block)));
  }

  private measure(step: number, block: number): number {
    ring.clear().add(bitAt(this.field, step));
    unseen.copy(this.open).subtract(ring).remove(bitAt(this.field, block));
    let room = 1;
    for (let weight = FADE; !ring.subtract(this.edge).isEmpty(); weight *= FADE) {
      further.clear();
      for (let heading = 0; heading < HEADINGS; heading++)
        further.unite(moved.copy(ring).shift(shiftOf(heading)));
      unseen.subtract(ring.copy(further).intersect(unseen));
      room += weight * ring.countOutside(unseen);
    }
    return room;
  }
}
