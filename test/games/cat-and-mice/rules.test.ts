import { describe, expect, test } from "vitest";
import { cellName } from "../../../src/engine/cells.js";
import { CROSS } from "../../../src/games/cat-and-mice/board.js";
import { capturesOf } from "../../../src/games/cat-and-mice/rules.js";
import {
  evenBeside,
  evenBetween,
  evenBitOf,
  oddBeside,
  oddBetween,
  oddBitOf,
} from "../../../src/games/cat-and-mice/search/bits.js";
import { Field } from "../../../src/games/cat-and-mice/search/field.js";
import { countBits, movesOn } from "../../../src/kit/index.js";
import { after, FEAST, game, NET, placed, read, unfinished } from "./support.js";

const neighbours = (name) =>
  CROSS.named
    .get(name)
    .rays.map(({ next }) => next.name)
    .sort()
    .join(" ");

describe("the board", () => {
  test("has 33 points, 52 straight lines and 20 diagonal ones", () => {
    const diagonal = CROSS.lines.filter(
      ([one, other]) => one.row !== other.row && one.column !== other.column,
    );
    expect([new Set(CROSS.points.map(cellName)).size, CROSS.lines.length, diagonal.length]).toEqual([
      33, 72, 20,
    ]);
  });

  test("has diagonals only where row and column add up to an even number", () => {
    expect(neighbours("c2")).toBe("c1 c3 d2");
    expect(neighbours("b4")).toBe("a3 a4 a5 b3 b5 c3 c4 c5");
    expect(neighbours("c3")).toBe("b3 b4 c2 c4 d2 d3 d4");
  });

  test("stays in one piece without any one point, so the mice always have a move", () => {
    for (const cat of CROSS.points) {
      const reached = new Set([cat.rays[0].next]);
      for (const point of reached) for (const { next } of point.rays) if (next !== cat) reached.add(next);
      expect(reached.size).toBe(32);
    }
  });
});

/** The rules once more, from coordinates alone, as a map from each move to the rows after it. */
function plainMoves({ rows, turn }) {
  const found = new Map();
  const grid = rows.map((row) => [...row]);
  const piece = turn[0];
  const extend = (row, column, path, hasJumped) => {
    for (const down of [-1, 0, 1]) {
      for (const right of [-1, 0, 1]) {
        if ((!down && !right) || (down && right && (row + column) % 2)) continue;
        const next = grid[row + down]?.[column + right];
        const reach = next === "m" && piece === "c" ? 2 : 1;
        const to = { row: row + reach * down, column: column + reach * right };
        if (grid[to.row]?.[to.column] !== "." || (hasJumped && reach === 1)) continue;
        const move = `${path}-${cellName(to)}`;
        grid[row][column] = grid[row + down][column + right] = ".";
        grid[to.row][to.column] = piece;
        found.set(
          move,
          grid.map((cells) => cells.join("")),
        );
        if (reach === 2) extend(to.row, to.column, move, true);
        grid[to.row][to.column] = ".";
        grid[row + down][column + right] = next;
        grid[row][column] = piece;
      }
    }
  };
  for (const cell of CROSS.points)
    if (grid[cell.row][cell.column] === piece) extend(cell.row, cell.column, cellName(cell));
  return found;
}

