import { type Field, HOPS, type Hop, SPOTS } from "./field.js";

const CAPTURE = 1 << 28;
const KILLER = 1 << 27;
const MAX_MERIT = 1 << 26;
/** No side has more hops than the board has lines. */
const MAX_HOPS = 72;

/** Hands out each ply's hops, the likeliest to refute the last move first. */
export class MoveOrder {
  private readonly ids: Int32Array;
  private readonly ranks: Int32Array;
  /** Where each ply's hops that are not yet handed out end. */
  private readonly ends: Int32Array;
  /** The hop that last caused a cut-off at each ply. */
  private readonly killers: Int32Array;
  /** How much each hop has cut off, by the side to move and the cat's spot. */
  private readonly merits = new Int32Array((SPOTS.length + 1) * HOPS.length);

  constructor(
    private readonly field: Field,
    plies: number,
  ) {
    this.ids = new Int32Array(plies * MAX_HOPS);
    this.ranks = new Int32Array(plies * MAX_HOPS);
    this.ends = new Int32Array(plies);
    this.killers = new Int32Array(plies);
  }

  reset(): void {
    this.killers.fill(-1);
    this.merits.fill(0);
  }

  /** Lists the hops of the field's position, but for the one that was tried already. */
  prepare(ply: number, tried: Hop | undefined): void {
    const { ids, ranks } = this;
    const start = ply * MAX_HOPS;
    const listed = this.field.listHops(ids, start);
    const killer = this.killers[ply];
    const merits = this.meritsStart();
    let end = start;
    for (let index = start; index < listed; index++) {
      const id = ids[index] as number;
      const hop = HOPS[id] as Hop;
      if (hop === tried) continue;
      ids[end] = id;
      ranks[end++] =
        (this.merits[merits + id] as number) + (hop.over ? CAPTURE : 0) + (id === killer ? KILLER : 0);
    }
    this.ends[ply] = end;
  }

  /** The best of the hops that are left. Most nodes need only one or two, so the list is never sorted. */
  take(ply: number): Hop | undefined {
    const { ids, ranks } = this;
    const last = (this.ends[ply] as number) - 1;
    let best = ply * MAX_HOPS;
    if (last < best) return undefined;
    for (let other = best + 1; other <= last; other++) {
      if ((ranks[other] as number) > (ranks[best] as number)) best = other;
    }
    const hop = HOPS[ids[best] as number];
    ids[best] = ids[last] as number;
    ranks[best] = ranks[last] as number;
    this.ends[ply] = last;
    return hop;
  }

  reward(ply: number, hop: Hop, depth: number): void {
    const index = this.meritsStart() + hop.id;
    this.killers[ply] = hop.id;
    this.merits[index] = Math.min(MAX_MERIT, (this.merits[index] as number) + depth * depth);
  }

  private meritsStart(): number {
    const { catToMove, cat } = this.field;
    return catToMove ? 0 : (cat.index + 1) * HOPS.length;
  }
}
