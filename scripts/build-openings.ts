// Builds Four in a Row's opening book: see docs/four-in-a-row.md. It keeps the entries that the book has,
// so it can be stopped and run again. Empty the text in openings.ts to start afresh.
import { renameSync, writeFileSync } from "node:fs";
import {
  type Board,
  dropped,
  EMPTY_BOARD,
  openColumns,
  winningColumn,
} from "../src/games/four-in-a-row/solver/board.js";
import { Book, keyOf } from "../src/games/four-in-a-row/solver/book.js";
import { OPENINGS } from "../src/games/four-in-a-row/solver/openings.js";
import { searchProof } from "../src/games/four-in-a-row/solver/proof.js";
import { Prover } from "../src/games/four-in-a-row/solver/prover.js";
import { Table } from "../src/games/four-in-a-row/solver/table.js";

const FILE = "src/games/four-in-a-row/solver/openings.ts";
/** A position on master's lines gets an entry if its proof takes more nodes than this. */
const BOOK_ABOVE = 100_000;
/** With up to this many pieces it gets one untried, as so few are cheap to prove. */
const BOOK_UP_TO = 4;
/** A line is followed no further once its proof takes at most this many. */
const FOLLOW_ABOVE = 2000;
const SAVE_EVERY_MS = 20_000;

const book = new Book(OPENINGS);
/** One table of 256 MB for all positions, so that each proof builds on those before it. */
const prover = new Prover(new Table(24));
let savedAt = Date.now();

function save(): void {
  writeFileSync(
    `${FILE}.part`,
    `// Written by scripts/build-openings.ts. The format is in book.ts.\nexport const OPENINGS = \`\n${book}\n\`;\n`,
  );
  renameSync(`${FILE}.part`, FILE);
  savedAt = Date.now();
}

function report(what: string): void {
  const seconds = Math.round(process.cpuUsage().user / 1e6);
  console.log(`${what}; ${book.size} entries, ${seconds} s of CPU so far`);
  save();
}

/** The column that is first proven to win, as all get ever larger budgets, the central ones most. */
function cheapestWin(board: Board): number {
  const open = new Map(openColumns(board).map((column) => [keyOf(dropped(board, column)), column]));
  for (let budget = 1000; open.size > 0; budget *= 2) {
    for (const [rank, [key, column]] of [...open].entries()) {
      const next = dropped(board, column);
      const otherHolds =
        book.get(next)?.result === "loss" ? false : prover.succeeds(next, false, budget / (rank + 1));
      if (otherHolds === false) return column;
      if (otherHolds) open.delete(key);
    }
  }
  throw new Error(`No column wins in position ${keyOf(board)}.`);
}

function addEntry(board: Board): void {
  if (book.get(board)) return;
  book.set(board, { result: "win", column: winningColumn(board) ?? cheapestWin(board) });
  if (Date.now() - savedAt > SAVE_EVERY_MS) save();
}

function childrenOf(board: Board): Board[] {
  return openColumns(board).map((column) => dropped(board, column));
}

/** The positions that master can meet at its next turn, but for those after a win too plain to follow. */
function followMaster(boards: readonly Board[]): Board[] {
  // All entries come first, since one also changes what master plays in its mirror image.
  const attempts = boards.map((board) => {
    const attempt =
      board.pieces <= BOOK_UP_TO || book.get(board) ? undefined : searchProof(board, BOOK_ABOVE);
    if (!attempt?.proof) addEntry(board);
    return { board, attempt };
  });
  return attempts.flatMap(({ board, attempt }) => {
    const entry = book.get(board);
    const proof = entry ?? attempt?.proof;
    if (proof?.result !== "win") throw new Error(`Master has let the win go by position ${keyOf(board)}.`);
    const next = dropped(board, proof.column);
    if (entry) book.set(next, { result: "loss" });
    return entry || (attempt && attempt.nodes > FOLLOW_ABOVE) ? childrenOf(next) : [];
  });
}

// Mirror images are followed apart, since the search breaks ties to the left and may play them differently.
for (let boards = [EMPTY_BOARD]; boards.length > 0; ) {
  const next = [...new Map(followMaster(boards).map((board) => [JSON.stringify(board), board])).values()];
  report(`Master's lines at ${boards[0]?.pieces} pieces: ${boards.length} positions`);
  boards = next;
}
