import type { Level } from "../../engine/game.js";
import { pick, pickBest, type Random } from "../../engine/random.js";
import { present } from "../../engine/result.js";
import { type Field, freeAround, freeCells, routesFrom, routesOut } from "./field.js";
import { rankByUrgency, rankSteps, squeeze } from "./instinct.js";
import { type Budget, bestMove } from "./master.js";
import type { Side } from "./position.js";

/** Chooses a cell: the cat's step or the trapper's block. */
type Habit = (field: Field, random: Random) => number;
export type Style = Readonly<Record<Side, Habit>>;

/** In steps from the cat. */
const DABBLING_RANGE = 3;
/** Enough to see most traps and escapes, in a millisecond or two; not enough to plan an opening. */
const HARD_BUDGET: Budget = { nodes: 80, resistance: 0 };
const MASTER_BUDGET: Budget = { nodes: 200_000, resistance: 100_000 };

function sometimes(share: number, habit: Habit, otherwise: Habit): Habit {
  return (field, random) => (random() < share ? habit : otherwise)(field, random);
}

function exitsBeside(field: Field): number[] {
  return freeAround(field, field.cat).filter((step) => field.grid.edge.includes(step));
}

const wander: Habit = (field, random) => pick(freeAround(field, field.cat), random);

/** Into the snuggest corner, which is how cats get caught. */
const hide: Habit = (field, random) =>
  pickBest(freeAround(field, field.cat), (step) => -freeAround(field, step).length, random);

/** Either side: goes for an edge cell beside the cat, if there is one. */
function seeingDoors(otherwise: Habit): Habit {
  return (field, random) => {
    const exits = exitsBeside(field);
    return exits.length > 0 ? pick(exits, random) : otherwise(field, random);
  };
}

/** Along a random shortest way out. */
export const dash: Habit = (field, random) => {
  const { steps } = routesOut(field);
  return pickBest(freeAround(field, field.cat), (step) => -(steps[step] as number), random);
};

const slipAway: Habit = (field, random) => present(rankSteps(field, random)[0], "a step");

/** A beginner's mistake: right in front of the cat, which walks around it. */
const chase: Habit = (field, random) =>
  freeAround(field, field.cat).length > 0 ? dash(field, random) : pick(freeCells(field), random);

/** Somewhere near the cat, with no plan. */
const dabble: Habit = (field, random) => {
  const { steps } = routesFrom(field, [field.cat]);
  return pickBest(freeCells(field), (cell) => -Math.max(DABBLING_RANGE, steps[cell] as number), random);
};

/** One of the `choices` most urgent cells, until one block makes the fence safe. */
function fence(choices: number): Habit {
  return (field, random) =>
    squeeze(field, random) ?? pick(rankByUrgency(field, random).slice(0, choices), random);
}

function searching(budget: Budget): Style {
  return {
    cat: (field, random) => bestMove(field, "cat", budget, random).cell,
    trapper: (field, random) => bestMove(field, "trapper", budget, random).cell,
  };
}

/** The solver's first thought, unchecked. */
export const INSTINCT: Style = { cat: slipAway, trapper: seeingDoors(fence(1)) };

/** The shares were tuned in the arena. */
export const STYLES: Readonly<Record<Exclude<Level, "classic">, Style>> = {
  easy: {
    cat: seeingDoors(sometimes(0.22, dash, sometimes(0.85, hide, wander))),
    trapper: sometimes(0.2, chase, dabble),
  },
  medium: {
    cat: seeingDoors(sometimes(0.85, dash, wander)),
    trapper: seeingDoors(sometimes(0.8, fence(4), chase)),
  },
  hard: searching(HARD_BUDGET),
  master: searching(MASTER_BUDGET),
};
