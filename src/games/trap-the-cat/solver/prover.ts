import type { Field } from "../field.js";
import type { Side } from "../position.js";
import { CellSet } from "./cell-set.js";
import { Flow } from "./flow.js";
import { around, bitAt, edgeSetOf, freeSetOf, HEADINGS, shiftOf } from "./layout.js";
import { Survey } from "./survey.js";
import { Table } from "./table.js";
import { Threats } from "./threats.js";

/** Sets kept for each cell of the cat. Larger tables saved under 1% of the nodes. */
const ESCAPES_KEPT = 256;
const PENS_KEPT = 64;

/** The winner, or none when the budget ran out. */
type Winner = Side | undefined;

/** What one level of the search must keep while deeper ones run. */
class Frame {
  readonly threats = new Threats();
  readonly flow = new Flow();
  readonly live = new CellSet();
  readonly afterBlock = new CellSet();
  readonly afterStep = new CellSet();
}

/** Hears of each lemma: the cat on `cat` wins, with the trapper to move, whenever the `carrier` is free. */
export type EscapeListener = (cat: number, carrier: CellSet) => void;

/**
 * The exact search; docs/solver.md explains it. What it learns serves its later questions, which must be
 * about the same board size. A new prover knows nothing, so no answer depends on an earlier search.
 */
export class Prover {
  /** Positions visited so far, never more than `maxNodes`. */
  nodes = 0;
  onEscape: EscapeListener | undefined;

  /** After a win for the cat, the free cells that it depends on. */
  private readonly carrier = new CellSet();
  private readonly escapes = new Table(ESCAPES_KEPT);
  private readonly pens = new Table(PENS_KEPT);
  private readonly survey = new Survey();
  private readonly frames: Frame[] = [];
  private readonly edge: CellSet;

  constructor(
    board: Field,
    public maxNodes: number,
  ) {
    this.edge = edgeSetOf(board);
  }

  winner(field: Field, turn: Side): Winner {
    const cat = bitAt(field, field.cat);
    const free = freeSetOf(field);
    if (this.edge.has(cat)) {
      this.carrier.clear();
      return "cat";
    }
    if (turn === "trapper") return this.trapperMoves(cat, free, 0);
    if (!this.spendNode()) return undefined;
    const frame = this.frameAt(0);
    if (this.recallEscape(cat, free, frame)) return "cat";
    if (this.survey.countSteps(cat, free, this.edge) === 0) return "trapper";
    this.survey.followSteps(this.edge);
    frame.flow.measure(this.survey, cat, this.edge);
    return this.catMoves(cat, this.survey.live, 0);
  }

  /** Right after a win for the cat: whether it needs this cell. It survives blocks on all the others. */
  escapeNeeds(field: Field, index: number): boolean {
    return this.carrier.has(bitAt(field, index));
  }

  private spendNode(): boolean {
    if (this.nodes + 1 > this.maxNodes) return false;
    this.nodes++;
    return true;
  }

  private frameAt(depth: number): Frame {
    if (depth === this.frames.length) this.frames.push(new Frame());
    return this.frames[depth] as Frame;
  }

  private trapperMoves(cat: number, free: CellSet, depth: number): Winner {
    if (!this.spendNode()) return undefined;
    const frame = this.frameAt(depth);
    const { threats, live, afterBlock } = frame;
    this.recallThreats(cat, free, frame);
    if (!threats.answers.isEmpty()) {
      if (this.survey.countSteps(cat, free, this.edge) < 2) return "trapper";
      this.survey.followSteps(this.edge);
      if (this.pens.hasSuperset(cat, this.survey.live)) return "trapper";
      live.copy(this.survey.live);
      frame.flow.measure(this.survey, cat, this.edge);
      threats.answers.intersect(live);
    }
    while (!threats.answers.isEmpty()) {
      afterBlock.copy(live).remove(frame.flow.mostUrgent(threats.answers));
      const winner = this.recallEscape(cat, afterBlock, frame)
        ? "cat"
        : this.catMoves(cat, afterBlock, depth);
      if (winner === "trapper") this.pens.store(cat, free);
      if (winner !== "cat") return winner;
      threats.add(this.carrier);
    }
    threats.writeCarrier(this.carrier);
    this.escapes.store(cat, this.carrier);
    this.onEscape?.(cat, this.carrier);
    return "cat";
  }

  /** Follows `recallEscape`, which has ruled out a step to the edge. */
  private catMoves(cat: number, free: CellSet, depth: number): Winner {
    const { flow, afterStep } = this.frameAt(depth);
    // A winning cat never needs a cell that it could have stepped to earlier.
    afterStep.copy(free).subtract(around(cat));
    let untried = 0;
    for (let heading = 0; heading < HEADINGS; heading++) {
      if (free.has(cat + shiftOf(heading))) untried |= 1 << heading;
    }
    while (untried !== 0) {
      const heading = flow.mostPromising(untried);
      const step = cat + shiftOf(heading);
      const winner = this.trapperMoves(step, afterStep, depth + 1);
      if (winner === "cat") this.carrier.add(step);
      if (winner !== "trapper") return winner;
      untried ^= 1 << heading;
    }
    return "trapper";
  }

  /** Whether the cat, on its move, has a win that is already known. If so, `carrier` holds it. */
  private recallEscape(cat: number, free: CellSet, { afterStep }: Frame): boolean {
    const { carrier } = this;
    afterStep.copy(free).subtract(around(cat));
    for (let heading = 0; heading < HEADINGS; heading++) {
      const step = cat + shiftOf(heading);
      if (!free.has(step)) continue;
      if (this.edge.has(step)) carrier.clear();
      else if (this.escapes.findSubset(step, afterStep, 0, carrier) < 0) continue;
      carrier.add(step);
      return true;
    }
    return false;
  }

  /** Starts the frame's threats with every known win that the cat would have if it were its move. */
  private recallThreats(cat: number, free: CellSet, { threats, afterStep }: Frame): void {
    const { carrier } = this;
    threats.reset();
    afterStep.copy(free).subtract(around(cat));
    for (let heading = 0; heading < HEADINGS; heading++) {
      const step = cat + shiftOf(heading);
      if (!free.has(step)) continue;
      if (this.edge.has(step)) threats.add(carrier.clear().add(step));
      for (let age = 0; !threats.answers.isEmpty(); age++) {
        age = this.escapes.findSubset(step, afterStep, age, carrier);
        if (age < 0) break;
        threats.add(carrier.add(step));
      }
    }
  }
}
