import { symbolAt } from "../../../engine/cells.js";
import type { Move, Position } from "../../../engine/game.js";
import { lowestBit } from "../../../kit/search/bits.js";
import type { SearchBoard } from "../../../kit/search/board.js";
import { CAT, MOUSE } from "../board.js";
import type { Side } from "../moves.js";
import { CAT_TERMS, MOUSE_TERMS, TOO_FEW_MICE } from "../position.js";
import { evaluate } from "./evaluate.js";
import { type Jump, SPOTS, type Spot, STEPS, type Step, spotAt } from "./spots.js";
import { SOUND, type Taste } from "./tastes.js";

/*
 * A step is its id, and above that the cat's spot, so that the search learns apart how good it is beside each.
 * A chain is negative: a 1, and then three bits for the way of each jump. It ends where the cat has won.
 */
const STEP_BITS = 8;
const STEP_MASK = (1 << STEP_BITS) - 1;

/** For the even bits, and then for the odd ones. */
const STEPS_BY_BIT = Array.from({ length: 64 }, (_, place) => {
  const bit = 1 << (place & 31);
  return SPOTS.find(({ even, odd }) => (place < 32 ? even : odd) === bit)?.steps ?? [];
});

const holds = (even: number, odd: number, spot: Spot): boolean =>
  ((even & spot.even) | (odd & spot.odd)) !== 0;

/** Lists each way on from a `chain` that has come to `from`, and left these mice. */
function listChains(
  from: Spot,
  chain: number,
  even: number,
  odd: number,
  mice: number,
  into: Int32Array,
  start: number,
): number {
  let end = start;
  for (let index = 0; index < from.jumps.length && mice > TOO_FEW_MICE; index++) {
    const { over, to, way } = from.jumps[index] as Jump;
    if (!holds(even, odd, over) || holds(even, odd, to)) continue;
    const longer = (chain << 3) | way;
    into[end++] = -longer;
    end = listChains(to, longer, even ^ over.even, odd ^ over.odd, mice - 1, into, end);
  }
  return end;
}

/** A position of the full game as the search holds it. */
export class Field implements SearchBoard {
  /** The mice, as bits.ts lays them out. */
  even = 0;
  odd = 0;
  cat = spotAt({ index: 0 });
  miceLeft = 0;
  /** 0 on the cat's turn. */
  side = 0;
  /** As `keyOf` gives it. */
  key = 0;
  /** A typed position can hold close to ten thousand chains. */
  readonly maxMoves = 16_384;
  taste: Taste = SOUND;
  /** Mice nearly always have a move to spare. */
  readonly passing = {
    isSafe: (): boolean => this.side === 1 && !this.threat(),
    pass: (): void => this.switchTurn(),
    margin: 60,
  };

  get catToMove(): boolean {
    return this.side === 0;
  }

  load({ rows, turn }: Position<Side>, taste: Taste = SOUND): this {
    this.taste = taste;
    this.even = this.odd = this.miceLeft = 0;
    this.key = this.side = turn === "cat" ? 0 : 1;
    for (const spot of SPOTS) {
      const symbol = symbolAt(rows, spot.point);
      if (symbol === MOUSE) this.changeMice(spot, 1);
      else if (symbol === CAT) this.cat = spot;
    }
    this.key += CAT_TERMS[this.cat.index] as number;
    return this;
  }

  nameOf(move: number): Move {
    const step = STEPS[move & STEP_MASK] as Step;
    const route = move < 0 ? [this.cat] : [step.from, step.to];
    for (let shift = this.rank(move) - 4; shift >= 0; shift -= 3) {
      route.push(((route.at(-1) as Spot).jumpsByWay[(-move >> shift) & 7] as Jump).to);
    }
    return route.map(({ point }) => point.name).join("-");
  }

  /** A search takes the first of equally good moves, and that should be the longer chain. */
  longestFirst(moves: number[]): number[] {
    return this.side === 0 ? moves.sort((one, other) => this.rank(other) - this.rank(one)) : moves;
  }

  hasMouse(spot: Spot): boolean {
    return holds(this.even, this.odd, spot);
  }

