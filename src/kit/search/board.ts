/** A forced win in `n` plies scores `WIN - n` for the winner, and its negative for the loser. */
export const WIN = 30_000;
/** A score this far from 0 is a forced win or loss, never an opinion. */
export const PROVEN = 20_000;

export function isDecisive(score: number): boolean {
  return Math.abs(score) >= PROVEN;
}

/**
 * A position as a search holds it: changed in place, and changed back. A move is any 32-bit integer, and a score is
 * a whole number for the side to move. The optional members only make a search stronger.
 */
export interface SearchBoard {
  /** 0 or 1. A move may leave it as it is. */
  readonly side: number;
  /** A whole number from 0 to 2⁵³ that tells the position, side to move included, from every other. */
  readonly key: number;
  /** The most moves that a position can have. The default is 256. */
  readonly maxMoves?: number;
  /** Writes the legal moves from `start` on, and says where they end. A side with none has lost. */
  listMoves(into: Int32Array, start: number): number;
  make(move: number): void;
  unmake(move: number): void;
  /** 1 if the side to move has won, -1 if it has lost, 0 for a draw, and nothing while the game goes on. */
  result(): number | undefined;
  /** An opinion, nearer to 0 than `PROVEN`. */
  evaluate(): number;

  /** Lists, as `listMoves` does, the moves that are still tried past the depth, such as captures. They must run out. */
  listUrgent?(into: Int32Array, start: number): number;
  /** Whether the side to move may not decline its urgent moves, and so `evaluate` means nothing yet. */
  isPressed?(): boolean;
  /** Moves of a higher rank, from -1000 to 1000, are tried first. Among equals, those that refuted others are. */
  rank?(move: number, depth: number): number;
  /** How many plies less this move gets at first, as the `index`th tried. It gets them back if it looks good. */
  reduction?(move: number, index: number, depth: number): number;
  /** For games in which the side to move often has a move to spare. Such a position can be cut short. */
  readonly passing?: {
    isSafe(): boolean;
    /** Hands the turn over, or back. */
    pass(): void;
    /** Within two plies of the depth, it is not searched if it stands worse than this much a ply. */
    readonly margin: number;
  };
}
