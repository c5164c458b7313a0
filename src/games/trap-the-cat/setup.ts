import { EMPTY } from "../../engine/cells.js";
import type { OptionSpec } from "../../engine/game.js";
import { seededRandom, shuffled } from "../../engine/random.js";
import { accept, type Result, refuse } from "../../engine/result.js";
import { BLOCKED, CAT, type TrapPosition } from "./position.js";

export const SIZES = [5, 7, 9, 11] as const;
export type Size = (typeof SIZES)[number];
export const STANDARD_SIZE: Size = 11;
export const MAX_BLOCKS = 30;

/** Small boards favour the cat: each gets the fewest blocks with which the trapper can win 3 boards in 4. */
export const DEFAULT_BLOCKS: Readonly<Record<Size, number>> = { 5: 12, 7: 12, 9: 10, 11: 8 };

export interface TrapOptions {
  readonly size?: number;
  readonly blocks?: number;
}

export type OptionFault =
  | { readonly reason: "bad-size"; readonly sizes: readonly number[] }
  | { readonly reason: "bad-blocks"; readonly limit: number }
  | { readonly reason: "too-many-blocks"; readonly size: number; readonly limit: number };

export const OPTIONS: readonly OptionSpec[] = [
  { name: "size", key: "size", shapesBoard: true, kind: "choice", values: SIZES },
  { name: "blocks", key: "blocks", shapesBoard: true, kind: "integer", min: 0, max: MAX_BLOCKS },
];

export function isSize(value: unknown): value is Size {
  return SIZES.some((size) => size === value);
}

export function blockLimit(size: number): number {
  return Math.min(MAX_BLOCKS, Math.floor((size * size) / 2));
}

export function parseOptions({
  size,
  blocks,
}: {
  readonly size?: unknown;
  readonly blocks?: unknown;
}): Result<TrapOptions & { readonly size?: Size }, OptionFault> {
  if (size !== undefined && !isSize(size)) return refuse({ reason: "bad-size", sizes: SIZES });
  const sized = size === undefined ? {} : { size };
  if (blocks === undefined) return accept(sized);
  const limit = blockLimit(size ?? STANDARD_SIZE);
  if (typeof blocks !== "number" || !Number.isInteger(blocks) || blocks < 0) {
    return refuse({ reason: "bad-blocks", limit });
  }
  if (blocks > limit) return refuse({ reason: "too-many-blocks", size: size ?? STANDARD_SIZE, limit });
  return accept({ ...sized, blocks });
}

/** The size that the options ask for. Throws a RangeError on options that `parseOptions` refuses. */
export function checkedSize(options: TrapOptions): Size {
  const parsed = parseOptions(options);
  if (parsed.ok) return parsed.value.size ?? STANDARD_SIZE;
  throw new RangeError(
    parsed.reason === "bad-size"
      ? `size must be one of ${SIZES.join(", ")}, not ${options.size}.`
      : `blocks must be a whole number from 0 to ${parsed.limit} on this board, not ${options.blocks}.`,
  );
}

/** The cells, numbered in reading order, that may hold a block at the start: all but the centre. */
export function openingCells(size: number): number[] {
  const area = size * size;
  return Array.from({ length: area }, (_, index) => index).filter((index) => index !== area >> 1);
}

/** The cat in the centre and the trapper to move, with these cells (numbered in reading order) blocked. */
export function openingWith(size: number, blocked: Iterable<number>): TrapPosition {
  const symbols = new Array<string>(size * size).fill(EMPTY);
  for (const index of blocked) symbols[index] = BLOCKED;
  symbols[symbols.length >> 1] = CAT;
  const rows = Array.from({ length: size }, (_, row) => symbols.slice(row * size, (row + 1) * size).join(""));
  return { rows, turn: "trapper" };
}

export function setup(options: TrapOptions = {}, seed = 0): TrapPosition {
  const size = checkedSize(options);
  const blocks = options.blocks ?? DEFAULT_BLOCKS[size];
  return openingWith(size, shuffled(openingCells(size), seededRandom(seed)).slice(0, blocks));
}
