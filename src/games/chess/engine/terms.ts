/** What the evaluation counts, and how many cases of each it tells apart. Kinds run from the pawn to the king. */
export const TERM_SIZES = {
  /** By kind. */
  material: 5,
  /** By kind, then by rank, then by files from the edge. */
  square: 6 * 8 * 4,
  /** By kind from the knight, for each square in reach that no enemy pawn guards. */
  mobility: 4,
  /** By kind from the knight, then by having 0 to 3 such squares. */
  cramped: 4 * 4,
  bishopPair: 1,
  /** For each of its own pawns on a bishop's shade. */
  badBishop: 1,
  /** A knight, or a bishop, that a pawn guards and no pawn can drive off. */
  outpost: 2,
  /** On a file with only enemy pawns, or with none. */
  openRook: 2,
  doubled: 1,
  /** On a file with an enemy pawn ahead, or with none. */
  isolated: 2,
  backward: 2,
  /** By rank: a pawn that another guards, one with a neighbour beside it, and a passed one. */
  guarded: 8,
  abreast: 8,
  passed: 8,
  /** These five grow as a passed pawn advances. */
  passedBlocked: 1,
  passedFree: 1,
  passedOwnKing: 1,
  passedEnemyKing: 1,
  passedUnstoppable: 1,
  /** On each file at the king: no pawn of that side ahead, or the nearest 1, 2, 3 or more ranks ahead. */
  shelter: 5,
  storm: 5,
  /** For each attack on a square beside the enemy king: without and with a queen, by 1 to 4 attackers. */
  kingAttack: 2 * 4,
  /** For each such square that only the king guards. */
  kingWeakness: 1,
  /** By kind from the knight: it can give check on an unguarded square. */
  safeCheck: 4,
  /** By kind of the victim: attacked by a pawn, a minor piece or a rook, or attacked and not guarded. */
  pawnThreat: 5,
  minorThreat: 5,
  rookThreat: 5,
  hanging: 5,
  castlingRight: 1,
  tempo: 1,
} as const;

export type Term = keyof typeof TERM_SIZES;
/** For each case of each term, in hundredths of a pawn: its weight with all pieces on the board, then with none. */
export type Weights = Readonly<Record<Term, readonly number[]>>;

export const TERMS = Object.keys(TERM_SIZES) as Term[];

function casesIn(terms: readonly Term[]): number {
  return terms.reduce((sum, term) => sum + TERM_SIZES[term], 0);
}

export const CASES = casesIn(TERMS);
/** The number of each term's first case. */
export const FIRST = Object.fromEntries(
  TERMS.map((term, index) => [term, casesIn(TERMS.slice(0, index))]),
) as Readonly<Record<Term, number>>;

/** A lead of this many hundredths of a pawn gives odds of e to 1. The weights are fitted to this scale. */
const SCALE = 190;

/** The score that a side with this lead can expect, from 0 to 1. */
export function expectedScore(lead: number): number {
  return 1 / (1 + Math.exp(-lead / SCALE));
}
