import {
  BISHOP,
  BLACK,
  forward,
  KIND,
  KING,
  KNIGHT,
  NOWHERE,
  OFF_BOARD,
  originOf,
  PAWN,
  promotionOf,
  QUEEN,
  ROOK,
  reaches,
  SYMBOLS,
  shadeOf,
  slides,
  squareNamed,
  stepBetween,
  targetOf,
  WHITE,
} from "./squares.js";

/** What a FEN says, but for the number of the move. */
export interface Setup {
  readonly rows: readonly string[];
  readonly turn: "white" | "black";
  /** Those of `KQkq` that still hold. */
  readonly castling: string;
  readonly enPassant?: string;
  /** Moves since the last capture or pawn move, both sides counted. */
  readonly clock: number;
}

/** In the order of their bits in `Board.castling`. */
export const CASTLING_RIGHTS = "KQkq";
/** The most moves that can be made and not yet unmade. */
export const MAX_PLY = 96;
/** The clock at which the game is drawn. */
export const CLOCK_LIMIT = 100;
const UNDO_FIELDS = 6;

/** The rights that end when a move leaves or reaches this square. */
function rightsAt(square: number): number {
  const file = square & 7;
  const rights = file === 4 ? 3 : file === 7 ? 1 : file === 0 ? 2 : 0;
  return square < 8 ? rights : square >= 112 ? rights << 2 : 0;
}

function scatter(value: number, multiplier: number): number {
  const once = Math.imul(value + 1, multiplier);
  const twice = Math.imul(once ^ (once >>> 15), 0x85ebca6b);
  return Math.imul(twice ^ (twice >>> 13), multiplier) ^ (twice >>> 16);
}

/** A position that is changed in place, by `make` and `unmake`. */
export class Board {
  readonly cells = new Int8Array(128);
  /** How many there are of each piece. */
  readonly counts = new Int8Array(16);
  turn = WHITE;
  castling = 0;
  enPassant = NOWHERE;
  clock = 0;
  /** The squares of each piece, 16 places for each, and for each square its place there. */
  private readonly lists = new Int8Array(256);
  private readonly places = new Uint8Array(128);
  /** Two hashes of where the pieces stand. */
  private low = 0;
  private high = 0;
  private readonly undo = new Int32Array((MAX_PLY + 1) * UNDO_FIELDS);
  private undoEnd = 0;

  load({ rows, turn, castling, enPassant, clock }: Setup): this {
    this.cells.fill(0);
    this.counts.fill(0);
    this.low = this.high = this.undoEnd = 0;
    rows.forEach((text, row) => {
      for (let file = 0; file < 8; file++) {
        const piece = SYMBOLS.indexOf(text.charAt(file));
        if (piece === 0) continue;
        this.put(piece, 16 * (7 - row) + file);
        this.toggle(16 * (7 - row) + file);
      }
    });
    this.turn = turn === "white" ? WHITE : BLACK;
    this.castling = [...castling].reduce((bits, right) => bits | (1 << CASTLING_RIGHTS.indexOf(right)), 0);
    this.enPassant = enPassant ? squareNamed(enPassant) : NOWHERE;
    this.clock = clock;
    return this;
  }

  at(square: number): number {
    return this.cells[square] as number;
  }

  count(piece: number): number {
    return this.counts[piece] as number;
  }

  /** `index` is below `count(piece)`. */
  squareOf(piece: number, index = 0): number {
    return this.lists[16 * piece + index] as number;
  }

  /** With `check`, it tells positions apart as the rule of repetition does. */
  get hash(): number {
    return this.low ^ Math.imul(this.turn + 16 * this.castling + 256 * this.enPassant, 0x2c1b3c6d);
  }

  get check(): number {
    return this.high;
  }

  /** `hash` and `check` as one whole number of 53 bits. */
  get key(): number {
    return (this.high >>> 11) * 2 ** 32 + (this.hash >>> 0);
  }

  /** The piece that `move` takes, or 0. */
  victimOf(move: number): number {
    const to = targetOf(move);
    const inPassing = to === this.enPassant && (this.at(originOf(move)) & KIND) === PAWN;
    return inPassing ? PAWN | (this.turn ^ BLACK) : this.at(to);
  }

  /** The move 0 passes the turn. */
  make(move: number): void {
    const { undo, undoEnd, turn, enPassant } = this;
    const victim = move ? this.victimOf(move) : 0;
    undo[undoEnd] = victim;
    undo[undoEnd + 1] = this.castling;
    undo[undoEnd + 2] = enPassant;
    undo[undoEnd + 3] = this.clock;
    undo[undoEnd + 4] = this.low;
    undo[undoEnd + 5] = this.high;
    this.undoEnd += UNDO_FIELDS;
    this.turn ^= BLACK;
    this.enPassant = NOWHERE;
    this.clock++;
    if (!move) return;

    const from = originOf(move);
    const to = targetOf(move);
    const kind = this.at(from) & KIND;
    if (victim) {
      const taken = to === enPassant ? to - forward(turn) : to;
      this.toggle(taken);
      this.remove(taken);
    }
    if (victim || kind === PAWN) this.clock = 0;
    this.toggle(from);
    if (promotionOf(move)) {
      this.remove(from);
      this.put(turn | promotionOf(move), to);
    } else this.shift(from, to);
    this.toggle(to);
    if (kind === KING && Math.abs(to - from) === 2) {
      const corner = to > from ? to + 1 : to - 2;
      this.toggle(corner);
      this.shift(corner, (from + to) >> 1);
      this.toggle((from + to) >> 1);
    }
    if (kind === PAWN && Math.abs(to - from) === 32) {
      const passed = (from + to) >> 1;
      if (this.pawnAttacking(passed, this.turn) !== NOWHERE) this.enPassant = passed;
    }
    if (this.castling) this.castling &= ~(rightsAt(from) | rightsAt(to));
  }

