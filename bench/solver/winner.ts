import { fieldOf } from "../../src/games/trap-the-cat/field.js";
import type { Side, TrapPosition } from "../../src/games/trap-the-cat/position.js";
import { Prover } from "../../src/games/trap-the-cat/solver/prover.js";

/** The solver's verdict alone, with no budget and no time spent on choosing a move. */
export function winnerOf({ rows, turn }: TrapPosition): Side | undefined {
  const field = fieldOf(rows);
  return new Prover(field, Number.POSITIVE_INFINITY).winner(field, turn);
}
