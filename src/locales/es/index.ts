import type { Catalogue } from "../index.js";
import type { GamesWords } from "../sections.js";
import { atrapados } from "./atrapados.js";
import { board, buttons, challenge, levels, notes } from "./board.js";
import { catAndMice } from "./cat-and-mice.js";
import { commands, help } from "./commands.js";
import { morris } from "./morris.js";
import { daily, leaderboard, settings, stats } from "./records.js";
import { faults, refusals } from "./refusals.js";
import { hint, review } from "./review.js";
import { ticTacToe } from "./tic-tac-toe.js";
import { trapTheCat } from "./trap-the-cat.js";

const games: GamesWords = {
  "tic-tac-toe": ticTacToe,
  "trap-the-cat": trapTheCat,
  morris,
  atrapados,
  "cat-and-mice": catAndMice,
};

export const es: Catalogue = {
  board,
  buttons,
  challenge,
  commands,
  daily,
  faults,
  games,
  help,
  hint,
  leaderboard,
  levels,
  notes,
  refusals,
  review,
  settings,
  stats,
};
