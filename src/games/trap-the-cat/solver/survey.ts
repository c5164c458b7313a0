import { CellSet, SetList } from "./cell-set.js";
import { around, HEADINGS, leftOf, rightOf, shiftOf } from "./layout.js";

function setPerHeading(): SetList {
  const list = new SetList();
  while (list.length < HEADINGS) list.push(new CellSet());
  return list;
}

/**
 * Finds the cells that a winning cat could still use (docs/solver.md has the proofs).
 *
 * A winning cat never needs to turn by more than 60°, so on entering a cell it has three ways on. An entry
 * (a cell and a heading) is *hopeful* if the cell is on the edge, or if two of its ways on are hopeful.
 * From any other entry the trapper wins by blocking the one hopeful way, turn after turn.
 */
export class Survey {
  /** The cells of `reached`. Every other cell may as well be blocked. */
  readonly live = new CellSet();
  /** By heading, the hopeful entries that the cat can get to through hopeful entries. */
  readonly reached = setPerHeading();
  /** The hopeful inner entries as they were found, from the edge inwards: one set per heading per round. */
  readonly rounds = new SetList();

  private readonly hopeful = setPerHeading();
  /** By heading, the cells from which a step that way is hopeful. */
  private readonly leads = setPerHeading();
  private readonly inner = new CellSet();
  private readonly fresh = new CellSet();

  /** How many hopeful steps the cat has. With none it has lost, and with one if the trapper is to move. */
  countSteps(cat: number, free: CellSet, edge: CellSet): number {
    this.spreadFromEdge(cat, free, edge);
    let steps = 0;
    for (let heading = 0; heading < HEADINGS; heading++) {
      const step = cat + shiftOf(heading);
      const reached = this.reached.at(heading).clear();
      if (free.has(step) && (edge.has(step) || this.withTwoWaysOn(heading).has(step))) {
        reached.add(step);
        steps++;
      }
    }
    return steps;
  }

  /** Fills `reached` and `live`, after `countSteps`. */
  followSteps(edge: CellSet): void {
    const { reached, fresh } = this;
    for (let grew = true; grew; ) {
      grew = false;
      for (let heading = 0; heading < HEADINGS; heading++) {
        const known = reached.at(heading);
        fresh
          .copy(known)
          .unite(reached.at(leftOf(heading)))
          .unite(reached.at(rightOf(heading)));
        fresh.subtract(edge).shift(shiftOf(heading)).intersect(this.hopeful.at(heading));
        if (fresh.isWithin(known)) continue;
        known.unite(fresh);
        grew = true;
      }
    }
    this.live.clear();
    for (let heading = 0; heading < HEADINGS; heading++) this.live.unite(reached.at(heading));
  }

  private withTwoWaysOn(heading: number): CellSet {
    const { leads } = this;
    return this.fresh.majority(leads.at(leftOf(heading)), leads.at(heading), leads.at(rightOf(heading)));
  }

  private spreadFromEdge(cat: number, free: CellSet, edge: CellSet): void {
    const { hopeful, leads, inner, rounds } = this;
    inner.copy(free).subtract(around(cat));
    for (let heading = 0; heading < HEADINGS; heading++) hopeful.at(heading).copy(inner).intersect(edge);
    inner.subtract(edge);
    rounds.length = 0;
    for (let grew = true; grew; ) {
      grew = false;
      for (let heading = 0; heading < HEADINGS; heading++) {
        leads.at(heading).copy(hopeful.at(heading)).shift(-shiftOf(heading));
      }
      for (let heading = 0; heading < HEADINGS; heading++) {
        const known = hopeful.at(heading);
        const fresh = this.withTwoWaysOn(heading).intersect(inner).subtract(known);
        rounds.push(fresh);
        known.unite(fresh);
        grew ||= !fresh.isEmpty();
      }
    }
  }
}
