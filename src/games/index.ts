import { atrapados } from "./atrapados/index.js";
import { catAndMice } from "./cat-and-mice/index.js";
import { checkers } from "./checkers/index.js";
import { chess } from "./chess/index.js";
import { fourInARow } from "./four-in-a-row/index.js";
import { morris } from "./morris/index.js";
import { reversi } from "./reversi/index.js";
import { ticTacToe } from "./tic-tac-toe/index.js";
import { trapTheCat } from "./trap-the-cat/index.js";

/** The list of games, by id, in the order that menus show them. */
export const games = {
  "tic-tac-toe": ticTacToe,
  "trap-the-cat": trapTheCat,
  morris,
  atrapados,
  "cat-and-mice": catAndMice,
  "four-in-a-row": fourInARow,
  reversi,
  checkers,
  chess,
} as const;

export type GameId = keyof typeof games;
