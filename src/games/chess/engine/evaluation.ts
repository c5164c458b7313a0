import type { Board } from "./board.js";
import { matingBonus, winnableShare } from "./endings.js";
import {
  BISHOP,
  BLACK,
  distance,
  END_STEP,
  FIRST_STEP,
  forward,
  KING,
  KNIGHT,
  OFF_BOARD,
  PAWN,
  QUEEN,
  ROOK,
  rankFor,
  reaches,
  STEPS,
  shadeOf,
  WHITE,
} from "./squares.js";
import { FIRST, TERMS, type Weights } from "./terms.js";

/** The bits of `attacks`: one for each kind, and one for a square that is attacked twice. */
const BY_PAWN = 1 << PAWN;
const BY_MINOR = (1 << KNIGHT) | (1 << BISHOP);
const BY_ROOK = 1 << ROOK;
const BY_QUEEN = 1 << QUEEN;
const BY_KING = 1 << KING;
const TWICE = 1;

/** From 1 with all pieces on the board to 0 with only kings and pawns. */
export function phaseOf(board: Board): number {
  return (
    Math.min(24, board.both(KNIGHT) + board.both(BISHOP) + 2 * board.both(ROOK) + 4 * board.both(QUEEN)) / 24
  );
}

/** The ranks, as bits, that lie ahead of `square` for that colour. */
function ranksAhead(colour: number, square: number): number {
  return colour === WHITE ? 0xfe << (square >> 4) : (1 << (square >> 4)) - 1;
}

/** Judges a position without looking ahead: a weighted sum of the terms in `terms.ts`. */
export class Evaluation {
  private readonly weights: Int32Array;
  private middle = 0;
  private ending = 0;
  /** At square + colour, which fills the unused half of each rank. */
  private readonly attacks = new Uint8Array(128);
  /** At 2 × colour + file + 1, the ranks of its pawns there as bits. The files beyond the edges stay empty. */
  private readonly pawns = new Uint8Array(32);
  /** At colour + shade, how many of its pawns stand on that shade. */
  private readonly shades = new Uint8Array(16);

  constructor(
    private readonly board: Board,
    weights: Weights,
  ) {
    this.weights = Int32Array.from(TERMS.flatMap((term) => weights[term]));
  }

  /** For the side to move, in hundredths of a pawn. */
  score(): number {
    const { board } = this;
    this.middle = this.ending = 0;
    this.attacks.fill(0);
    this.pawns.fill(0);
    this.mapPawns(WHITE);
    this.mapPawns(BLACK);
    this.weighPieces(WHITE);
    this.weighPieces(BLACK);
    // These need to know what both sides attack.
    for (let colour = WHITE; colour <= BLACK; colour += BLACK) {
      this.weighPawns(colour);
      this.weighKing(colour);
      this.weighThreats(colour);
    }
    this.add(board.turn, FIRST.tempo, 1);
    const phase = phaseOf(board);
    const sum = this.middle * phase + this.ending * (1 - phase);
    const leader = sum > 0 ? WHITE : BLACK;
    const lead = (Math.abs(sum) + matingBonus(board, leader)) * winnableShare(board, leader);
    return (leader === board.turn ? lead : -lead) | 0;
  }

  /** Counts one case of a term for a side. The tuning script listens here. */
  protected add(colour: number, index: number, times: number): void {
    const signed = colour === WHITE ? times : -times;
    this.middle += signed * (this.weights[2 * index] as number);
    this.ending += signed * (this.weights[2 * index + 1] as number);
  }

  private attacksOn(square: number, colour: number): number {
    return this.attacks[square + colour] as number;
  }

  private pawnsOn(file: number, colour: number): number {
    return this.pawns[2 * colour + file + 1] as number;
  }

  private pawnsBeside(file: number, colour: number): number {
    return this.pawnsOn(file - 1, colour) | this.pawnsOn(file + 1, colour);
  }

  private mark(square: number, colour: number, bit: number): void {
    const known = this.attacksOn(square, colour);
    this.attacks[square + colour] = known ? known | bit | TWICE : bit;
  }

  private place(colour: number, kind: number, square: number): void {
    const file = square & 7;
    const row = 8 * (kind - PAWN) + rankFor(colour, square);
    this.add(colour, FIRST.square + 4 * row + (file < 4 ? file : 7 - file), 1);
  }

