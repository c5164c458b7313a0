import { cellName, cellNamed, cellsHolding, defineGame, EMPTY, symbolAt, withSymbol } from "gato-bot/kit";

const other = (side) => (side === "x" ? "o" : "x");

// A pawn steps ahead to an empty cell, or captures one step diagonally ahead.
function moves({ rows, turn }) {
  return cellsHolding(rows, turn).flatMap((from) =>
    [-1, 0, 1]
      .map((aside) => ({ row: from.row + (turn === "x" ? -1 : 1), column: from.column + aside }))
      .filter((to) => symbolAt(rows, to) === (to.column === from.column ? EMPTY : other(turn)))
      .map((to) => `${cellName(from)}-${cellName(to)}`),
  );
}

function play({ rows, turn }, move) {
  const [from, to] = move.split("-").map(cellNamed);
  return { rows: withSymbol(withSymbol(rows, from, EMPTY), to, turn), turn: other(turn) };
}

function outcome(position) {
  const { rows, turn } = position;
  if (rows[0].includes("x")) return { winner: "x", reason: "crossed" };
  if (rows.at(-1).includes("o")) return { winner: "o", reason: "crossed" };
  if (moves(position).length === 0) return { winner: other(turn), reason: "stuck" };
}

export default defineGame({
  id: "hexapawn",
  sides: ["x", "o"],
  start: "ooo/.../xxx x",
  moves,
  play,
  outcome,
  hasDraws: false,
  words: {
    en: {
      name: "Hexapawn",
      summary: "Race three pawns to the far row",
      rules:
        "A pawn steps ahead to an empty cell, or captures one step diagonally ahead.\n" +
        "Reach the far row, or leave your opponent without a move.",
      "ending-crossed": "A pawn reached the far row.",
      "ending-stuck": "The other side has no move left.",
    },
  },
});
