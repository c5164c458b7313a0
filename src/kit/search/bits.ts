// Helpers for sets of cells that are kept as the bits of 32-bit integers.

export function countBits(bits: number): number {
  const pairs = (bits - ((bits >>> 1) & 0x55555555)) | 0;
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** Its place, from 0. */
export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

function mix(hash: number, word: number): number {
  const product = Math.imul(hash ^ word, 0x9e3779b1);
  return product ^ (product >>> 15);
}

/** A `key` for a `SearchBoard` that is four 32-bit integers and a small number, such as the side to move. */
export function hashOf(first: number, second: number, third: number, fourth: number, small: number): number {
  const low = mix(mix(mix(mix(mix(0x811c9dc5, first), second), third), fourth), small);
  const high = mix(mix(mix(mix(mix(0x2545f491, fourth), third), second), first), low);
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}