  private mapPawns(colour: number): void {
    const { board } = this;
    const count = board.count(colour | PAWN);
    let light = 0;
    for (let index = 0; index < count; index++) {
      const square = board.squareOf(colour | PAWN, index);
      const file = square & 7;
      this.pawns[2 * colour + file + 1] = this.pawnsOn(file, colour) | (1 << (square >> 4));
      if (file > 0) this.mark(square + forward(colour) - 1, colour, BY_PAWN);
      if (file < 7) this.mark(square + forward(colour) + 1, colour, BY_PAWN);
      light += shadeOf(square);
    }
    this.shades[colour] = count - light;
    this.shades[colour + 1] = light;
    this.add(colour, FIRST.material, count);
  }

  /** The knights, bishops, rooks and queens. It also marks what they and the king attack. */
  private weighPieces(colour: number): void {
    const { board, attacks } = this;
    const { cells } = board;
    const enemy = colour ^ BLACK;
    const enemyKing = board.squareOf(enemy | KING);
    let attackers = 0;
    let allHits = 0;
    for (let kind = KNIGHT; kind <= QUEEN; kind++) {
      const lastStep = END_STEP[kind] as number;
      const bit = 1 << kind;
      for (let index = board.count(colour | kind) - 1; index >= 0; index--) {
        const from = board.squareOf(colour | kind, index);
        let mobility = 0;
        let hits = 0;
        for (let way = FIRST_STEP[kind] as number; way < lastStep; way++) {
          const step = STEPS[way] as number;
          for (let to = from + step; !(to & OFF_BOARD); to += step) {
            const there = cells[to] as number;
            const known = attacks[to + colour] as number;
            attacks[to + colour] = known ? known | bit | TWICE : bit;
            if (reaches(KING, enemyKing, to)) hits++;
            const isFree = !there || (there & BLACK) === enemy;
            if (isFree && !((attacks[to + enemy] as number) & BY_PAWN)) mobility++;
            if (there || kind === KNIGHT) break;
          }
        }
        if (hits) attackers++;
        allHits += hits;
        this.weighPiece(colour, kind, from, mobility);
      }
    }
    const withQueen = board.count(colour | QUEEN) ? 4 : 0;
    if (attackers) this.add(colour, FIRST.kingAttack + withQueen + Math.min(attackers, 4) - 1, allHits);
    if (board.count(colour | BISHOP) > 1) this.add(colour, FIRST.bishopPair, 1);
    const king = board.squareOf(colour | KING);
    for (let way = 8; way < 16; way++) {
      const to = king + (STEPS[way] as number);
      if (!(to & OFF_BOARD)) this.mark(to, colour, BY_KING);
    }
  }

  private weighPiece(colour: number, kind: number, square: number, mobility: number): void {
    const enemy = colour ^ BLACK;
    const file = square & 7;
    this.add(colour, FIRST.material + kind - PAWN, 1);
    this.place(colour, kind, square);
    this.add(colour, FIRST.mobility + kind - KNIGHT, mobility);
    if (mobility < 4) this.add(colour, FIRST.cramped + 4 * (kind - KNIGHT) + mobility, 1);
    if (kind === BISHOP) this.add(colour, FIRST.badBishop, this.shades[colour + shadeOf(square)] as number);
    if (kind === ROOK && !this.pawnsOn(file, colour)) {
      this.add(colour, FIRST.openRook + (this.pawnsOn(file, enemy) ? 0 : 1), 1);
    }
    const isPosted =
      kind <= BISHOP && rankFor(colour, square) > 2 && this.attacksOn(square, colour) & BY_PAWN;
    if (isPosted && !(this.pawnsBeside(file, enemy) & ranksAhead(colour, square))) {
      this.add(colour, FIRST.outpost + kind - KNIGHT, 1);
    }
  }

  private weighPawns(colour: number): void {
    const { board } = this;
    const enemy = colour ^ BLACK;
    for (let index = board.count(colour | PAWN) - 1; index >= 0; index--) {
      const square = board.squareOf(colour | PAWN, index);
      const file = square & 7;
      const rank = rankFor(colour, square);
      const ahead = ranksAhead(colour, square);
      const neighbours = this.pawnsBeside(file, colour);
      const open = this.pawnsOn(file, enemy) & ahead ? 0 : 1;
      this.place(colour, PAWN, square);
      if (this.attacksOn(square, colour) & BY_PAWN) this.add(colour, FIRST.guarded + rank, 1);
      if (neighbours & (1 << (square >> 4))) this.add(colour, FIRST.abreast + rank, 1);
      if (!neighbours) this.add(colour, FIRST.isolated + open, 1);
      else if (!(neighbours & ~ahead) && this.attacksOn(square + forward(colour), enemy) & BY_PAWN) {
        this.add(colour, FIRST.backward + open, 1);
      }
      if (this.pawnsOn(file, colour) & ahead) this.add(colour, FIRST.doubled, 1);
      else if (open && !(this.pawnsBeside(file, enemy) & ahead)) this.weighPassedPawn(colour, square, rank);
    }
  }

