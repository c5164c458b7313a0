import { bareText, inLatin, type Words } from "../../kit/index.js";
import { FIGURINES, FILLED_FIGURINES, lettersIn, PIECE_NAMES, STANDARD_LETTERS } from "./algebraic.js";
import { KING, PAWN } from "./engine/squares.js";

/** One thing that typed text may mean. */
export interface Reading {
  /** 0 where any piece will do. */
  readonly kind: number;
  /** A file, a rank, both or neither. */
  readonly from: string;
  readonly to: string;
  readonly promotion: number;
  /** The lowest that fits a move wins. */
  readonly doubt: number;
}

const EXACT = 0;
/** Exact in PGN's letters, which need not be the member's: `R` is the king in three languages. */
const STANDARD = 1;
const LOOSE = 2;
/** A destination alone that is not meant for a pawn. */
export const LAST_RESORT = 3;

function listed(words: Words | undefined, key: string): string[] {
  return words?.has(key)
    ? words
        .say(key)
        .split(",")
        .map((word) => bareText(word))
    : [];
}

/** The kinds of piece that `name` may stand for. */
function kindsNamed(name: string, [own, ...others]: readonly Words[]): { kind: number; doubt: number }[] {
  const folded = name.toLowerCase();
  // Another language's letter counts only as a capital that means nothing to the member. Otherwise `cd4` could move
  // a knight for someone who meant a pawn, and `Rf1` the king for someone whose rook is blocked.
  const isFamiliar = [...lettersIn(own), ...STANDARD_LETTERS].includes(name);
  const doubtOf = (kind: number): number | undefined => {
    const letter = lettersIn(own)[kind] ?? "";
    if ([letter, FIGURINES[kind], FILLED_FIGURINES[kind]].includes(name)) return EXACT;
    if (name === STANDARD_LETTERS[kind]) return STANDARD;
    const loose = [
      letter,
      STANDARD_LETTERS[kind] ?? "",
      PIECE_NAMES[kind] ?? "",
      ...listed(own, `typed-${PIECE_NAMES[kind]}`),
    ];
    const isForeign = !isFamiliar && others.some((words) => lettersIn(words)[kind] === name);
    return isForeign || loose.some((each) => each.toLowerCase() === folded) ? LOOSE : undefined;
  };
  return Array.from({ length: KING }, (_, index) => PAWN + index).flatMap((kind) => {
    const doubt = doubtOf(kind);
    return doubt === undefined ? [] : [{ kind, doubt }];
  });
}

/** Drops a move's number, marks of check and praise, and words such as `to` and `takes`. */
function withoutExtras(text: string, languages: readonly Words[]): string {
  const fillers = languages.flatMap((words) =>
    ["typed-from", "typed-to", "typed-takes"].flatMap((key) => listed(words, key)),
  );
  const words = text
    .replace(/^\d* ?\.+|(?: ?(?:[+#!?]|e\.? ?p\b\.?))+$/gi, "")
    .trim()
    .split(" ");
  // A lone letter is a word only between a whole name and a whole cell: `e2 a e4`, but not `a x b4` or `R a 1`.
  const isFiller = (word: string, index: number): boolean =>
    fillers.includes(word.toLowerCase()) &&
    (word.length > 1 || ((words[index - 1]?.length ?? 0) > 1 && /^\p{L}\d/u.test(words[index + 1] ?? "")));
  return words.filter((word, index) => !isFiller(word, index)).join(" ");
}

/** The files that the king may be asked to castle to: `g`, `c`, both, or none if the text is no castling. */
export function castlingFiles(text: string, languages: readonly Words[]): string[] {
  const plain = withoutExtras(text, []).toLowerCase();
  const noughts = plain.replace(/[ -]/g, "").replace(/[oо]/g, "0");
  const says = (key: string): boolean => languages.some((words) => listed(words, key).includes(plain));
  if (noughts === "00" || says("typed-castle-short")) return ["g"];
  if (noughts === "000" || says("typed-castle-long")) return ["c"];
  return says("typed-castle") ? ["g", "c"] : [];
}

function asCell(text: string): string {
  return text.toLowerCase().replace(/\p{L}/gu, inLatin);
}

/** Every way to read algebraic notation, long or short, whether or not the move can be played. */
export function readingsOf(text: string, languages: readonly Words[]): Reading[] {
  const compact = withoutExtras(text, languages).replace(/[ =()/,:×>→-]/g, "");
  const [, head = "", target = "", tail = ""] = /^(.*?)[xх]?(\p{L}\d)(\D*)$/iu.exec(compact) ?? [];
  const to = asCell(target);
  if (!/^[a-h][1-8]$/.test(to)) return [];
  const promotions = tail
    ? kindsNamed(tail, languages).filter(({ kind }) => kind !== KING && kind !== PAWN)
    : [{ kind: 0, doubt: EXACT }];

  const readings: Omit<Reading, "to" | "promotion">[] = [];
  for (let cut = Math.max(0, head.length - 2); cut <= head.length; cut++) {
    const from = asCell(head.slice(cut));
    if (!/^[a-h]?[1-8]?$/.test(from)) continue;
    const cells = head.slice(cut) + target;
    const slip = cells === cells.toLowerCase() ? EXACT : LOOSE;
    if (cut > 0) {
      for (const { kind, doubt } of kindsNamed(head.slice(0, cut), languages)) {
        readings.push({ kind, from, doubt: Math.max(doubt, slip) });
      }
    } else if (from.length === 2) readings.push({ kind: 0, from, doubt: EXACT });
    else if (!/\d/.test(from) && from !== to[0]) readings.push({ kind: PAWN, from, doubt: slip });
  }
  if (!head) readings.push({ kind: 0, from: "", doubt: LAST_RESORT });
  return readings
    .flatMap((reading) => promotions.map(({ kind }) => ({ ...reading, to, promotion: kind })))
    .sort((one, other) => one.doubt - other.doubt);
}
