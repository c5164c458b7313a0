import type { MorrisWords } from "../../games/morris/view.js";
import { english } from "../grammar.js";
import { ticTacToe } from "./tic-tac-toe.js";

const howToPlay = "Tap a point to place each of your three pieces, then slide them. Three in a line wins.";

export const morris: MorrisWords = {
  name: "Three men's morris",
  command: "morris",
  summary: "Place three pieces, then slide them into a line",
  rules:
    "X starts. Take turns to place your three pieces on empty points.\n" +
    "Then, each turn, slide one piece along a line to the next point, which must be empty.\n" +
    "Three in a row, column or diagonal win, while placing too. The same position three times is a draw.",
  typing: "Type a point such as `b2` to place a piece, and two points such as `a1-b2` to slide one.",
  sides: { x: { ...ticTacToe.sides.x, howToPlay }, o: { ...ticTacToe.sides.o, howToPlay } },
  endings: { "three-in-a-row": "Three in a line." },
  faults: {
    "centre-banned": () =>
      "In this match the first move cannot be the centre. Place your piece on any other point.",
    "still-placing": () =>
      "Pieces slide only once all three are down. Name one empty point to place the next.",
    "not-your-piece": ({ cell, pieces }) => `You have no piece on ${cell}. Slide from ${english.or(pieces)}.`,
    "no-destination": ({ cell, moves }) =>
      `Your piece is already on ${cell}, and a slide needs somewhere to go. Play ${english.or(moves)}.`,
    "out-of-reach": ({ cell, moves }) =>
      `All your pieces are down, and none is one step along a line from ${cell}. Play ${english.or(moves)}.`,
    "off-the-lines": ({ from, to, moves }) =>
      `${to} is not the next point along a line from ${from}. Play ${english.or(moves)}.`,
    "one-step": ({ moves }) => `A piece slides only one step a turn. Play ${english.or(moves)}.`,
    "wrong-shape": () => "That board has the wrong shape. Give three rows of three points.",
    "piece-counts": () =>
      "Those pieces cannot come from a game. Give three of each or, while placing, as many X as O on X's turn and one X more on O's.",
    "two-winners": ticTacToe.faults["two-winners"],
    "played-past-win": ticTacToe.faults["played-past-win"],
    "centre-ban-value": () => "The centre ban is either on or off. Choose True or False.",
  },
  options: {
    "centre-ban": {
      name: "centre-ban",
      description: "Forbid the centre as the first move, for an even game",
    },
  },
  board: ticTacToe.board,
  lines: "Lines join the points along the rows, the columns and both diagonals through b2.",
  inHand: ({ x, o }) => `Pieces to place: X ${x}, O ${o}.`,
  centreBanned: "The first move cannot be the centre.",
  slidePrompt: "Slide a piece: each button shows from and to.",
};