  private weighPassedPawn(colour: number, square: number, rank: number): void {
    const { board } = this;
    this.add(colour, FIRST.passed + rank, 1);
    const enemy = colour ^ BLACK;
    const enemyKing = board.squareOf(enemy | KING);
    const last = square + (7 - rank) * forward(colour);
    if (!board.force(enemy) && distance(enemyKing, last) - (board.turn === enemy ? 1 : 0) > 7 - rank) {
      this.add(colour, FIRST.passedUnstoppable, rank);
    }
    if (rank < 3) return;
    const advance = rank - 2;
    const next = square + forward(colour);
    if (board.at(next)) this.add(colour, FIRST.passedBlocked, advance);
    else if (!this.attacksOn(next, enemy)) this.add(colour, FIRST.passedFree, advance);
    this.add(colour, FIRST.passedOwnKing, advance * distance(board.squareOf(colour | KING), next));
    this.add(colour, FIRST.passedEnemyKing, advance * distance(enemyKing, next));
  }

  /** 0 if `owner` has no pawn on that file ahead of the king, else how far ahead the nearest is, up to 4. */
  private gapTo(owner: number, file: number, colour: number, king: number): number {
    const pawns = this.pawnsOn(file, owner) & ranksAhead(colour, king);
    if (!pawns) return 0;
    const nearest = 31 - Math.clz32(colour === WHITE ? pawns & -pawns : pawns);
    return Math.min(4, Math.abs(nearest - (king >> 4)));
  }

  private weighKing(colour: number): void {
    const { board } = this;
    const enemy = colour ^ BLACK;
    const king = board.squareOf(colour | KING);
    this.place(colour, KING, king);
    if (board.castling & (colour === WHITE ? 3 : 12)) this.add(colour, FIRST.castlingRight, 1);
    if (board.force(enemy) < 8) return;

    const middleFile = Math.max(1, Math.min(6, king & 7));
    for (let file = middleFile - 1; file <= middleFile + 1; file++) {
      this.add(colour, FIRST.shelter + this.gapTo(colour, file, colour, king), 1);
      this.add(colour, FIRST.storm + this.gapTo(enemy, file, colour, king), 1);
    }
    let checkers = 0;
    for (let way = 0; way < 16; way++) {
      const step = STEPS[way] as number;
      const kinds = way < 8 ? 1 << KNIGHT : BY_QUEEN | (way < 12 ? 1 << BISHOP : BY_ROOK);
      for (let square = king + step; !(square & OFF_BOARD); square += step) {
        const there = board.at(square);
        const attack = this.attacksOn(square, enemy);
        if (attack) {
          const guard = this.attacksOn(square, colour);
          if (guard === BY_KING) this.add(enemy, FIRST.kingWeakness, 1);
          const isSafe = !guard || (guard === BY_KING && attack & TWICE);
          if (isSafe && (!there || (there & BLACK) === colour)) checkers |= attack & kinds;
        }
        if (there || way < 8) break;
      }
    }
    for (let kind = KNIGHT; checkers && kind <= QUEEN; kind++) {
      if (checkers & (1 << kind)) this.add(enemy, FIRST.safeCheck + kind - KNIGHT, 1);
    }
  }

  private weighThreats(colour: number): void {
    const { board } = this;
    const enemy = colour ^ BLACK;
    for (let kind = PAWN; kind <= QUEEN; kind++) {
      for (let index = board.count(enemy | kind) - 1; index >= 0; index--) {
        const square = board.squareOf(enemy | kind, index);
        const attack = this.attacksOn(square, colour);
        if (!attack) continue;
        if (attack & BY_PAWN) this.add(colour, FIRST.pawnThreat + kind - PAWN, 1);
        if (attack & BY_MINOR) this.add(colour, FIRST.minorThreat + kind - PAWN, 1);
        if (attack & BY_ROOK) this.add(colour, FIRST.rookThreat + kind - PAWN, 1);
        if (!this.attacksOn(square, enemy)) this.add(colour, FIRST.hanging + kind - PAWN, 1);
      }
    }
  }
}