describe("moves", () => {
  const positions = [FEAST, ...unfinished(300)];
  const perft = (position, depth) =>
    depth === 1
      ? game.moves(position).length
      : game.moves(position).reduce((sum, move) => sum + perft(game.play(position, move), depth - 1), 0);
  const plainPerft = (position, depth) => {
    const turn = position.turn === "cat" ? "mice" : "cat";
    const boards = [...plainMoves(position).values()];
    return depth === 1
      ? boards.length
      : boards.reduce((sum, rows) => sum + plainPerft({ rows, turn }, depth - 1), 0);
  };

  test("perft from the opening", () => {
    expect(game.formatPosition(game.setup())).toBe(
      "--...--/--...--/......./...c.../mmmmmmm/--mmm--/--mmm-- cat",
    );
    const counts = [1, 2, 3, 4, 5].map((depth) => perft(game.setup(), depth));
    expect(counts).toEqual([1, 2, 3, 4, 5].map((depth) => plainPerft(game.setup(), depth)));
    expect(counts).toMatchInlineSnapshot(`
      [
        5,
        63,
        300,
        4743,
        24358,
      ]
    `);
  });

  test("are those of a plain reading of the rules, with the same results", () => {
    for (const position of positions) {
      const moves = game.moves(position);
      expect(new Set(moves).size).toBe(moves.length);
      expect(new Map(moves.map((move) => [move, game.play(position, move).rows]))).toEqual(
        plainMoves(position),
      );
    }
  });

  test("are the same in the search, which leaves its field as it found it", () => {
    const field = new Field();
    for (const position of positions) {
      field.load(position);
      const left = (text) => position.rows.join("").split("m").length - 1 - capturesOf(text);
      // The search ends a chain where the cat has won.
      expect(
        movesOn(field)
          .map((move) => field.nameOf(move))
          .sort(),
      ).toEqual(
        game
          .moves(position)
          .filter((move) => left(move) >= 3)
          .sort(),
      );
      for (const move of movesOn(field)) {
        const next = game.play(position, field.nameOf(move));
        field.make(move);
        expect(field.key).toBe(next.history.seen.at(-1));
        field.unmake(move);
      }
      expect(field.key).toBe(position.history.seen[0]);
    }
  });

  test("a chain may stop after any jump, or come back to its start", () => {
    const moves = game.moves(placed("c3", "d3 e4 d5 c4", "cat"));
    expect(moves).toEqual(
      expect.arrayContaining(["c3-b3", "c3-e3", "c3-e3-e5", "c3-e3-e5-c5", "c3-e3-e5-c5-c3"]),
    );
    expect(moves).not.toContain("c3-e3-c3");
  });

  test.each(["", "d4", "d4-d4", "d4-d6", "d4-d2", "d4-d3-d2", "a5-a4", "D4-D3", "d4-a1", "d4-d3-"])(
    "play throws on %j",
    (move) => expect(() => game.play(game.setup(), move)).toThrow(RangeError),
  );
});

test("the search's sets of points have the board's lines, and no others", () => {
  const bitsOf = (points) =>
    [evenBitOf, oddBitOf].map((bitOf) => points.reduce((bits, point) => bits | bitOf(point), 0));
  const [allEven, allOdd] = bitsOf(CROSS.points);
  expect(countBits(allEven) + countBits(allOdd)).toBe(33);
  for (const point of CROSS.points) {
    const [even, odd] = bitsOf([point]);
    expect([evenBeside(even, odd) & allEven, oddBeside(even) & allOdd]).toEqual(
      bitsOf(point.rays.map(({ next }) => next)),
    );
    for (const other of CROSS.points) {
      const [otherEven, otherOdd] = bitsOf([other]);
      const between = point.rays.filter(({ beyond }) => beyond === other).map(({ next }) => next);
      expect([
        evenBetween(even, odd, otherEven, otherOdd) & allEven,
        oddBetween(even, otherEven) & allOdd,
      ]).toEqual(bitsOf(between));
    }
  }
});

describe("endings", () => {
  test("the mice win when the cat, on its turn, can neither step nor jump", () => {
    const trapped = game.play(read(NET), "e2-d2");
    expect(game.outcome(trapped)).toEqual({ winner: "mice", reason: "trapped" });
    expect(game.moves(trapped)).toEqual([]);
    expect(game.outcome(read(game.formatPosition(trapped).replace("cat", "mice")))).toBeUndefined();
  });

  test("a surrounded cat that can jump plays on", () => {
    expect(game.moves(game.play(read(NET), "e3-d2"))).toEqual(["c1-e3"]);
  });

  test("the cat wins with three mice left, and nothing can be played after that", () => {
    const won = game.play(placed("d4", "d5 a3 a4 a5", "cat"), "d4-d6");
    expect(game.outcome(won)).toEqual({ winner: "cat", reason: "ten-captures" });
    expect(() => game.play(won, "a3-b3")).toThrow(RangeError);
  });

  test("a last chain may take more mice than it needs, and its position can be read back", () => {
    const won = game.play(placed("c3", "d3 e4 d5 c4", "cat"), "c3-e3-e5-c5-c3");
    expect(game.outcome(read(game.formatPosition(won)))?.winner).toBe("cat");
  });

  test("the third appearance of a position draws", () => {
    const almost = after(game.setup(), "d4-d3 a5-a4 d3-d4 a4-a5 d4-d3 a5-a4 d3-d4");
    expect(game.outcome(almost)).toBeUndefined();
    expect(game.outcome(game.play(almost, "a4-a5"))).toEqual({ winner: null, reason: "repetition" });
  });

  test("move 400 draws, unless it wins", () => {
    const net = read(NET);
    const late = { ...net, history: { ...net.history, plies: 399 } };
    expect(game.outcome(game.play(late, "e3-e4"))).toEqual({ winner: null, reason: "move-limit" });
    expect(game.outcome(game.play(late, "e2-d2"))?.winner).toBe("mice");
  });
});
