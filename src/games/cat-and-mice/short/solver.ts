import { lowestBit } from "../../../kit/search/bits.js";
import { SQUARE } from "../board.js";
import { catOf, followersOf, isLost, isMiceTurn, miceOf, POINT_COUNT, type State } from "./state.js";

const MICE = SQUARE.miceAtStart;
const [UNKNOWN, LOST, WON] = [0, 1, 2];

function choose(from: number, count: number): number {
  return count === 0 ? 1 : (choose(from - 1, count - 1) * from) / count;
}

/** At `count * 32 + point`. */
const CHOICES = Int32Array.from({ length: (MICE + 1) * 32 }, (_, at) => choose(at % 32, at >> 5));
const FORMATIONS = choose(POINT_COUNT + 1, MICE);

/** Numbers the states of a game that goes on. A captured mouse counts as standing on a 26th point. */
function indexOf(state: State): number {
  let formation = 0;
  let count = 0;
  for (let left = miceOf(state); left !== 0; left &= left - 1) {
    formation += CHOICES[++count * 32 + lowestBit(left)] as number;
  }
  if (count < MICE) formation += CHOICES[MICE * 32 + POINT_COUNT] as number;
  return 2 * (formation * POINT_COUNT + catOf(state)) + Number(isMiceTurn(state));
}

/** Two bits a state, 0.8 MB in all. It is made on the first question and filled only as far as questions go. */
let results: Uint8Array | undefined;

/** Whether the side to move wins with best play. Mice only advance, so every line ends, and none in a draw. */
export function wins(state: State): boolean {
  if (isLost(state)) return false;
  results ??= new Uint8Array((FORMATIONS * POINT_COUNT) / 2);
  const index = indexOf(state);
  const shift = 2 * (index & 3);
  const known = ((results[index >> 2] as number) >> shift) & 3;
  if (known !== UNKNOWN) return known === WON;
  const isWon = !followersOf(state).every(wins);
  results[index >> 2] = (results[index >> 2] as number) | ((isWon ? WON : LOST) << shift);
  return isWon;
}
