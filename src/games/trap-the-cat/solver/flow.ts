import { CellSet, SET_BITS } from "./cell-set.js";
import { distancesFrom, HEADINGS, leftOf, rightOf, shiftOf } from "./layout.js";
import type { Lane, Survey } from "./survey.js";

/** Both were tuned for the fewest nodes. They order moves, and cannot change who wins. */
const SURVIVAL = 0.7;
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

/** All zero between measurements. */
const chances = new Float64Array(ENTRIES);
const influences = new Float64Array(ENTRIES);
const order = new Int32Array(ENTRIES);
const bits = new Int32Array(SET_BITS);
const members = new CellSet();

/** Lists the reached inner entries from the edge inwards, with the cat's own steps last. Returns how many. */
function listEntries(survey: Survey, cat: number, edge: CellSet): number {
  let count = 0;
  for (let index = 0; index < survey.batches.length; index++) {
    const heading = survey.batchHeadings[index] as number;
    members.copy(survey.batches.at(index)).intersect((survey.lanes[heading] as Lane).reached);
    for (const end = members.writeTo(order, count); count < end; count++) {
      order[count] = entryOf(order[count] as number, heading);
    }
  }
  for (let heading = 0; heading < HEADINGS; heading++) {
    const step = cat + shiftOf(heading);
    if (survey.live.has(step) && !edge.has(step)) order[count++] = entryOf(step, heading);
  }
  return count;
}

/** The first `count` of `bits` are edge cells, which win from any heading. */
function openExits(count: number): void {
  for (let index = 0; index < count; index++) {
    const first = entryOf(bits[index] as number, 0);
    for (let entry = first; entry < first + HEADINGS; entry++) chances[entry] = 1;
  }
}

function closeExits(count: number, urgency: Float64Array): void {
  for (let index = 0; index < count; index++) {
    const bit = bits[index] as number;
    let flow = 0;
    for (let entry = entryOf(bit, 0); entry < entryOf(bit, HEADINGS); entry++) {
      flow += influences[entry] as number;
      chances[entry] = 0;
    }
    urgency[bit] = flow;
  }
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
    influences.fill(0);
    urgency.fill(0);
    const exits = members.copy(survey.live).intersect(edge).writeTo(bits, 0);
    openExits(exits);
    const count = listEntries(survey, cat, edge);
    spreadChances(count);
    for (const { heading, shift } of survey.lanes) {
      const entry = entryOf(cat + shift, heading);
      promise[heading] = chances[entry] as number;
      influences[entry] = 1;
    }
    gatherUrgency(count, urgency);
    closeExits(exits, urgency);
    const distances = distancesFrom(cat);
    for (let index = survey.live.writeTo(bits, 0) - 1; index >= 0; index--) {
      const bit = bits[index] as number;
      urgency[bit] = (urgency[bit] as number) * (nearnessAt[distances[bit] as number] as number);
    }
  }

  /** The member of `cells` with the highest urgency. */
  mostUrgent(cells: CellSet): number {
    const count = cells.writeTo(bits, 0);
    let best = bits[0] as number;
    for (let index = 1; index < count; index++) {
      const bit = bits[index] as number;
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
