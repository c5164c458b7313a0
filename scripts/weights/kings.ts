import { stepped } from "../../src/games/checkers/search/bits.js";
import { Board } from "../../src/games/checkers/search/board.js";
import {
  AT_ONCE,
  ENDINGS,
  indexOf,
  storedIndexOf,
  TABLE_SIZE,
} from "../../src/games/checkers/search/kings.js";
import { movesOn } from "../../src/kit/index.js";

function setsOf(size: number): number[] {
  if (size === 0) return [0];
  return setsOf(size - 1).flatMap((set) =>
    Array.from({ length: Math.clz32(set) }, (_, gap) => set | (1 << (31 - gap))),
  );
}

/** Both sides' kings in every position of an ending, with either side to move. */
function eachPosition(
  [more, fewer]: readonly [number, number],
  visit: (own: number, foe: number) => void,
): void {
  const others = setsOf(fewer);
  for (const one of setsOf(more)) {
    for (const other of others) {
      if (one & other) continue;
      visit(one, other);
      if (more !== fewer) visit(other, one);
    }
  }
}

/** Works back from the positions that a capture or a blockade settles, the quickest results first. */
export function solveKings(): Int8Array {
  const worths = new Int8Array(TABLE_SIZE);
  /** How many of a position's steps are not yet known to lose; 0 once it is settled. */
  const escapes = new Int8Array(TABLE_SIZE);
  const stored = new Int8Array(TABLE_SIZE);
  const board = new Board(new Int8Array());
  for (const ending of ENDINGS) {
    const byLength = Array.from({ length: AT_ONCE }, (): number[] => []);
    const settle = (own: number, foe: number, worth: number): void => {
      worths[indexOf(own, foe)] = worth;
      escapes[indexOf(own, foe)] = 0;
      byLength[AT_ONCE - Math.abs(worth)]?.push(own, foe);
    };
    eachPosition(ending, (own, foe) => {
      const moves = movesOn(board.load(own, foe, own | foe));
      escapes[indexOf(own, foe)] = moves.length;
      if (moves.length > 0 && !board.isPressed()) return;
      const results = moves.map((move) => {
        board.load(own, foe, own | foe).make(move);
        const reply = board.own === 0 ? -AT_ONCE : (worths[indexOf(board.own, board.foe)] as number);
        return Math.sign(reply) - reply;
      });
      settle(own, foe, Math.max(-AT_ONCE, ...results));
    });
    for (const positions of byLength) {
      for (let next = 0; next < positions.length; next += 2) {
        const [own, foe] = [positions[next] as number, positions[next + 1] as number];
        const worth = worths[indexOf(own, foe)] as number;
        for (let left = foe; left !== 0; left &= left - 1) {
          for (let direction = 0; direction < 4; direction++) {
            const from = stepped(left & -left, direction) & ~(own | foe);
            if (from === 0) continue;
            const before = foe ^ (left & -left) ^ from;
            const index = indexOf(before, own);
            if (escapes[index] === 0) continue;
            escapes[index] = (escapes[index] as number) - 1;
            if (worth < 0 || escapes[index] === 0) settle(before, own, Math.sign(worth) - worth);
          }
        }
      }
    }
    eachPosition(ending, (own, foe) => {
      stored[storedIndexOf(own, foe)] = worths[indexOf(own, foe)] as number;
    });
  }
  return stored;
}
