import type { Move, Position } from "../../engine/game.js";
import type { BareRules } from "../definition.js";
import { movesOf } from "../playthrough.js";
import { keyOf } from "../position-key.js";
import type { SearchBoard } from "./board.js";

/** The score of an opinion that is as good as a win. */
export const SURE = 10_000;

/** A game's plain rules as a board. It is as slow as they are, and needs no code of the game's. */
export class RulesBoard implements SearchBoard {
  private readonly line: { readonly position: Position; moves?: readonly Move[] }[];
  private last: (typeof this.line)[number];
  private readonly names: Move[] = [];
  private readonly numbers = new Map<Move, number>();

  /** `opinion` is for the side to move, from -1 to 1. */
  constructor(
    private readonly rules: BareRules,
    root: Position,
    private readonly opinion: (position: Position) => number = () => 0,
  ) {
    this.last = { position: root };
    this.line = [this.last];
  }

  get side(): number {
    return this.last.position.turn === this.rules.sides[0] ? 0 : 1;
  }

  get key(): number {
    return (this.rules.positionKey ?? keyOf)(this.last.position);
  }

  get maxMoves(): number {
    return this.moves.length;
  }

  numberOf(move: Move): number {
    const known = this.numbers.get(move);
    if (known !== undefined) return known;
    this.numbers.set(move, this.names.length);
    return this.names.push(move) - 1;
  }

  nameOf(move: number): Move {
    return this.names[move] as Move;
  }

  listMoves(into: Int32Array, start: number): number {
    let end = start;
    for (const move of this.moves) into[end++] = this.numberOf(move);
    return end;
  }

  make(move: number): void {
    this.last = { position: this.rules.play(this.last.position, this.nameOf(move)) };
    this.line.push(this.last);
  }

  unmake(): void {
    this.line.pop();
    this.last = this.line.at(-1) as typeof this.last;
  }

  result(): number | undefined {
    const { position } = this.last;
    const outcome = this.rules.outcome(position);
    return outcome ? resultFor(position.turn, outcome.winner) : undefined;
  }

  evaluate(): number {
    return Math.round(SURE * this.opinion(this.last.position));
  }

  private get moves(): readonly Move[] {
    this.last.moves ??= movesOf(this.rules, this.last.position);
    return this.last.moves;
  }
}

/** 1 if `side` has won, -1 if it has lost, and 0 for a draw. */
export function resultFor(side: string, winner: string | null): number {
  return winner === null ? 0 : winner === side ? 1 : -1;
}
