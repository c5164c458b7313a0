import { defineGame } from "../../kit/define.js";
import { bot } from "./bot.js";
import { rules, type TicTacToeFault, type TicTacToeOptions, type TicTacToePosition } from "./rules.js";
import { view } from "./view.js";

export const ticTacToe = defineGame<TicTacToePosition, TicTacToeOptions, TicTacToeFault>({
  id: "tic-tac-toe",
  ...rules,
  bot,
  ...view,
  words: new URL("./words/", import.meta.url),
});
