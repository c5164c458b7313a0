import { expect, it } from "vitest";
import { winnerOf } from "../../../bench/solver/winner.js";
import { seededRandom } from "../../../src/engine/random.js";
import { bot } from "../../../src/games/trap-the-cat/bot.js";
import { dailyBoard, FIRST_DAY } from "../../../src/games/trap-the-cat/daily.js";
import { fieldOf, moveAt } from "../../../src/games/trap-the-cat/field.js";
import { trapTheCat as rules } from "../../../src/games/trap-the-cat/index.js";
import { padFor } from "../../../src/games/trap-the-cat/pad.js";
import { cellsOfPad, padsOn } from "../../../src/games/trap-the-cat/pad-shape.js";
import { SIZES } from "../../../src/games/trap-the-cat/setup.js";

function padOf({ rows }) {
  const field = fieldOf(rows);
  return padFor(field).map((cell) => moveAt(field, cell));
}

it.each(SIZES)("is a square that holds the cat and stays on a board of size %i", (size) => {
  const squares = padsOn(size).map((pad) => cellsOfPad(pad, size).join());
  const random = seededRandom(size);
  for (let position = rules.setup({ size }, 1); !rules.outcome(position); ) {
    const field = fieldOf(position.rows);
    expect(squares).toContain(padFor(field).join());
    expect(padFor(field)).toContain(field.cat);
    position = rules.play(position, bot.choose(position, "medium", random));
  }
});

it("leaves the cat's middle for the side where it threatens to get out", () => {
  const rows = rules.setup({ blocks: 0 }).rows.map((text) => `#####${text.slice(5)}`);
  expect(padOf({ rows }).filter((name) => name.endsWith("6"))).toEqual(["f6", "g6", "h6", "i6", "j6"]);
});

it.each([0, 1, 2])("holds every hint on daily %i, unless all of its buttons lose", (offset) => {
  let position = dailyBoard(FIRST_DAY + offset);
  while (!rules.outcome(position)) {
    const { move } = bot.solve(position, bot.solveNodes);
    if (position.turn === "trapper" && !padOf(position).includes(move)) {
      const buttons = padOf(position).filter((cell) => rules.moves(position).includes(cell));
      expect(buttons.map((cell) => winnerOf(rules.play(position, cell)))).not.toContain("trapper");
    }
    position = rules.play(position, move);
  }
  expect(rules.outcome(position).winner).toBe("trapper");
});
