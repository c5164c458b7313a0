import { fourInARow as game } from "../../src/games/four-in-a-row/index.js";
import { moveInto, otherSide, type Side } from "../../src/games/four-in-a-row/rules.js";
import { type Position, present } from "../../src/kit/index.js";

export interface Scored {
  /** The columns played, from 1 to 7. */
  readonly columns: string;
  readonly position: Position<Side>;
  readonly winner: Side | null;
}

export function positionAfter(columns: string): Position<Side> {
  return [...columns].reduce(
    (position, digit) =>
      game.play(position, present(moveInto(position, Number(digit) - 1), `room in ${columns}`)),
    game.setup(),
  );
}

/** Pascal Pons' test sets: on each line the columns played, and a score that is positive if the mover wins. */
export function readScored(text: string): Scored[] {
  return text
    .trim()
    .split("\n")
    .map((line) => {
      const [columns = "", score] = line.split(" ");
      const position = positionAfter(columns);
      const decisive = Number(score) > 0 ? position.turn : otherSide(position.turn);
      return { columns, position, winner: Number(score) === 0 ? null : decisive };
    });
}
