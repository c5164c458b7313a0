import { countBits, lowestBit } from "../../../kit/search/bits.js";

export const SET_BITS = 128;

/** A bitboard in four 32-bit words, lowest first. It changes in place, so that the search allocates nothing. */
export class CellSet {
  a = 0;
  b = 0;
  c = 0;
  d = 0;

  assign(a: number, b: number, c: number, d: number): this {
    this.a = a;
    this.b = b;
    this.c = c;
    this.d = d;
    return this;
  }

  clear(): this {
    return this.assign(0, 0, 0, 0);
  }

  fill(): this {
    return this.assign(-1, -1, -1, -1);
  }

  copy(other: CellSet): this {
    return this.assign(other.a, other.b, other.c, other.d);
  }

  unite(other: CellSet): this {
    return this.assign(this.a | other.a, this.b | other.b, this.c | other.c, this.d | other.d);
  }

  intersect(other: CellSet): this {
    return this.assign(this.a & other.a, this.b & other.b, this.c & other.c, this.d & other.d);
  }

  subtract(other: CellSet): this {
    return this.assign(this.a & ~other.a, this.b & ~other.b, this.c & ~other.c, this.d & ~other.d);
  }

  /** Becomes the cells that are in at least two of the three. */
  majority(x: CellSet, y: CellSet, z: CellSet): this {
    return this.assign(
      (x.a & y.a) | (z.a & (x.a | y.a)),
      (x.b & y.b) | (z.b & (x.b | y.b)),
      (x.c & y.c) | (z.c & (x.c | y.c)),
      (x.d & y.d) | (z.d & (x.d | y.d)),
    );
  }

  /** Adds `by` to every member. Its size is from 1 to 31, of either sign. */
  shift(by: number): this {
    const { a, b, c, d } = this;
    if (by > 0) {
      const carry = 32 - by;
      return this.assign(
        a << by,
        (b << by) | (a >>> carry),
        (c << by) | (b >>> carry),
        (d << by) | (c >>> carry),
      );
    }
    const carry = 32 + by;
    return this.assign(
      (a >>> -by) | (b << carry),
      (b >>> -by) | (c << carry),
      (c >>> -by) | (d << carry),
      (d >>> -by) | 0,
    );
  }

  has(bit: number): boolean {
    const word = bit < 64 ? (bit < 32 ? this.a : this.b) : bit < 96 ? this.c : this.d;
    return (word & (1 << bit)) !== 0;
  }

  add(bit: number): this {
    return this.has(bit) ? this : this.flip(bit);
  }

  remove(bit: number): this {
    return this.has(bit) ? this.flip(bit) : this;
  }

  private flip(bit: number): this {
    const mask = 1 << bit;
    if (bit < 32) this.a ^= mask;
    else if (bit < 64) this.b ^= mask;
    else if (bit < 96) this.c ^= mask;
    else this.d ^= mask;
    return this;
  }

  /** The lowest member of a set that is not empty. */
  first(): number {
    if (this.a !== 0) return lowestBit(this.a);
    if (this.b !== 0) return 32 + lowestBit(this.b);
    return this.c !== 0 ? 64 + lowestBit(this.c) : 96 + lowestBit(this.d);
  }

  /** Writes the members into `list` from index `start`, and returns the index after the last. */
  writeTo(list: Int32Array, start: number): number {
    let end = start;
    for (let word = this.a; word !== 0; word &= word - 1) list[end++] = lowestBit(word);
    for (let word = this.b; word !== 0; word &= word - 1) list[end++] = 32 + lowestBit(word);
    for (let word = this.c; word !== 0; word &= word - 1) list[end++] = 64 + lowestBit(word);
    for (let word = this.d; word !== 0; word &= word - 1) list[end++] = 96 + lowestBit(word);
    return end;
  }

  isEmpty(): boolean {
    return (this.a | this.b | this.c | this.d) === 0;
  }

  isWithin(other: CellSet): boolean {
    return ((this.a & ~other.a) | (this.b & ~other.b) | (this.c & ~other.c) | (this.d & ~other.d)) === 0;
  }

  countOutside(other: CellSet): number {
    return (
      countBits(this.a & ~other.a) +
      countBits(this.b & ~other.b) +
      countBits(this.c & ~other.c) +
      countBits(this.d & ~other.d)
    );
  }
}

/** A list of sets that keeps them when it is emptied, to use them again. */
export class SetList {
  length = 0;
  private readonly sets: CellSet[] = [];

  push(value: CellSet): void {
    if (this.length === this.sets.length) this.sets.push(new CellSet());
    this.at(this.length++).copy(value);
  }

  at(index: number): CellSet {
    return this.sets[index] as CellSet;
  }
}
