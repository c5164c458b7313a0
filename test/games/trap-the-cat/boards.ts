import { trapTheCat as rules } from "../../../src/games/trap-the-cat/index.js";

/** From a drawing with one row a line; spaces mean nothing. */
export function board(drawing, turn = "trapper") {
  const rows = drawing.trim().replaceAll(" ", "").split("\n");
  const parsed = rules.parsePosition(`${rows.join("/")} ${turn}`);
  if (!parsed.ok) throw new Error(`The drawing was refused: ${parsed.reason}.`);
  return parsed.value;
}

export const EMPTY_BOARD = rules.setup({ blocks: 0 });

export function after(position, moves) {
  return moves.split(" ").reduce((current, move) => rules.play(current, move), position);
}

export function blocksOn(position) {
  return position.rows.join("").split("#").length - 1;
}

/** `choosers` maps each side to a function from position to move. */
export function playOut(opening, choosers) {
  let position = opening;
  while (!rules.outcome(position)) position = rules.play(position, choosers[position.turn](position));
  return { winner: rules.outcome(position).winner, blocks: blocksOn(position) - blocksOn(opening) };
}

export function trapsWith(position, block, blocks) {
  const next = rules.play(position, block);
  return rules.moves(next).every((step) => trapsIn(rules.play(next, step), blocks - 1));
}

/** By trying everything: whether so many blocks are sure to trap the cat. */
export function trapsIn(position, blocks) {
  return blocks > 0 && rules.moves(position).some((block) => trapsWith(position, block, blocks));
}

/** The cat is walled in, with seven cells to itself. */
export const PEN = `
  . . . . . . .
   . # # # . . .
  . # . . # . .
   # . c . # . .
  . # . . # . .
   . # # # . . .
  . . . . . . .`;
