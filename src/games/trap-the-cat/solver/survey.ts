import { CellSet, SET_BITS, SetList } from "./cell-set.js";
import { around, HEADINGS, leftOf, rightOf, shiftOf } from "./layout.js";

/** The survey's sets for one heading, linked to the headings on either side. */
export class Lane {
  readonly hopeful = new CellSet();
  /** The cells from which a step this way is hopeful. */
  readonly leads = new CellSet();
  /** The hopeful entries that the cat can get to through hopeful entries. */
  readonly reached = new CellSet();
  readonly shift: number;
  left: Lane = this;
  right: Lane = this;

  constructor(readonly heading: number) {
    this.shift = shiftOf(heading);
  }
}

function linkedLanes(): Lane[] {
  const lanes = Array.from({ length: HEADINGS }, (_, heading) => new Lane(heading));
  for (const lane of lanes) {
    lane.left = lanes[leftOf(lane.heading)] as Lane;
    lane.right = lanes[rightOf(lane.heading)] as Lane;
  }
  return lanes;
}

/**
 * Finds the cells that a winning cat could still use (docs/solver.md has the proofs).
 *
 * A winning cat never needs to turn by more than 60°, so on entering a cell it has three ways on. An entry
 * (a cell and a heading) is *hopeful* if the cell is on the edge, or if two of its ways on are hopeful.
 * From any other entry the trapper wins by blocking the one hopeful way, turn after turn.
 */
export class Survey {
  readonly lanes: readonly Lane[] = linkedLanes();
  /** The cells of the reached entries. Every other cell may as well be blocked. */
  readonly live = new CellSet();
  /** The hopeful inner entries in the order found, from the edge inwards, in batches of one heading each. */
  readonly batches = new SetList();
  readonly batchHeadings = new Uint8Array(HEADINGS * SET_BITS);

  private readonly inner = new CellSet();
  private readonly fresh = new CellSet();

  /** How many hopeful steps the cat has. With none it has lost, and with one if the trapper is to move. */
  countSteps(cat: number, free: CellSet, edge: CellSet): number {
    this.spreadFromEdge(cat, free, edge);
    let steps = 0;
    for (const { left, leads, right, reached, shift } of this.lanes) {
      const step = cat + shift;
      reached.clear();
      if (
        free.has(step) &&
        (edge.has(step) || this.fresh.majority(left.leads, leads, right.leads).has(step))
      ) {
        reached.add(step);
        steps++;
      }
    }
    return steps;
  }

  /** Fills `reached` and `live`, after `countSteps`. */
  followSteps(edge: CellSet): void {
    const { fresh } = this;
    let lane = this.lanes[0] as Lane;
    for (let idle = 0; idle < HEADINGS; lane = lane.right) {
      const { a, b, c, d } = lane.reached;
      const left = lane.left.reached;
      const right = lane.right.reached;
      const { hopeful } = lane;
      // Spelt out word by word here and below: these two loops are a third of the solver's time.
      fresh.a = (a | left.a | right.a) & ~edge.a;
      fresh.b = (b | left.b | right.b) & ~edge.b;
      fresh.c = (c | left.c | right.c) & ~edge.c;
      fresh.d = (d | left.d | right.d) & ~edge.d;
      fresh.shift(lane.shift).intersect(hopeful);
      idle = fresh.isWithin(lane.reached) ? idle + 1 : 0;
      lane.reached.unite(fresh);
    }
    this.live.clear();
    for (const { reached } of this.lanes) this.live.unite(reached);
  }

  private spreadFromEdge(cat: number, free: CellSet, edge: CellSet): void {
    const { inner, fresh } = this;
    inner.copy(free).subtract(around(cat));
    fresh.copy(inner).intersect(edge);
    inner.subtract(edge);
    for (const { hopeful, leads, shift } of this.lanes) leads.copy(hopeful.copy(fresh)).shift(-shift);
    this.batches.length = 0;
    this.spreadInwards();
  }

  private spreadInwards(): void {
    const { inner, fresh, batches } = this;
    let lane = this.lanes[0] as Lane;
    for (let idle = 0; idle < HEADINGS; lane = lane.right) {
      const { hopeful, leads } = lane;
      fresh.majority(lane.left.leads, leads, lane.right.leads);
      fresh.a &= inner.a & ~hopeful.a;
      fresh.b &= inner.b & ~hopeful.b;
      fresh.c &= inner.c & ~hopeful.c;
      fresh.d &= inner.d & ~hopeful.d;
      idle++;
      if (fresh.isEmpty()) continue;
      idle = 0;
      this.batchHeadings[batches.length] = lane.heading;
      batches.push(fresh);
      leads.copy(hopeful.unite(fresh)).shift(-lane.shift);
    }
  }
}
