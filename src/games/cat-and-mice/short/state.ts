import type { Position } from "../../../engine/game.js";
import { countBits, lowestBit } from "../../../kit/search/bits.js";
import { catIn, MOUSE, pointsHolding, SQUARE } from "../board.js";
import type { Side } from "../moves.js";
import { MICE_TO_FEED, TOO_FEW_MICE } from "../position.js";

/** A position of the short game in 31 bits: one for a mouse on each point, the cat's point, and the turn. */
export type State = number;

export const POINT_COUNT = SQUARE.points.length;
const MICE_BITS = (1 << POINT_COUNT) - 1;
const MICE_TO_MOVE = 1 << 30;
const TOP_ROW = 0b11111;

export const miceOf = (state: State): number => state & MICE_BITS;
export const catOf = (state: State): number => (state >> POINT_COUNT) & 31;
export const isMiceTurn = (state: State): boolean => (state & MICE_TO_MOVE) !== 0;

export function stateOf({ rows, turn }: Position<Side>): State {
  const mice = pointsHolding(rows, MOUSE).reduce((bits, { index }) => bits | (1 << index), 0);
  return mice | (catIn(rows).index << POINT_COUNT) | (turn === "mice" ? MICE_TO_MOVE : 0);
}

const RAYS = SQUARE.points.map(({ rays }) =>
  rays.map(({ next, beyond }) => ({ next: next.index, beyond: beyond?.index ?? -1 })),
);
const FORWARDS = Int32Array.from(SQUARE.points, ({ row, rays }) =>
  rays.reduce((bits, { next }) => (next.row < row ? bits | (1 << next.index) : bits), 0),
);
type Rays = (typeof RAYS)[number];

/** Whether the side to move has lost, short of having no move. */
export function isLost(state: State): boolean {
  return isMiceTurn(state)
    ? countBits(miceOf(state)) <= TOO_FEW_MICE
    : countBits(state & TOP_ROW) >= MICE_TO_FEED;
}

function addChains(mice: number, cat: number, into: State[]): void {
  for (const { next, beyond } of RAYS[cat] as Rays) {
    if (beyond < 0 || !(mice & (1 << next)) || mice & (1 << beyond)) continue;
    addChains(mice ^ (1 << next), beyond, into);
    into.push((mice ^ (1 << next)) | (beyond << POINT_COUNT) | MICE_TO_MOVE);
  }
}

/** Where each move leads: captures first, and the foremost mouse first. None once the game is over. */
export function followersOf(state: State): State[] {
  const followers: State[] = [];
  if (isLost(state)) return followers;
  const mice = miceOf(state);
  const cat = catOf(state);
  if (isMiceTurn(state)) {
    for (let left = mice; left !== 0; left &= left - 1) {
      const without = state ^ (left & -left) ^ MICE_TO_MOVE;
      const free = (FORWARDS[lowestBit(left)] as number) & ~mice & ~(1 << cat);
      for (let ways = free; ways !== 0; ways &= ways - 1) followers.push(without | (ways & -ways));
    }
    return followers;
  }
  addChains(mice, cat, followers);
  for (const { next } of RAYS[cat] as Rays) {
    if (!(mice & (1 << next))) followers.push(mice | (next << POINT_COUNT) | MICE_TO_MOVE);
  }
  return followers;
}
