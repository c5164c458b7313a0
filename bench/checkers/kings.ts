// Every ending of a few kings, solved backwards. It tells which positions are won, and defends them perfectly.

import type { Position } from "../../src/engine/game.js";
import { pickBest, type Random, seededRandom, shuffled } from "../../src/engine/random.js";
import { checkers } from "../../src/games/checkers/index.js";
import { bitsOf, cellOfSquare, isCapture, KINGS, type Side } from "../../src/games/checkers/rules.js";
import { listMoves, MOST_MOVES, SQUARES, stepped } from "../../src/games/checkers/search/bits.js";
import { Board } from "../../src/games/checkers/search/board.js";
import { countBits, EMPTY, withSymbol } from "../../src/kit/index.js";
import type { Contender } from "../deep/series.js";

/** For the mover: `SOON` less the moves until a capture, when it wins; the negative when it loses; 0 for a draw. */
const SOON = 120;

/** All the sets of 0, 1, 2 and 3 squares. */
const SETS = [[0]];
for (let size = 0; size < 3; size++) {
  const grown = (set: number): number[] =>
    Array.from({ length: Math.clz32(set) }, (_, gap) => set | (1 << (31 - gap)));
  SETS.push((SETS[size] as number[]).flatMap(grown));
}
const RANKS = new Map(SETS.flatMap((sets) => sets.map((set, rank) => [set, rank] as const)));
const tables: Int8Array[] = [];

function setsOf(size: number): number[] {
  return SETS[size] as number[];
}

function indexOf(own: number, foe: number): number {
  return (RANKS.get(own) as number) * setsOf(countBits(foe)).length + (RANKS.get(foe) as number);
}

function worth(own: number, foe: number): number {
  if (own === 0) return -SOON;
  const table = 4 * countBits(own) + countBits(foe);
  if (!tables[table]) solveEnding(countBits(own), countBits(foe));
  return tables[table]?.[indexOf(own, foe)] as number;
}

function solveEnding(one: number, other: number): void {
  const board = new Board(new Int8Array());
  const moves = new Int32Array(MOST_MOVES);
  /** How many of a position's moves are not yet known to lose. */
  const escapes: Int8Array[] = [];
  const queue: number[] = [];
  const settle = (own: number, foe: number, value: number): void => {
    (tables[4 * countBits(own) + countBits(foe)] as Int8Array)[indexOf(own, foe)] = value;
    (escapes[countBits(own)] as Int8Array)[indexOf(own, foe)] = 0;
    if (value !== 0) queue.push(own, foe);
  };
  for (const size of new Set([one, other])) {
    const [owns, foes] = [setsOf(size), setsOf(one + other - size)];
    const open = new Int8Array(owns.length * foes.length);
    tables[4 * size + one + other - size] = new Int8Array(open.length);
    escapes[size] = open;
    for (const own of owns) {
      for (const foe of foes.filter((set) => (set & own) === 0)) {
        const count = listMoves(own, foe, own | foe, moves, 0);
        open[indexOf(own, foe)] = count;
        if (count > 0 && !board.load(own, foe, own | foe).isPressed()) continue;
        const results = Array.from(moves.subarray(0, count), (move) => {
          board.load(own, foe, own | foe).make(move);
          return -Math.sign(worth(board.own, board.foe));
        });
        settle(own, foe, SOON * Math.max(-1, ...results));
      }
    }
  }
  for (let next = 0; next < queue.length; next += 2) {
    const [own, foe] = [queue[next] as number, queue[next + 1] as number];
    const value = worth(own, foe);
    const open = escapes[countBits(foe)] as Int8Array;
    for (let left = foe; left !== 0; left &= left - 1) {
      for (let direction = 0; direction < 4; direction++) {
        const from = stepped(left & -left, direction) & ~(own | foe);
        if (from === 0) continue;
        const before = foe ^ (left & -left) ^ from;
        const index = indexOf(before, own);
        if (open[index] === 0) continue;
        open[index] = (open[index] as number) - 1;
        if (value < 0 || open[index] === 0) settle(before, own, Math.sign(value) - value);
      }
    }
  }
}

function worthOf(position: Position): number {
  const [own, foe] = bitsOf(position as Position<Side>);
  return worth(own, foe);
}

/** Keeps the best result, and when it is lost puts off each capture for as long as it can. */
export const perfectDefender: Contender = {
  name: "perfect defence",
  choose: (position, seed) =>
    pickBest(
      checkers.moves(position as Position<Side>),
      (move) => {
        const value = -worthOf(checkers.play(position as Position<Side>, move));
        return isCapture(move) ? SOON * Math.sign(value) : value;
      },
      seededRandom(seed),
    ),
};

/** A random position in which Black, to move, wins, but cannot force a capture in under `leastMoves` of both sides. */
export function wonEnding(black: number, white: number, leastMoves: number, random: Random): Position<Side> {
  for (;;) {
    const squares = shuffled([...Array(SQUARES).keys()], random).slice(0, black + white);
    const rows = squares.reduce(
      (board, square, index) =>
        withSymbol(board, cellOfSquare(square), index < black ? KINGS.black : KINGS.white),
      Array<string>(8).fill(EMPTY.repeat(8)),
    );
    const value = worthOf({ rows, turn: "black" });
    if (value > 0 && SOON - value >= leastMoves) return { rows, turn: "black" };
  }
}