  listMoves(into: Int32Array, start: number): number {
    const { cat, even, odd } = this;
    let end = start;
    if (this.side === 0) {
      end = listChains(cat, 1, even, odd, this.miceLeft, into, end);
      for (const { id, to } of cat.steps) if (!holds(even, odd, to)) into[end++] = id;
      return end;
    }
    const beside = (cat.index + 1) << STEP_BITS;
    const takenEven = even | cat.even;
    const takenOdd = odd | cat.odd;
    for (let place = 0, bits = even; place < 64; place += 32, bits = odd) {
      for (; bits !== 0; bits &= bits - 1) {
        const steps = STEPS_BY_BIT[place + lowestBit(bits)] as readonly Step[];
        for (let index = 0; index < steps.length; index++) {
          const { id, to } = steps[index] as Step;
          if (!holds(takenEven, takenOdd, to)) into[end++] = id | beside;
        }
      }
    }
    return end;
  }

  /** The cat captures. A threatened mouse flees, or another fills the point behind it: this is what finds forks. */
  listUrgent(into: Int32Array, start: number): number {
    if (this.side === 0) return listChains(this.cat, 1, this.even, this.odd, this.miceLeft, into, start);
    const threat = this.threat();
    if (!threat) return start;
    let end = start;
    for (const step of threat.to.arrivals) if (this.hasMouse(step.from)) into[end++] = this.stepNumber(step);
    for (const step of threat.over.steps) {
      if (!this.hasMouse(step.to) && step.to !== this.cat && step.to !== threat.to)
        into[end++] = this.stepNumber(step);
    }
    return end;
  }

  isPressed(): boolean {
    return this.side === 1 && this.threat() !== undefined;
  }

  /** The longer a chain, the sooner. */
  rank(move: number): number {
    return move < 0 ? 32 - Math.clz32(-move) : 0;
  }

  /** Late, quiet moves get a shallower look first. */
  reduction(move: number, index: number, depth: number): number {
    return move < 0 || depth < 3 || index < 3 ? 0 : 2;
  }

  make(move: number): void {
    if (move >= 0) {
      const { from, to } = STEPS[move & STEP_MASK] as Step;
      this.carry(from, to);
    } else this.jumpAlong(-move);
    this.switchTurn();
  }

  unmake(move: number): void {
    this.switchTurn();
    if (move >= 0) {
      const { from, to } = STEPS[move & STEP_MASK] as Step;
      this.carry(to, from);
    } else this.jumpBack(-move);
  }

  result(): number | undefined {
    return (this.side === 0 ? this.isTrapped() : this.miceLeft <= TOO_FEW_MICE) ? -1 : undefined;
  }

  evaluate(): number {
    const forCat = evaluate(this, this.taste);
    return this.side === 0 ? forCat : 0 - forCat;
  }

  private stepNumber({ id }: Step): number {
    return id | ((this.side === 0 ? 0 : this.cat.index + 1) << STEP_BITS);
  }

  /** A jump that the cat has now, or would have on its turn. */
  private threat(): Jump | undefined {
    const { even, odd } = this;
    const { jumps } = this.cat;
    for (let index = 0; index < jumps.length; index++) {
      const jump = jumps[index] as Jump;
      if (holds(even, odd, jump.over) && !holds(even, odd, jump.to)) return jump;
    }
    return undefined;
  }

  private isTrapped(): boolean {
    const { even, odd, cat } = this;
    return ((cat.besideEven & ~even) | (cat.besideOdd & ~odd)) === 0 && !this.threat();
  }

  private jumpAlong(chain: number): void {
    for (let shift = 28 - Math.clz32(chain); shift >= 0; shift -= 3) this.jump((chain >> shift) & 7, -1);
  }

  private jumpBack(chain: number): void {
    for (let rest = chain; rest > 1; rest >>= 3) this.jump(7 - (rest & 7), 1);
  }

  private jump(way: number, change: 1 | -1): void {
    const { to, over } = this.cat.jumpsByWay[way] as Jump;
    this.carry(this.cat, to);
    this.changeMice(over, change);
  }

  private switchTurn(): void {
    this.key += this.side === 0 ? 1 : -1;
    this.side ^= 1;
  }

  private changeMice(spot: Spot, change: 1 | -1): void {
    this.even ^= spot.even;
    this.odd ^= spot.odd;
    this.miceLeft += change;
    this.key += change * (MOUSE_TERMS[spot.index] as number);
  }

  private carry(from: Spot, to: Spot): void {
    const terms = this.side === 0 ? CAT_TERMS : MOUSE_TERMS;
    this.key += (terms[to.index] as number) - (terms[from.index] as number);
    if (this.side === 0) {
      this.cat = to;
    } else {
      this.even ^= from.even | to.even;
      this.odd ^= from.odd | to.odd;
    }
  }
}
