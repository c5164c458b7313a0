/** Take one or two stones; the last one wins. Its moves name no cell, and its symbol is a capital. */
export const COUNTDOWN = {
  id: "countdown",
  sides: ["x", "o"],
  start: "KKKK x",
  moves: ({ rows }) => (rows[0].includes("KK") ? ["take-1", "take-2"] : ["take-1"]),
  play: ({ rows, turn }, move) => ({
    rows: [move === "take-1" ? rows[0].replace("K", ".") : rows[0].replace("KK", "..")],
    turn: turn === "x" ? "o" : "x",
  }),
  outcome: ({ rows, turn }) =>
    rows[0].includes("K") ? undefined : { winner: turn === "x" ? "o" : "x", reason: "last" },
  words: { en: { name: "Countdown", summary: "Take the last stone", rules: "Take one or two." } },
};
