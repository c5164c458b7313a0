import { describe, expect, it } from "vitest";
import { positionAfter, readScored } from "../../../bench/four-in-a-row/positions.js";
import { fourInARow as game } from "../../../src/games/four-in-a-row/index.js";
import {
  boardOf,
  dropped,
  EMPTY_BOARD,
  isLost,
  openColumns,
  winningColumn,
} from "../../../src/games/four-in-a-row/solver/board.js";
import { Book } from "../../../src/games/four-in-a-row/solver/book.js";
import { searchProof } from "../../../src/games/four-in-a-row/solver/proof.js";
import { chooseMove, pick, seededRandom, solve } from "../../../src/kit/index.js";
import { hasSharedData, readSharedData } from "../../support/shared-data.js";

/** Plain minimax, with none of the solver's rules: 1, 0 or -1 for the side to move. */
function valueByMinimax(board, known = new Map()) {
  if (isLost(board)) return -1;
  if (board.pieces === 42) return 0;
  if (winningColumn(board) !== undefined) return 1;
  const key = (board.ownLeft + board.takenLeft) * 2 ** 21 + board.ownRight + board.takenRight;
  if (known.has(key)) return known.get(key);
  let best = -1;
  for (const column of openColumns(board)) {
    if (best < 1) best = Math.max(best, 0 - valueByMinimax(dropped(board, column), known));
  }
  known.set(key, best);
  return best;
}

/** Random play in which nobody is ever left a win at once. */
function quietBoard(pieces, random) {
  let board = EMPTY_BOARD;
  while (board.pieces < pieces) {
    const quiet = openColumns(board)
      .map((column) => dropped(board, column))
      .filter((next) => winningColumn(next) === undefined);
    board = quiet.length > 0 ? pick(quiet, random) : EMPTY_BOARD;
  }
  return board;
}

it("agrees with plain minimax on endings, and its column keeps the result", () => {
  const random = seededRandom(1);
  const seen = { win: 0, draw: 0, loss: 0 };
  for (let trial = 0; trial < 600; trial++) {
    const board = quietBoard(26 + (trial % 16), random);
    const { result, column } = searchProof(board, Infinity).proof;
    const value = valueByMinimax(board);
    expect(result).toBe(["loss", "draw", "win"][value + 1]);
    if (result !== "loss") expect(0 - valueByMinimax(dropped(board, column))).toBe(value);
    seen[result]++;
  }
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(50);
});

it("gives the same answer whatever it solved before, also once the table's eras wrap", () => {
  const board = quietBoard(16, seededRandom(3));
  const first = searchProof(board, Infinity);
  expect(first.nodes).toBeGreaterThan(100);
  for (let again = 0; again < 70; again++) expect(searchProof(board, Infinity)).toEqual(first);
});

it.each([0, 1, 500])("says that it has no proof within %i nodes", (maxNodes) => {
  expect(solve(game, positionAfter("1177262"), { maxNodes })).toEqual({ solved: false, nodes: maxNodes });
});

describe.skipIf(!hasSharedData)("Pascal Pons' positions", () => {
  it.each([
    ["L3_R1", 500],
    ["L2_R1", 500],
    ["L2_R2", 200],
    ["L1_R1", 200],
    ["L1_R2", 20],
  ])("has the proofs of %s", (name, count) => {
    const set = readScored(readSharedData(`pons/Test_${name}`)).slice(0, count);
    const winners = set.map(({ position }) => solve(game, position, { maxNodes: 5e6 }).winner);
    expect(winners).toEqual(set.map(({ winner }) => winner));
  });
});

describe("the book", () => {
  it("mirrors an entry's column, and survives being written out", () => {
    const book = new Book("");
    book.set(boardOf(positionAfter("12")), { result: "draw", column: 1 });
    const read = new Book(`${book}`);
    expect(read.get(boardOf(positionAfter("12")))).toEqual({ result: "draw", column: 1 });
    expect(read.get(boardOf(positionAfter("76")))).toEqual({ result: "draw", column: 5 });
    expect(read.get(boardOf(positionAfter("21")))).toBeUndefined();
  });

  it("opens in the centre, with no search", () => {
    expect(solve(game, game.setup(), { maxNodes: 0 })).toEqual({
      solved: true,
      winner: "x",
      move: "d6",
      nodes: 0,
    });
  });

  it("leaves master as X a proven win at every turn", () => {
    for (let seed = 0; seed < 12; seed++) {
      let position = game.setup();
      while (!game.outcome(position)) {
        const isMaster = position.turn === "x";
        if (isMaster) expect(solve(game, position, { maxNodes: 100_000 }).winner).toBe("x");
        const level = isMaster ? "master" : "medium";
        position = game.play(
          position,
          chooseMove(game, position, { level, seed: seed * 50 + boardOf(position).pieces }),
        );
      }
      expect(game.outcome(position).winner).toBe("x");
    }
  });
});

it.each(["easy", "medium", "hard", "master"])("%s takes a win in one", (level) => {
  for (let seed = 0; seed < 10; seed++)
    expect(chooseMove(game, positionAfter("171717"), { level, seed })).toBe("a3");
});

it("hints the short win, and in a lost position the block that puts it off", () => {
  expect(["c6", "f6"]).toContain(solve(game, positionAfter("4455")).move);
  expect(solve(game, positionAfter("41414"))).toMatchObject({ winner: "x", move: "d3" });
});
