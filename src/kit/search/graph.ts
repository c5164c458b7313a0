import type { Move, Position } from "../../engine/game.js";
import type { BareRules } from "../definition.js";
import { movesOf } from "../playthrough.js";
import { keyOf } from "../position-key.js";

/** Work that can be put aside at any `yield`, and taken up again when there is time. */
export type Work<Value> = Generator<void, Value>;

/** Does the work until it is done or it is late. */
export function workOn<Value>(work: Work<Value>, isLate?: () => boolean): IteratorResult<void, Value> {
  let step = work.next();
  while (!step.done && !isLate?.()) step = work.next();
  return step;
}

const MOVES_PER_POSITION = 16;
/** Marks a finished game among the counts of moves. */
const OVER = { lost: -1, won: -2, drawn: -3 } as const;

/** Numbers the keys of positions from 0 up, in typed arrays: a Map would take five times the memory. */
class Numbering {
  size = 0;
  private readonly keys: Float64Array;
  private readonly slots: Int32Array;

  constructor(capacity: number) {
    this.keys = new Float64Array(capacity);
    this.slots = new Int32Array(2 ** Math.ceil(Math.log2(capacity * 1.5 + 1)));
  }

  private slotOf(key: number): number {
    const mask = this.slots.length - 1;
    // A game's own keys may differ only in their high bits.
    let slot = (Math.imul(key ^ (key / 2 ** 32), 0x9e3779b1) >>> 7) & mask;
    while (this.slots[slot] !== 0 && this.keys[(this.slots[slot] as number) - 1] !== key)
      slot = (slot + 1) & mask;
    return slot;
  }

  /** -1 for a key that has no number. */
  find(key: number): number {
    return (this.slots[this.slotOf(key)] as number) - 1;
  }

  add(key: number): number {
    this.keys[this.size] = key;
    this.slots[this.slotOf(key)] = ++this.size;
    return this.size - 1;
  }
}

/** Every position that play can reach from one. */
export interface Graph {
  readonly numbering: Numbering;
  readonly moveCounts: Int32Array;
  /** 0 where the first side is to move, and 1 where the second is. */
  readonly sides: Uint8Array;
  /** The parents of position `n` are `parents[firstParent[n]]` up to those of `n + 1`. */
  readonly firstParent: Int32Array;
  readonly parents: Int32Array;
}

/** Whether `explore` would find a graph of this size within `limit`. */
export function isWithin({ numbering, parents }: Graph, limit: number): boolean {
  return numbering.size <= limit && parents.length <= limit * MOVES_PER_POSITION;
}

function reversed(
  numbering: Numbering,
  moveCounts: Int32Array,
  sides: Uint8Array,
  children: Int32Array,
): Graph {
  const { size } = numbering;
  const firstParent = new Int32Array(size + 1);
  for (const child of children) (firstParent[child] as number)++;
  for (let number = 1; number <= size; number++)
    (firstParent[number] as number) += firstParent[number - 1] as number;
  const parents = new Int32Array(children.length);
  for (let parent = 0, edge = 0; parent < size; parent++) {
    for (let left = moveCounts[parent] as number; left > 0; left--) {
      parents[--(firstParent[children[edge++] as number] as number)] = parent;
    }
  }
  return {
    numbering,
    moveCounts: moveCounts.slice(0, size),
    sides: sides.slice(0, size),
    firstParent,
    parents,
  };
}

/**
 * Walks the game breadth first, and gives up past `limit` positions. No position is kept: each is played
 * again from the line to the one before it, with which it shares all but the last few moves.
 */
export function* explore(rules: BareRules, root: Position, limit: number): Work<Graph | undefined> {
  const { positionKey = keyOf } = rules;
  const sides = new Uint8Array(limit);
  const numbering = new Numbering(limit);
  const moveCounts = new Int32Array(limit);
  const foundFrom = new Int32Array(limit);
  const foundBy = new Int32Array(limit);
  const children = new Int32Array(limit * MOVES_PER_POSITION);
  const line: { number: number; position: Position; moves?: readonly Move[] }[] = [
    { number: 0, position: root },
  ];

  function extendLine(number: number, depth: number): (typeof line)[number] {
    const missing: number[] = [];
    for (let at = number; line[depth - missing.length]?.number !== at; at = foundFrom[at] as number)
      missing.push(at);
    let step = line[depth - missing.length] as (typeof line)[number];
    for (let at = missing.pop(); at !== undefined; at = missing.pop()) {
      step.moves ??= rules.moves(step.position);
      step = { number: at, position: rules.play(step.position, step.moves[foundBy[at] as number] as Move) };
      line[depth - missing.length] = step;
    }
    return step;
  }

  numbering.add(positionKey(root));
  let edges = 0;
  for (let number = 0, depth = 0, nextDepthAt = 1; number < numbering.size; number++) {
    if (number === nextDepthAt) [depth, nextDepthAt] = [depth + 1, numbering.size];
    const { position } = extendLine(number, depth);
    sides[number] = position.turn === rules.sides[0] ? 0 : 1;
    const outcome = rules.outcome(position);
    if (outcome) {
      moveCounts[number] =
        OVER[outcome.winner === null ? "drawn" : outcome.winner === position.turn ? "won" : "lost"];
      continue;
    }
    const moves = movesOf(rules, position);
    if (edges + moves.length > children.length) return undefined;
    moveCounts[number] = moves.length;
    for (let place = 0; place < moves.length; place++) {
      const key = positionKey(rules.play(position, moves[place] as Move));
      let child = numbering.find(key);
      if (child < 0) {
        if (numbering.size === limit) return undefined;
        child = numbering.add(key);
        foundFrom[child] = number;
        foundBy[child] = place;
      }
      children[edges++] = child;
    }
    yield;
  }
  return reversed(numbering, moveCounts, sides, children.subarray(0, edges));
}

/**
 * For each position, one more than the plies to the end with best play: positive where the side to move wins,
 * negative where it loses, and 0 for a draw. Reaching any key in `drawn` draws. That covers repetition exactly,
 * since a shortest win never comes to a position twice.
 */
export function workBack(
  { numbering, moveCounts, sides, firstParent, parents }: Graph,
  drawn: readonly number[],
): Int32Array {
  const results = new Int32Array(numbering.size);
  const unrefuted = moveCounts.slice();
  for (const key of drawn) if (numbering.find(key) >= 0) unrefuted[numbering.find(key)] = 0;
  const queue = new Int32Array(numbering.size);
  let queued = 0;
  const settle = (number: number, result: number): void => {
    results[number] = result;
    unrefuted[number] = 0;
    queue[queued++] = number;
  };
  moveCounts.forEach((count, number) => {
    if (count === OVER.won || count === OVER.lost) settle(number, count === OVER.won ? 1 : -1);
  });
  for (let next = 0; next < queued; next++) {
    const child = queue[next] as number;
    const result = results[child] as number;
    for (let edge = firstParent[child] as number; edge < (firstParent[child + 1] as number); edge++) {
      const parent = parents[edge] as number;
      if (unrefuted[parent] === 0) continue;
      const forParent = sides[parent] === sides[child] ? result : -result;
      if (forParent > 0) settle(parent, forParent + 1);
      else if (--(unrefuted[parent] as number) === 0) settle(parent, forParent - 1);
    }
  }
  return results;
}
