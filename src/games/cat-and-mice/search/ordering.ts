import type { Field, Hop } from "./field.js";

const REMEMBERED = 1 << 29;
const CAPTURE = 1 << 28;
const KILLER = 1 << 27;
const MAX_MERIT = 1 << 26;
/** No side has more hops than the board has lines. */
const MAX_HOPS = 72;

/** Hands out each ply's hops, the likeliest to refute the last move first. */
export class MoveOrder {
  private readonly hops: Hop[][];
  private readonly ranks: Int32Array;
  /** The hop that last caused a cut-off at each ply. */
  private readonly killers: Int32Array;
  /** How much each hop has cut off, by the side to move and the cat's spot. */
  private readonly merits: Int32Array;

  constructor(
    private readonly field: Field,
    plies: number,
  ) {
    this.hops = Array.from({ length: plies }, () => field.hops.slice(0, MAX_HOPS));
    this.ranks = new Int32Array(plies * MAX_HOPS);
    this.killers = new Int32Array(plies);
    this.merits = new Int32Array((field.spots.length + 1) * field.hops.length);
  }

  reset(): void {
    this.killers.fill(-1);
    this.merits.fill(0);
  }

  /** Lists the hops of the field's position and counts them. `remembered` is the id of the table's best. */
  prepare(ply: number, remembered: number): number {
    const hops = this.hops[ply] as Hop[];
    const count = this.field.listHops(hops);
    const killer = this.killers[ply];
    const merits = this.meritsStart();
    for (let index = 0; index < count; index++) {
      const { id, over } = hops[index] as Hop;
      let rank = this.merits[merits + id] as number;
      if (id === remembered) rank += REMEMBERED;
      if (over) rank += CAPTURE;
      if (id === killer) rank += KILLER;
      this.ranks[ply * MAX_HOPS + index] = rank;
    }
    return count;
  }

  /** The best of the hops from `index` on. Most nodes need only one or two, so the list is never sorted. */
  take(ply: number, index: number, count: number): Hop {
    const { ranks } = this;
    const hops = this.hops[ply] as Hop[];
    const start = ply * MAX_HOPS;
    let best = index;
    for (let other = index + 1; other < count; other++) {
      if ((ranks[start + other] as number) > (ranks[start + best] as number)) best = other;
    }
    const hop = hops[best] as Hop;
    hops[best] = hops[index] as Hop;
    ranks[start + best] = ranks[start + index] as number;
    return hop;
  }

  reward(ply: number, hop: Hop, depth: number): void {
    const index = this.meritsStart() + hop.id;
    this.killers[ply] = hop.id;
    this.merits[index] = Math.min(MAX_MERIT, (this.merits[index] as number) + depth * depth);
  }

  private meritsStart(): number {
    const { catToMove, cat, hops } = this.field;
    return catToMove ? 0 : (cat.index + 1) * hops.length;
  }
}
