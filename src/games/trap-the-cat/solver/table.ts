import { type CellSet, SET_BITS } from "./cell-set.js";

const WORDS = 4;
const NO_WORDS: readonly number[] = [];

/**
 * A transposition table: for each cell of the cat, the latest `capacity` sets.
 * A block never helps the cat, so it is searched for subsets and supersets, not only for equal sets.
 * It grows as it is filled, since most searches store only a few sets.
 */
export class Table {
  /** By cell, the oldest set first. */
  private readonly lists: (number[] | undefined)[] = new Array(SET_BITS);

  constructor(private readonly capacity: number) {}

  store(cat: number, { a, b, c, d }: CellSet): void {
    const words = this.lists[cat] ?? [];
    this.lists[cat] = words;
    if (words.push(a, b, c, d) === 2 * this.capacity * WORDS) words.splice(0, this.capacity * WORDS);
  }

  /**
   * Copies into `found` the newest subset of `set` whose age (0 for the latest) is `minAge` or more.
   * Returns its age, or -1.
   */
  findSubset(cat: number, set: CellSet, minAge: number, found: CellSet): number {
    const words = this.lists[cat] ?? NO_WORDS;
    for (let age = minAge, count = this.countIn(words); age < count; age++) {
      const at = words.length - (age + 1) * WORDS;
      const b = words[at + 1] as number;
      const c = words[at + 2] as number;
      if (((b & ~set.b) | (c & ~set.c)) !== 0) continue;
      if (found.assign(words[at] as number, b, c, words[at + 3] as number).isWithin(set)) return age;
    }
    return -1;
  }

  hasSuperset(cat: number, set: CellSet): boolean {
    const words = this.lists[cat] ?? NO_WORDS;
    for (let age = 0, count = this.countIn(words); age < count; age++) {
      const at = words.length - (age + 1) * WORDS;
      const missing =
        (set.a & ~(words[at] as number)) |
        (set.b & ~(words[at + 1] as number)) |
        (set.c & ~(words[at + 2] as number)) |
        (set.d & ~(words[at + 3] as number));
      if (missing === 0) return true;
    }
    return false;
  }

  private countIn(words: readonly number[]): number {
    return Math.min(words.length / WORDS, this.capacity);
  }
}
