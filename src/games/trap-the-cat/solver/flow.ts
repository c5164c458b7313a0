import { CellSet, SET_BITS } from "./cell-set.js";
import { distanceBetween, HEADINGS, leftOf, rightOf, shiftOf } from "./layout.js";
import type { Survey } from "./survey.js";

/** Both were tuned for the fewest nodes. They order moves, and cannot change a verdict. */
const SURVIVAL = 0.75;
const NEARNESS = 0.75;

const HEADING_BITS = 3;
const HEADING_MASK = (1 << HEADING_BITS) - 1;
const ENTRIES = SET_BITS << HEADING_BITS;

function entryOf(bit: number, heading: number): number {
  return (bit << HEADING_BITS) | heading;
}

/** By heading, what to add to an entry to get each of its three ways on. */
function onwardTable(turn: (heading: number) => number): Int32Array {
  return Int32Array.from(
    { length: HEADINGS },
    (_, heading) => entryOf(shiftOf(turn(heading)), turn(heading)) - heading,
  );
}

const TO_LEFT = onwardTable(leftOf);
const AHEAD = onwardTable((heading) => heading);
const TO_RIGHT = onwardTable(rightOf);

const nearnessAt = new Float64Array(SET_BITS).fill(1);
for (let steps = 1; steps < SET_BITS; steps++)
  nearnessAt[steps] = NEARNESS * (nearnessAt[steps - 1] as number);

const chances = new Float64Array(ENTRIES);
const influences = new Float64Array(ENTRIES);
const order = new Int32Array(ENTRIES);
const members = new CellSet();

/** Lists the reached inner entries from the edge inwards, with the cat's own steps last. Returns how many. */
function listEntries(survey: Survey, cat: number, edge: CellSet): number {
  let count = 0;
  for (let index = 0; index < survey.rounds.length; index++) {
    const heading = index % HEADINGS;
    members.copy(survey.rounds.at(index)).intersect(survey.reached.at(heading));
    while (!members.isEmpty()) order[count++] = entryOf(members.pop(), heading);
  }
  for (let heading = 0; heading < HEADINGS; heading++) {
    const step = cat + shiftOf(heading);
    if (survey.live.has(step) && !edge.has(step)) order[count++] = entryOf(step, heading);
  }
  return count;
}

function spreadChances(count: number): void {
  for (let index = 0; index < count; index++) {
    const entry = order[index] as number;
    const heading = entry & HEADING_MASK;
    const left = chances[entry + (TO_LEFT[heading] as number)] as number;
    const ahead = chances[entry + (AHEAD[heading] as number)] as number;
    const right = chances[entry + (TO_RIGHT[heading] as number)] as number;
    chances[entry] = SURVIVAL * (left * ahead + ahead * right + left * right - 2 * left * ahead * right);
  }
}

function passOn(entry: number, influence: number, one: number, other: number): void {
  influences[entry] = (influences[entry] as number) + influence * (one + other - 2 * one * other);
}

/** `spreadChances` differentiated, backwards. Clearing each chance leaves the ones that its inputs saw. */
function gatherUrgency(count: number, urgency: Float64Array): void {
  for (let index = count - 1; index >= 0; index--) {
    const entry = order[index] as number;
    const heading = entry & HEADING_MASK;
    const bit = entry >> HEADING_BITS;
    const influence = influences[entry] as number;
    urgency[bit] = (urgency[bit] as number) + influence * (chances[entry] as number);
    chances[entry] = 0;
    const toLeft = entry + (TO_LEFT[heading] as number);
    const toAhead = entry + (AHEAD[heading] as number);
    const toRight = entry + (TO_RIGHT[heading] as number);
    const left = chances[toLeft] as number;
    const ahead = chances[toAhead] as number;
    const right = chances[toRight] as number;
    passOn(toLeft, SURVIVAL * influence, ahead, right);
    passOn(toAhead, SURVIVAL * influence, left, right);
    passOn(toRight, SURVIVAL * influence, left, ahead);
  }
}

/**
 * Orders both sides' moves. It pretends that each cell stays free with a fixed chance, and that an entry wins
 * when two of its three ways on do. A step's promise is its chance of winning; a cell's urgency is how much
 * of the steps' promise flows through it.
 */
export class Flow {
  /** By heading; 0 for a step that is not hopeful. */
  readonly promise = new Float64Array(HEADINGS);
  /** By bit; 0 for a cell that is not live. */
  readonly urgency = new Float64Array(SET_BITS);

  measure(survey: Survey, cat: number, edge: CellSet): void {
    const { promise, urgency } = this;
    chances.fill(0);
    influences.fill(0);
    urgency.fill(0);
    for (let heading = 0; heading < HEADINGS; heading++) {
      members.copy(survey.reached.at(heading)).intersect(edge);
      while (!members.isEmpty()) chances[entryOf(members.pop(), heading)] = 1;
    }
    const count = listEntries(survey, cat, edge);
    spreadChances(count);
    for (let heading = 0; heading < HEADINGS; heading++) {
      const entry = entryOf(cat + shiftOf(heading), heading);
      promise[heading] = chances[entry] as number;
      influences[entry] = 1;
    }
    gatherUrgency(count, urgency);
    for (members.copy(survey.live); !members.isEmpty(); ) {
      const bit = members.pop();
      let flow = urgency[bit] as number;
      if (edge.has(bit)) {
        for (let heading = 0; heading < HEADINGS; heading++)
          flow += influences[entryOf(bit, heading)] as number;
      }
      urgency[bit] = flow * (nearnessAt[distanceBetween(cat, bit)] as number);
    }
  }

  /** The member of `cells` with the highest urgency. */
  mostUrgent(cells: CellSet): number {
    let best = members.copy(cells).pop();
    while (!members.isEmpty()) {
      const bit = members.pop();
      if ((this.urgency[bit] as number) > (this.urgency[best] as number)) best = bit;
    }
    return best;
  }

  /** The heading with the highest promise among those whose bit is set in `headings`. */
  mostPromising(headings: number): number {
    let best = -1;
    for (let heading = 0; heading < HEADINGS; heading++) {
      if ((headings & (1 << heading)) === 0) continue;
      if (best < 0 || (this.promise[heading] as number) > (this.promise[best] as number)) best = heading;
    }
    return best;
  }
}
