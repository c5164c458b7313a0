import { COLUMNS, STRIDE } from "./bits.js";
import type { Board } from "./board.js";
import type { Proof } from "./proof.js";

// An entry is a position's key in base 36, then `+` and a winning column, `=` and a drawing one, or `-`.
// A position and its mirror image share the entry of whichever has the lower key.

const LAST_COLUMN = COLUMNS - 1;

/** Within a column, own pieces plus all pieces gives a number that no other filling gives. */
function lowerKey(board: Board): { readonly key: string; readonly isMirrored: boolean } {
  let plain = 0;
  let mirrored = 0;
  for (let column = 0; column < COLUMNS; column++) {
    const word = column < 4 ? board.ownLeft + board.takenLeft : board.ownRight + board.takenRight;
    const filling = (word >> ((column % 4) * STRIDE)) & 127;
    plain += filling * 128 ** column;
    mirrored += filling * 128 ** (LAST_COLUMN - column);
  }
  return { key: Math.min(plain, mirrored).toString(36), isMirrored: mirrored < plain };
}

export function keyOf(board: Board): string {
  return lowerKey(board).key;
}

/** Proofs that were found ahead of time. */
export class Book {
  private readonly entries = new Map<string, string>();

  constructor(text: string) {
    for (const [, key = "", value = ""] of text.matchAll(/(\w+)([+=]\d|-)/g)) this.entries.set(key, value);
  }

  get size(): number {
    return this.entries.size;
  }

  get(board: Board): Proof | undefined {
    const { key, isMirrored } = lowerKey(board);
    const value = this.entries.get(key);
    if (value === undefined) return undefined;
    if (value === "-") return { result: "loss" };
    const column = Number(value[1]);
    return { result: value[0] === "+" ? "win" : "draw", column: isMirrored ? LAST_COLUMN - column : column };
  }

  set(board: Board, proof: Proof): void {
    const { key, isMirrored } = lowerKey(board);
    if (proof.result === "loss") this.entries.set(key, "-");
    else
      this.entries.set(
        key,
        `${proof.result === "win" ? "+" : "="}${isMirrored ? LAST_COLUMN - proof.column : proof.column}`,
      );
  }

  toString(): string {
    const entries = [...this.entries].map(([key, value]) => key + value).sort();
    return entries
      .map((entry, index) => entry + (index % 8 === 7 ? "\n" : " "))
      .join("")
      .trim();
  }
}
