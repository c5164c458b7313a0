import { checkers as game } from "../../../src/games/checkers/index.js";

export { game };

/** `textOf({ x: "b6", O: "c5 e3" }, "black")` */
export function textOf(pieces, turn = "black") {
  const rows = Array.from({ length: 8 }, () => Array(8).fill("."));
  for (const [symbol, cells] of Object.entries(pieces)) {
    for (const [letter, row] of cells.split(" ")) rows[8 - row]["abcdefgh".indexOf(letter)] = symbol;
  }
  return `${rows.map((row) => row.join("")).join("/")} ${turn}`;
}

export function placed(pieces, turn?) {
  const result = game.parsePosition(textOf(pieces, turn));
  if (!result.ok) throw new Error(result.reason);
  return result.value;
}

export const after = (position, moves) => moves.split(" ").reduce(game.play, position);

/** The same position, this many moves of both sides after the last capture or move of a man. */
export function idleFor(position, moves) {
  const earlier = Array.from({ length: moves }, (_, index) => index);
  return { ...position, history: { plies: moves, seen: [...earlier, ...position.history.seen] } };
}
