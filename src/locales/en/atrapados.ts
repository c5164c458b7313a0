import type { AtrapadosWords } from "../../games/atrapados/view.js";
import { english } from "../grammar.js";
import { ticTacToe } from "./tic-tac-toe.js";

const howToPlay =
  "Tap where a piece should slide to, or type `/move c2`. Leave your opponent without a move.";

export const atrapados: AtrapadosWords = {
  name: "Atrapados",
  command: "atrapados",
  summary: "Slide along the rows until your opponent has no move (Northcott's game)",
  rules:
    "Each row holds one X and one O. X starts.\n" +
    "Slide one of your pieces any distance along its row, forwards or back, never onto or over the other.\n" +
    "Whoever has no move loses. The same position three times is a draw.",
  typing: "Type the cell that your piece slides to, such as `c2`, or its row and column (`2 3`).",
  sides: { x: { ...ticTacToe.sides.x, howToPlay }, o: { ...ticTacToe.sides.o, howToPlay } },
  endings: { "no-move": "Trapped, with no move left in any row." },
  faults: {
    "passes-piece": ({ blocker }) =>
      `You cannot pass the piece on ${blocker}. Choose a cell on your own side of it, or another row.`,
    "onto-piece": ({ cell }) =>
      `Your opponent's piece is on ${cell}, and nothing is captured in this game. Choose an empty cell on your side of it.`,
    "no-destination": ({ cell }) =>
      `Your piece is already on ${cell}. Name the cell that it should slide to.`,
    "past-row-end": ({ lastCell }) => `That row ends at ${lastCell}. Choose a cell inside it.`,
    "leaves-row": () => "A piece never leaves its row. Choose a cell in the same row.",
    "one-slide": () => "A move is a single slide. Name only the cell where it ends.",
    "not-your-piece": ({ cell, pieces }) => `You have no piece on ${cell}. Slide from ${english.or(pieces)}.`,
    "gaps-format": () => "Those gaps are not whole numbers. Give one number for each row, such as `3 4 5`.",
    "gap-size": ({ max }) =>
      `A gap must be from 1 to ${max} cells. Put spaces between the numbers, as in \`3 4 5\`.`,
    "row-count": ({ max }) => `That is not a possible number of rows. Give from 1 to ${max}.`,
    "row-width": ({ row, min, max }) =>
      `Row ${row} has the wrong length. Give it from ${min} to ${max} cells.`,
    "row-pieces": ({ row }) => `Row ${row} has the wrong pieces. Give it one X and one O, as in \`x...o\`.`,
    "row-order": ({ row }) => `The pieces in row ${row} have passed each other. Put X to the left of O.`,
  },
  options: {
    gaps: {
      name: "gaps",
      description: "Empty cells between the pieces in each row: 1–6 numbers from 1 to 8 (default: 3 4 5)",
    },
  },
  row: ({ first, last, x, o }) => `Row ${first} to ${last}: X on ${x}, O on ${o}.`,
  gaps: (gaps) => `${english.plural(gaps.length, "Gap", "Gaps")}: ${english.and(gaps.map(english.number))}.`,
  advance: (cells) => `${cells} forward`,
  retreat: (cells) => `${cells} back`,
  choosePiece: "Choose the piece to slide.",
  chooseDestination: (piece) => `Choose where the piece on ${piece} goes.`,
  back: "Back",
};