  unmake(move: number): void {
    this.undoEnd -= UNDO_FIELDS;
    this.turn ^= BLACK;
    const { undo, undoEnd, turn } = this;
    this.castling = undo[undoEnd + 1] as number;
    this.enPassant = undo[undoEnd + 2] as number;
    this.clock = undo[undoEnd + 3] as number;
    if (!move) return;

    const from = originOf(move);
    const to = targetOf(move);
    const victim = undo[undoEnd] as number;
    if (promotionOf(move)) {
      this.remove(to);
      this.put(turn | PAWN, from);
    } else this.shift(to, from);
    if (victim) this.put(victim, to === this.enPassant ? to - forward(turn) : to);
    if ((this.at(from) & KIND) === KING && Math.abs(to - from) === 2) {
      this.shift((from + to) >> 1, to > from ? to + 1 : to - 2);
    }
    this.low = undo[undoEnd + 4] as number;
    this.high = undo[undoEnd + 5] as number;
  }

  /**
   * Where the least valuable piece of `colour` that attacks `square` stands. It believes `cells`, so a caller can
   * ask "what if" by changing those alone.
   */
  attackerOf(square: number, colour: number): number {
    const pawn = this.pawnAttacking(square, colour);
    if (pawn !== NOWHERE) return pawn;
    for (let kind = KNIGHT; kind <= KING; kind++) {
      const piece = colour | kind;
      for (let index = this.count(piece) - 1; index >= 0; index--) {
        const from = this.squareOf(piece, index);
        if (!reaches(kind, from, square) || this.at(from) !== piece) continue;
        if (!slides(kind) || this.isClear(from, square)) return from;
      }
    }
    return NOWHERE;
  }

  /** Whether nothing stands between two squares of one line. */
  isClear(from: number, to: number): boolean {
    const step = stepBetween(from, to);
    let square = from + step;
    while (square !== to && this.at(square) === 0) square += step;
    return square === to;
  }

  inCheck(colour = this.turn): boolean {
    return this.attackerOf(this.squareOf(colour | KING), colour ^ BLACK) !== NOWHERE;
  }

  /** Its pieces other than pawns, at 3, 3, 5 and 9. */
  force(colour: number): number {
    const minors = this.count(colour | KNIGHT) + this.count(colour | BISHOP);
    return 3 * minors + 5 * this.count(colour | ROOK) + 9 * this.count(colour | QUEEN);
  }

  /** Neither side can mate: beside the kings there is one knight, or only bishops of one shade. */
  isDead(): boolean {
    if (this.both(PAWN) + this.both(ROOK) + this.both(QUEEN) > 0) return false;
    if (this.both(KNIGHT) > 0) return this.both(KNIGHT) + this.both(BISHOP) === 1;
    let shades = 0;
    for (const piece of [WHITE | BISHOP, BLACK | BISHOP]) {
      for (let index = 0; index < this.count(piece); index++)
        shades |= 1 << shadeOf(this.squareOf(piece, index));
    }
    return shades !== 3;
  }

  /** How many of a kind the two sides have. */
  both(kind: number): number {
    return this.count(WHITE | kind) + this.count(BLACK | kind);
  }

  private pawnAttacking(square: number, colour: number): number {
    const left = square - forward(colour) - 1;
    if (!(left & OFF_BOARD) && this.at(left) === (colour | PAWN)) return left;
    return !((left + 2) & OFF_BOARD) && this.at(left + 2) === (colour | PAWN) ? left + 2 : NOWHERE;
  }

  /** Adds the piece on `square` to the hashes, or takes it out again. */
  private toggle(square: number): void {
    const placed = 128 * this.at(square) + square;
    this.low ^= scatter(placed, 0x9e3779b1);
    this.high ^= scatter(placed, 0x7feb352d);
  }

  private put(piece: number, square: number): void {
    const place = 16 * piece + this.count(piece);
    this.counts[piece] = this.count(piece) + 1;
    this.lists[place] = square;
    this.places[square] = place;
    this.cells[square] = piece;
  }

  private remove(square: number): void {
    const piece = this.at(square);
    const place = this.places[square] as number;
    this.counts[piece] = this.count(piece) - 1;
    const last = this.squareOf(piece, this.count(piece));
    this.lists[place] = last;
    this.places[last] = place;
    this.cells[square] = 0;
  }

  private shift(from: number, to: number): void {
    const piece = this.at(from);
    const place = this.places[from] as number;
    this.lists[place] = to;
    this.places[to] = place;
    this.cells[from] = 0;
    this.cells[to] = piece;
  }
}
