import { type Bot, type Guess, LEVELS, type Level, type Move, type Solution } from "../../engine/game.js";
import { type Random, seededRandom } from "../../engine/random.js";
import { classicMove } from "./classic.js";
import { afterBlock, fieldOf, moveAt } from "./field.js";
import { INSTINCT, STYLES, type Style } from "./levels.js";
import { bestMove } from "./master.js";
import { padFor } from "./pad.js";
import type { Side, TrapPosition } from "./position.js";
import { totalPromise } from "./solver/outlook.js";

const SOLVE_NODES = 200_000;
/** A review solves every position of a match, so `solve` spends less than `master` on a lost cause. */
const SOLVE_RESISTANCE = 10_000;
/** The cat's total promise, on its move, at which it wins about half of the positions. */
const EVEN_PROMISE = 0.03;

function moveIn(style: Style, { rows, turn }: TrapPosition, random: Random): Move {
  const field = fieldOf(rows);
  return moveAt(field, style[turn](field, random));
}

function choose(position: TrapPosition, level: Level, random: Random): Move {
  return level === "classic" ? classicMove(position, random) : moveIn(STYLES[level], position, random);
}

function solve({ rows, turn }: TrapPosition, maxNodes: number): Solution<Side> {
  const field = fieldOf(rows);
  const budget = { nodes: maxNodes, resistance: SOLVE_RESISTANCE };
  const atHand = turn === "trapper" ? padFor(field) : [];
  const { cell, winner, nodes } = bestMove(field, turn, budget, seededRandom(0), atHand);
  return winner ? { solved: true, winner, move: moveAt(field, cell), nodes } : { solved: false, nodes };
}

function guess({ rows, turn }: TrapPosition): Guess {
  const field = fieldOf(rows);
  const cell = INSTINCT[turn](field, seededRandom(0));
  const promise = totalPromise(turn === "cat" ? field : afterBlock(field, cell));
  const forTheCat = (promise - EVEN_PROMISE) / (promise + EVEN_PROMISE);
  return { move: moveAt(field, cell), advantage: turn === "cat" ? forTheCat : -forTheCat };
}

export const bot: Bot<TrapPosition> = {
  levels: [...LEVELS, "classic"],
  solveNodes: SOLVE_NODES,
  choose,
  quickMove: (position, random) => moveIn(INSTINCT, position, random),
  solve,
  guess,
};
