import { inLine } from "../../bench/kit-games.js";
import { cellNamed, namesHolding, withSymbol } from "../../src/kit/index.js";
import { COUNTDOWN } from "./countdown.js";

const plain = inLine(3, 3, 3);

/** Three in a line, where whoever takes the middle of the top or bottom row moves again. */
export const AGAIN = {
  ...COUNTDOWN,
  start: ".../.../... x",
  moves: ({ rows }) => namesHolding(rows, "."),
  play: ({ rows, turn }, move) => ({
    rows: withSymbol(rows, cellNamed(move), turn),
    turn: ["b1", "b3"].includes(move) === (turn === "x") ? "x" : "o",
  }),
  outcome({ rows }) {
    const ends = ["x", "o"].map((turn) => plain.outcome({ rows, turn }));
    return ends.find((end) => end?.winner) ?? ends[0];
  },
};
