import { type CellSet, SET_BITS } from "./cell-set.js";

const WORDS = 4;

/**
 * A transposition table of fixed size: for each cell of the cat, the latest `capacity` sets (a power of two).
 * A block never helps the cat, so it is searched for subsets and supersets, not only for equal sets.
 */
export class Table {
  private readonly words: Int32Array;
  private readonly stored = new Int32Array(SET_BITS);

  constructor(private readonly capacity: number) {
    this.words = new Int32Array(SET_BITS * capacity * WORDS);
  }

  store(cat: number, set: CellSet): void {
    this.stored[cat] = (this.stored[cat] as number) + 1;
    const at = this.addressOf(cat, 0);
    this.words[at] = set.a;
    this.words[at + 1] = set.b;
    this.words[at + 2] = set.c;
    this.words[at + 3] = set.d;
  }

  /**
   * Copies into `found` the newest subset of `set` whose age (0 for the latest) is `minAge` or more.
   * Returns its age, or -1.
   */
  findSubset(cat: number, set: CellSet, minAge: number, found: CellSet): number {
    const { words } = this;
    for (let age = minAge, count = this.countAt(cat); age < count; age++) {
      const at = this.addressOf(cat, age);
      const b = words[at + 1] as number;
      const c = words[at + 2] as number;
      if (((b & ~set.b) | (c & ~set.c)) !== 0) continue;
      if (found.assign(words[at] as number, b, c, words[at + 3] as number).isWithin(set)) return age;
    }
    return -1;
  }

  hasSuperset(cat: number, set: CellSet): boolean {
    const { words } = this;
    for (let age = 0, count = this.countAt(cat); age < count; age++) {
      const at = this.addressOf(cat, age);
      const missing =
        (set.a & ~(words[at] as number)) |
        (set.b & ~(words[at + 1] as number)) |
        (set.c & ~(words[at + 2] as number)) |
        (set.d & ~(words[at + 3] as number));
      if (missing === 0) return true;
    }
    return false;
  }

  private countAt(cat: number): number {
    return Math.min(this.stored[cat] as number, this.capacity);
  }

  private addressOf(cat: number, age: number): number {
    const slot = ((this.stored[cat] as number) - 1 - age) & (this.capacity - 1);
    return (cat * this.capacity + slot) * WORDS;
  }
}
