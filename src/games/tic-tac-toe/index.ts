import type { PlayableGame } from "../../kit/view.js";
import { bot } from "./bot.js";
import { rules, type TicTacToeFault, type TicTacToeOptions, type TicTacToePosition } from "./rules.js";
import { type TicTacToeWords, view } from "./view.js";

export const ticTacToe: PlayableGame<TicTacToePosition, TicTacToeOptions, TicTacToeFault, TicTacToeWords> = {
  id: "tic-tac-toe",
  ...rules,
  bot,
  view,
};
