import { cellName, cellNamed, EMPTY, namesHolding, symbolAt, withSymbol } from "../../engine/cells.js";
import type { Move } from "../../engine/game.js";
import type { BareRules, GridPosition } from "../../kit/definition.js";
import { LINES, linesOf } from "../../kit/three-in-a-row.js";
import { opponentOf, SIDES, type Side } from "../../kit/x-and-o.js";

export interface MorrisOptions {
  /** Forbids the centre as the very first move. */
  readonly centreBan?: boolean;
}

export type MorrisPosition = GridPosition<Side, MorrisOptions>;

export const PIECES_EACH = 3;
export const CENTRE = "b2";

const NEIGHBOURS = new Map<string, string[]>();
for (const line of LINES) {
  const names = line.map(cellName);
  names.forEach((name, place) => {
    const adjacent = names.filter((_, other) => Math.abs(other - place) === 1);
    NEIGHBOURS.set(name, [...(NEIGHBOURS.get(name) ?? []), ...adjacent].sort());
  });
}

export function neighboursOf(point: string): readonly string[] {
  return NEIGHBOURS.get(point) ?? [];
}

export function piecesInHand(rows: readonly string[], side: Side): number {
  return PIECES_EACH - namesHolding(rows, side).length;
}

export function isPlacing({ rows, turn }: MorrisPosition): boolean {
  return piecesInHand(rows, turn) > 0;
}

/** X starts, and once all six pieces are down either side may be to move. */
export function hasPossibleCounts({ rows, turn }: MorrisPosition): boolean {
  const x = piecesInHand(rows, "x");
  const o = piecesInHand(rows, "o");
  return (x === 0 && o === 0) || (x >= 0 && o - x === (turn === "x" ? 0 : 1));
}

export function isCentreBanned({ options, rows }: MorrisPosition): boolean {
  return options?.centreBan === true && rows.every((row) => row === EMPTY.repeat(row.length));
}

export function moves(position: MorrisPosition): Move[] {
  const { rows, turn } = position;
  if (isCentreBanned(position)) return namesHolding(rows, EMPTY).filter((point) => point !== CENTRE);
  if (isPlacing(position)) return namesHolding(rows, EMPTY);
  const slides: Move[] = [];
  for (const from of namesHolding(rows, turn)) {
    for (const to of neighboursOf(from))
      if (symbolAt(rows, cellNamed(to)) === EMPTY) slides.push(`${from}-${to}`);
  }
  return slides;
}

export const rules: BareRules<MorrisPosition> = {
  sides: SIDES,
  moves,
  play({ rows, turn }, move) {
    const lifted = move.includes("-") ? withSymbol(rows, cellNamed(move.slice(0, 2)), EMPTY) : rows;
    return { rows: withSymbol(lifted, cellNamed(move.slice(-2)), turn), turn: opponentOf(turn) };
  },
  outcome({ rows, turn }) {
    const winner = opponentOf(turn);
    return linesOf(rows, winner).length > 0 ? { winner, reason: "three-in-a-row" } : undefined;
  },
};
