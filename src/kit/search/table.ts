export const EXACT = 0;
export const AT_LEAST = 1;
export const AT_MOST = 2;
/** The depth of a search that met nothing but finished games. */
export const TO_THE_END = 127;

const MIN_BITS = 6;
/** 8 MB. */
const MAX_BITS = 19;

export const entryOf = (score: number, depth: number, bound: number): number =>
  (score << 16) | (depth << 2) | bound;
export const scoreIn = (entry: number): number => entry >> 16;
export const depthIn = (entry: number): number => (entry >> 2) & TO_THE_END;
export const boundIn = (entry: number): number => entry & 3;

/** What a search has learnt of the positions that it met. It takes no memory until its first `reset`. */
export class TranspositionTable {
  /** A slot is 16 bytes: the key, the entry and the best move. `words` is the same memory. */
  private keys = new Float64Array(0);
  private words = new Int32Array(0);
  private shift = 0;

  /** Forgets everything. The size in use depends on `nodes` alone, so earlier searches leave no trace. */
  reset(nodes: number): void {
    const bits = Math.min(MAX_BITS, Math.max(MIN_BITS, Math.floor(Math.log2(nodes))));
    if (this.keys.length < 2 << bits) {
      this.keys = new Float64Array(2 << bits);
      this.words = new Int32Array(this.keys.buffer);
    }
    this.words.fill(0, 0, 4 << bits);
    this.shift = 32 - bits;
  }

  /** Of the two slots that a key may have, the one that holds it, or else the one whose search was shallower. */
  slotOf(key: number): number {
    const { keys, words } = this;
    const mixed = Math.imul(key | 0, 0x85ebca6b) ^ Math.imul((key / 2 ** 24) | 0, 0xc2b2ae35);
    const slot = Math.imul(mixed ^ (mixed >>> 15), 0x9e3779b1) >>> this.shift;
    const other = slot ^ 1;
    if (keys[2 * slot] === key) return slot;
    if (keys[2 * other] === key) return other;
    return depthIn(words[4 * other + 2] as number) < depthIn(words[4 * slot + 2] as number) ? other : slot;
  }

  /** 0 when there is none: no entry has depth 0. */
  entryAt(slot: number, key: number): number {
    return this.keys[2 * slot] === key ? (this.words[4 * slot + 2] as number) : 0;
  }

  moveAt(slot: number): number {
    return this.words[4 * slot + 3] as number;
  }

  write(slot: number, key: number, entry: number, move: number): void {
    this.keys[2 * slot] = key;
    this.words[4 * slot + 2] = entry;
    this.words[4 * slot + 3] = move;
  }
}
