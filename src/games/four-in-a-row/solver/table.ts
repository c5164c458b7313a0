/** What is proven of a position, for the side to move. The bits add up: a draw is `HOLDS | CANNOT_WIN`. */
export const WINS = 1;
export const HOLDS = 2;
export const CANNOT_WIN = 4;
export const LOSES = 8;

const FACTS_SHIFT = 28;
const LEFT_KEY = (1 << FACTS_SHIFT) - 1;
const ERA_SHIFT = 21;
const ERAS = 64;
const WORK_SHIFT = 27;
const RIGHT_KEY_AND_ERA = (1 << WORK_SHIFT) - 1;

/**
 * Proven positions under their whole 49-bit keys, so that no two are ever confused. A bucket has two entries
 * of two words: the one that took the most work, and the newest.
 */
export class Table {
  private readonly words: Int32Array;
  private readonly shift: number;
  /** Entries of another era count as absent, which empties the table without touching it. */
  private era = 1 << ERA_SHIFT;

  /** It takes 16 bytes for each of 2 ** `bits` buckets. */
  constructor(bits: number) {
    this.words = new Int32Array(4 << bits);
    this.shift = 32 - bits;
  }

  clear(): void {
    this.era += 1 << ERA_SHIFT;
    if (this.era < ERAS << ERA_SHIFT) return;
    this.words.fill(0);
    this.era = 1 << ERA_SHIFT;
  }

  factsOf(left: number, right: number): number {
    const { words } = this;
    const at = this.bucketOf(left, right);
    if (this.isAt(at, left, right)) return (words[at] as number) >>> FACTS_SHIFT;
    return this.isAt(at + 2, left, right) ? (words[at + 2] as number) >>> FACTS_SHIFT : 0;
  }

  keep(left: number, right: number, facts: number, nodes: number): void {
    const { words } = this;
    let at = this.bucketOf(left, right);
    const work = 31 - Math.clz32(nodes | 1);
    const held = words[at + 1] as number;
    const isStale = (held & ((ERAS - 1) << ERA_SHIFT)) !== this.era;
    if (!isStale && work < held >>> WORK_SHIFT && !this.isAt(at, left, right)) at += 2;
    words[at] = left | (facts << FACTS_SHIFT);
    words[at + 1] = right | this.era | (work << WORK_SHIFT);
  }

  private bucketOf(left: number, right: number): number {
    return ((Math.imul(left, 0x9e3779b1) + Math.imul(right, 0x85ebca6b)) >>> this.shift) << 2;
  }

  private isAt(at: number, left: number, right: number): boolean {
    const { words } = this;
    return (
      ((words[at] as number) & LEFT_KEY) === left &&
      ((words[at + 1] as number) & RIGHT_KEY_AND_ERA) === (right | this.era)
    );
  }
}
