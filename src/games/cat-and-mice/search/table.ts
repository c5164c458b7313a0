export const EXACT = 0;
export const AT_LEAST = 1;
export const AT_MOST = 2;
export type Bound = typeof EXACT | typeof AT_LEAST | typeof AT_MOST;

const MIN_BITS = 8;
/** 1.5 MB. */
const MAX_BITS = 17;
const NO_KEY = -1;

/** What a search has learnt of the positions it met. Keys are kept whole, so two positions are never confused. */
export class TranspositionTable {
  private keys = new Float64Array(0);
  /** From the top: 16 bits of score, 8 of hop, 6 of depth, 2 of bound. */
  private entries = new Int32Array(0);
  private shift = 0;

  /** Forgets everything. The size in use depends on `nodes` alone, so earlier searches leave no trace. */
  reset(nodes: number): void {
    const bits = Math.min(MAX_BITS, Math.max(MIN_BITS, Math.floor(Math.log2(nodes))));
    const size = 2 ** bits;
    if (this.keys.length < size) {
      this.keys = new Float64Array(size);
      this.entries = new Int32Array(size);
    }
    this.keys.fill(NO_KEY, 0, size);
    this.shift = 32 - bits;
  }

  slotOf(key: number): number {
    const mixed = Math.imul(key | 0, 0x85ebca6b) ^ Math.imul((key / 2 ** 24) | 0, 0xc2b2ae35);
    return Math.imul(mixed ^ (mixed >>> 15), 0x9e3779b1) >>> this.shift;
  }

  /** 0 when there is none: no entry has depth 0. */
  read(slot: number, key: number): number {
    return this.keys[slot] === key ? (this.entries[slot] as number) : 0;
  }

  write(slot: number, key: number, entry: number): void {
    this.keys[slot] = key;
    this.entries[slot] = entry;
  }
}

export const entryOf = (score: number, hop: number, depth: number, bound: Bound): number =>
  (score << 16) | (hop << 8) | (depth << 2) | bound;
export const scoreIn = (entry: number): number => entry >> 16;
export const hopIn = (entry: number): number => (entry >> 8) & 0xff;
export const depthIn = (entry: number): number => (entry >> 2) & 0x3f;
export const boundIn = (entry: number): number => entry & 3;
