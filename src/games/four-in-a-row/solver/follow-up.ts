import {
  ALL_LEFT,
  ALL_RIGHT,
  COLUMN_LEFT,
  COLUMN_RIGHT,
  COLUMNS,
  EVEN_ROWS,
  FLOOR_LEFT,
  FLOOR_RIGHT,
  hasFour,
  ODD_ROWS,
  ROWS,
  STRIDE,
  uprightFours,
} from "./bits.js";

// Proofs with no search, after Victor Allis's claimeven, baseinverse and aftereven rules. The follower claims
// every other cell of each column, and answers a move by playing on top of it. A claimed cell that can be
// played at once is given up instead. There is an even number of those, so taking one is answered by another.

const LEFT_BITS = 4 * STRIDE;

/** In each column, the cells under the lowest of `cells`, or all six if it has none. */
function underLowest(cells: number, floor: number): number {
  const stops = cells | (floor << ROWS);
  return (stops - floor) & ~stops;
}

function withAllUnder(cells: number): number {
  const two = cells | ((cells >> 1) & ALL_LEFT);
  const four = two | ((two >> 2) & (FLOOR_LEFT * 0b1111));
  return four | ((four >> 4) & (FLOOR_LEFT * 0b11));
}

/** Whether, for each line that starts at one of `starts`, the follower has four before it can be filled. */
function comeTooLate(
  starts: number,
  step: number,
  sureLeft: number,
  sureRight: number,
  takenLeft: number,
  takenRight: number,
): boolean {
  for (let rest = starts; rest !== 0; rest &= rest - 1) {
    let left = 0;
    let right = 0;
    for (let bit = 31 - Math.clz32(rest & -rest), end = bit + 4 * step; bit < end; bit += step) {
      if (bit < LEFT_BITS) left |= 1 << bit;
      else right |= 1 << (bit - LEFT_BITS);
    }
    if (!hasFour(sureLeft & (takenLeft | withAllUnder(left)), sureRight & (takenRight | withAllUnder(right))))
      return false;
  }
  return true;
}

/** Whether a follower that has or will get the `sure` cells reaches its goal, if the other side gets the rest. */
function isEnough(
  sureLeft: number,
  sureRight: number,
  takenLeft: number,
  takenRight: number,
  threatLeft: number,
  threatRight: number,
  mustWin: boolean,
): boolean {
  const left = ~sureLeft & underLowest(threatLeft & sureLeft, FLOOR_LEFT);
  const right = ~sureRight & underLowest(threatRight & sureRight, FLOOR_RIGHT);
  if ((uprightFours(left) | uprightFours(right)) !== 0) return false;
  if (!hasFour(sureLeft, sureRight)) return !mustWin && !hasFour(left, right);
  const second = (left >> 7) | (right << 21);
  const third = (left >> 14) | (right << 14);
  const fourth = (left >> 21) | (right << 7);
  const rising = left & (second >> 1) & (third >> 2) & (fourth >> 3);
  const falling = left & (second << 1) & (third << 2) & (fourth << 3);
  const level = left & second & third & fourth;
  return (
    comeTooLate(rising, STRIDE + 1, sureLeft, sureRight, takenLeft, takenRight) &&
    comeTooLate(falling, STRIDE - 1, sureLeft, sureRight, takenLeft, takenRight) &&
    comeTooLate(level, STRIDE, sureLeft, sureRight, takenLeft, takenRight)
  );
}

/** Whether the side that has just moved wins (or, unless it `mustWin`, draws) by following. False proves nothing. */
export function succeedsByFollowing(
  ownLeft: number,
  ownRight: number,
  takenLeft: number,
  takenRight: number,
  threatLeft: number,
  threatRight: number,
  pieces: number,
  mustWin: boolean,
): boolean {
  const laterLeft = ALL_LEFT & ~(takenLeft | (takenLeft + FLOOR_LEFT));
  const laterRight = ALL_RIGHT & ~(takenRight | (takenRight + FLOOR_RIGHT));
  const evenLeft = ownLeft | (laterLeft & EVEN_ROWS);
  const evenRight = ownRight | (laterRight & EVEN_ROWS);
  if (pieces % 2 === 0)
    return isEnough(evenLeft, evenRight, takenLeft, takenRight, threatLeft, threatRight, mustWin);
  // With an odd number of cells left, one column's odd rows are claimed instead. Its top cell would have no
  // answer, so the game must end below that, at a threat.
  const oddLeft = threatLeft & laterLeft & ODD_ROWS;
  const oddRight = threatRight & laterRight & ODD_ROWS;
  if ((oddLeft | oddRight) === 0) return false;
  for (let column = 0; column < COLUMNS; column++) {
    const left = laterLeft & (COLUMN_LEFT[column] as number);
    const right = laterRight & (COLUMN_RIGHT[column] as number);
    if (((left & oddLeft) | (right & oddRight)) === 0) continue;
    if (isEnough(evenLeft ^ left, evenRight ^ right, takenLeft, takenRight, threatLeft, threatRight, mustWin))
      return true;
  }
  return false;
}
