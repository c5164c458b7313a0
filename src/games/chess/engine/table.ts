import type { Board } from "./board.js";

/** What a stored score says of the true one. An exact score is both. */
export const AT_LEAST = 1;
export const AT_MOST = 2;
export const MISSING = -1;

const FIELDS = 4;
/** 8 MB. */
const MOST_SLOTS = 2 ** 19;

/** What the search has learnt of each position. A newer position takes the slot of an older one. */
export class Table {
  private words = new Int32Array(0);
  private mask = 0;

  /** Forgets everything, so that a search never depends on the one before. A small search clears little. */
  reset(nodes: number): void {
    const slots = Math.min(MOST_SLOTS, 2 ** Math.ceil(Math.log2(nodes + 1)));
    if (this.words.length < slots * FIELDS) this.words = new Int32Array(slots * FIELDS);
    else this.words.fill(0, 0, slots * FIELDS);
    this.mask = slots - 1;
  }

  find({ hash, check }: Board): number {
    const slot = (hash & this.mask) * FIELDS;
    return this.words[slot] === hash && this.words[slot + 1] === check ? slot : MISSING;
  }

  move(slot: number): number {
    return (this.words[slot + 2] as number) >> 10;
  }

  depth(slot: number): number {
    return ((this.words[slot + 2] as number) >> 2) & 255;
  }

  bound(slot: number): number {
    return (this.words[slot + 2] as number) & 3;
  }

  score(slot: number): number {
    return (this.words[slot + 3] as number) >> 16;
  }

  evaluation(slot: number): number {
    return ((this.words[slot + 3] as number) << 16) >> 16;
  }

  store(
    { hash, check }: Board,
    move: number,
    depth: number,
    bound: number,
    score: number,
    evaluation: number,
  ): void {
    const slot = (hash & this.mask) * FIELDS;
    // The many positions at the horizon are cheap to search again, so they give way to deeper ones.
    if (depth === 0 && this.depth(slot) > 1) return;
    this.words[slot] = hash;
    this.words[slot + 1] = check;
    this.words[slot + 2] = (move << 10) | (depth << 2) | bound;
    this.words[slot + 3] = (score << 16) | (evaluation & 0xffff);
  }
}
