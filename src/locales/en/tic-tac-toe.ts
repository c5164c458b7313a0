import type { TicTacToeWords } from "../../games/tic-tac-toe/view.js";
import { english } from "../grammar.js";

const howToPlay = "Tap a cell, or type `/move b2`. Three in a line wins.";
const cellsOrNone = (cells: readonly string[]): string => (cells.length > 0 ? english.and(cells) : "none");

export const ticTacToe: TicTacToeWords = {
  name: "Tic-tac-toe",
  command: "tic-tac-toe",
  summary: "Get three in a line before your opponent does",
  rules:
    "X starts. Take turns to mark a free cell.\n" +
    "Three of your marks in a row, column or diagonal win. A full board without that is a draw.",
  typing: "Type a cell such as `b2`, its row and column (`2 2`), or a digit from 1 to 9 in reading order.",
  sides: {
    x: { name: "X", toMove: "X to move", wins: "X wins", howToPlay },
    o: { name: "O", toMove: "O to move", wins: "O wins", howToPlay },
  },
  endings: {
    "three-in-a-row": "Three in a line.",
    "full-board": "The board is full.",
  },
  faults: {
    "wrong-shape": () => "That board has the wrong shape. Give three rows of three cells.",
    "piece-counts": () =>
      "Those marks cannot come from a game. X starts, so give as many X as O on X's turn, and one X more on O's.",
    "two-winners": () => "Both sides have three in a line there. Give a position that is still being played.",
    "played-past-win": () => "Someone moved after a win there. Give a position that is still being played.",
  },
  options: {},
  board: ({ x, o, free }) => `X: ${cellsOrNone(x)}. O: ${cellsOrNone(o)}. Free: ${cellsOrNone(free)}.`,
};
