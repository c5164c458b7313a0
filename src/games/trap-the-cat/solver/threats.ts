import { CellSet, SetList } from "./cell-set.js";

const unanswered = new CellSet();

/** A threat is a set of cells with which the cat, on its move, wins. The trapper must block inside every one. */
export class Threats {
  /** The blocks that meet every threat so far. */
  readonly answers = new CellSet();
  private readonly list = new SetList();

  reset(): void {
    this.answers.fill();
    this.list.length = 0;
  }

  add(threat: CellSet): void {
    if (this.answers.isWithin(threat)) return;
    this.answers.intersect(threat);
    this.list.push(threat);
  }

  /**
   * Once no answer is left, unites enough threats that still no block meets them all. It picks them greedily
   * for a small union, since a small carrier fits more positions and leaves the trapper fewer tries.
   */
  writeCarrier(carrier: CellSet): void {
    const { list } = this;
    carrier.copy(list.at(list.length - 1));
    unanswered.copy(carrier);
    for (let round = 1; round < list.length && !unanswered.isEmpty(); round++) {
      let cheapest = list.at(0);
      let lowestPrice = Number.POSITIVE_INFINITY;
      for (let index = 0; index < list.length; index++) {
        const threat = list.at(index);
        const price = (threat.countOutside(carrier) + 0.5) / unanswered.countOutside(threat);
        if (price >= lowestPrice) continue;
        lowestPrice = price;
        cheapest = threat;
      }
      carrier.unite(cheapest);
      unanswered.intersect(cheapest);
    }
  }
}
