import { type Cell, columnLetter, type Naming, symbolAt, TOP_LEFT, widthOf } from "./cells.js";
import type { CommonFault, Move, Position } from "./game.js";
import { accept, type Result, refuse } from "./result.js";

export const MAX_TEXT_LENGTH = 200;

const EMOJI_ARROWS = [
  [/[⬅◀👈]/gu, "←"],
  [/[➡⮕▶👉➔➜⟶⇒]/gu, "→"],
  [/[⬆👆]/gu, "↑"],
  [/[⬇👇]/gu, "↓"],
] as const;
/** Invisible marks, what makes an emoji of a digit or an arrow, and the ticks of a pasted code span. */
const UNSEEN = /[\p{Cf}\p{Variation_Selector}\p{Emoji_Modifier}\p{Me}`´]/gu;
const QUOTES = /["'\p{Pi}\p{Pf}„‚「」]/gu;
/** Cyrillic letters that stand for Latin ones by shape or sound, as in chess. Not `г`, which could be d or g. */
const CYRILLIC = "авбсдефнкох";
const LATIN = "abbcdefhkox";

/** Folds full-width characters, long dashes, emoji, invisible marks and a pasted code span. */
function foldSigns(text: string): string {
  const plain = text
    .replace(UNSEEN, "")
    .normalize("NFKC")
    .replace(/[\p{Pd}−]/gu, "-");
  return EMOJI_ARROWS.reduce((folded, [emoji, arrow]) => folded.replace(emoji, arrow), plain).trim();
}

/** Also folds letter case. */
export function foldText(text: string): string {
  return foldSigns(text).toLowerCase();
}

/** Drops accents, quotes, and the punctuation around a sentence. A leading dot stays: `.5` is not 5. */
function withoutTrimmings(text: string): string {
  return text
    .normalize("NFD")
    .replace(/\p{Mn}/gu, "")
    .replace(QUOTES, " ")
    .replace(/\s+/g, " ")
    .replace(/^[ ¡¿*_]+|[ .,;:!?*_。、]+$/g, "");
}

/** Folded, and without accents, quotes or the punctuation around it. */
export function bareText(text: string): string {
  return withoutTrimmings(foldText(text));
}

/** `bareText` behind the length limit, which is checked first so that huge input costs nothing. */
export function readText(text: string, caseCounts = false): Result<string, CommonFault> {
  if (text.length > MAX_TEXT_LENGTH) return refuse({ reason: "too-long", limit: MAX_TEXT_LENGTH });
  return accept(caseCounts ? withoutTrimmings(foldSigns(text)) : bareText(text));
}

/** Anything but one such letter stays as it is. */
export function inLatin(letter: string): string {
  return LATIN[[...CYRILLIC].indexOf(letter)] ?? letter;
}

function pairUp(first: string, second: string, naming: Naming): Cell | undefined {
  const firstIsNumber = /\d/.test(first);
  const secondIsNumber = /\d/.test(second);
  if (firstIsNumber && secondIsNumber)
    return { row: naming.cell(`a${first}`).row, column: Number(second) - 1 };
  if (firstIsNumber) return naming.cell(second + first);
  return secondIsNumber ? naming.cell(first + second) : undefined;
}

function splitCells(text: string, naming: Naming): Cell[] | undefined {
  // No board has a column x, so between two cells it is the capture sign.
  const spaced = text
    .replace(/(?<=\d)\p{L}|\p{L}(?=\d)/gu, inLatin)
    .replace(/(?<=[\da-z)]\s*)(?:[-=]+>|[-x×>→])(?=\s*[\da-z(])|[()[\],;]/g, " ");
  if (!/^[\da-z\s]+$/.test(spaced)) return undefined;
  const parts = spaced.match(/\d+|[a-z]/g) ?? [];
  const cells: Cell[] = [];
  for (let index = 0; index < parts.length; index += 2) {
    const [first, second] = parts.slice(index, index + 2);
    const cell = first && second ? pairUp(first, second, naming) : undefined;
    if (!cell) return undefined;
    cells.push(cell);
  }
  return cells.length > 0 ? cells : undefined;
}

/**
 * The cells that a person typed, in order, each inside `rows`: `c2`, `2c`, `(2, 3)`, `a1xb2`, `d4 d6 f4`.
 * Numbers are read whole, so `h10` is never `h1`.
 */
export function readCells(
  rows: readonly string[],
  text: string,
  naming: Naming = TOP_LEFT,
): Result<Cell[], CommonFault> {
  const folded = readText(text);
  if (!folded.ok) return folded;
  const cells = splitCells(folded.value, naming) ?? splitCells(folded.value.replace(/\s/g, ""), naming);
  if (!cells) return refuse({ reason: "unreadable-move" });
  if (cells.some((cell) => symbolAt(rows, cell) === undefined)) {
    return refuse({ reason: "off-board", lastColumn: columnLetter(widthOf(rows) - 1), lastRow: rows.length });
  }
  return accept(cells);
}

/** `readCells` for a move that names exactly one cell. */
export function readCell(
  rows: readonly string[],
  text: string,
  naming: Naming = TOP_LEFT,
): Result<Cell, CommonFault> {
  const cells = readCells(rows, text, naming);
  if (!cells.ok) return cells;
  const [cell, extra] = cells.value;
  return cell && !extra ? accept(cell) : refuse({ reason: "unreadable-move" });
}

/** As many as can step to one point. Chains of jumps can end there in thousands of ways. */
const CANDIDATES_NAMED = 8;

/** The move meant by a destination alone, or `undefined` when no move ends there. */
export function moveEndingAt(moves: readonly Move[], cell: string): Result<Move, CommonFault> | undefined {
  const candidates = moves.filter((move) => move.endsWith(`-${cell}`));
  const [only, other] = candidates;
  if (!only) return undefined;
  if (!other) return accept(only);
  const shortest = candidates.sort((one, next) => one.length - next.length).slice(0, CANDIDATES_NAMED);
  return refuse({ reason: "ambiguous", candidates: shortest });
}

/** The board of position text, in its own letter case, and all that follows it. */
export function splitPosition(text: string): { readonly board: string; readonly side: string } {
  // A phone turns two typed hyphens into one long dash.
  const signs = foldSigns(text.replaceAll("—", "--")).replace(QUOTES, " ");
  const [board = "", ...side] = signs
    .trim()
    .replace(/\s*\/\s*/g, "/")
    .split(/[\s,;]+/);
  return { board, side: bareText(side.join(" ")) };
}

/**
 * Splits position text and checks its symbols and side. Shape and piece counts are the game's to check.
 * Letter case counts only in a game that has capitals among its symbols.
 */
export function readPosition<Side extends string>(
  text: string,
  symbols: readonly string[],
  sides: readonly Side[],
): Result<Position<Side>, CommonFault> {
  if (text.length > MAX_TEXT_LENGTH) return refuse({ reason: "too-long", limit: MAX_TEXT_LENGTH });
  const { board, side } = splitPosition(text);
  if (!board || !side || side.includes(" ")) return refuse({ reason: "position-format" });
  const turn = sides.find((known) => known === inLatin(side));
  if (!turn) return refuse({ reason: "position-side", sides });
  const cased = symbols.some((symbol) => symbol !== symbol.toLowerCase()) ? board : board.toLowerCase();
  const rows = cased.replace(/\p{L}/gu, inLatin).split("/");
  if ([...rows.join("")].some((symbol) => !symbols.includes(symbol))) {
    return refuse({ reason: "position-symbol", symbols });
  }
  return accept({ rows, turn });
}

export function formatPosition({ rows, turn }: Position): string {
  return `${rows.join("/")} ${turn}`;
}
