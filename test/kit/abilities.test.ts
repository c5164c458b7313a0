import { describe, expect, test } from "vitest";
import hexapawn from "../../examples/hexapawn.js";
import { advance, movesToUndo, outcomeOnTime, replay } from "../../src/engine/match.js";
import { checksFor } from "../../src/kit/contract/index.js";
import { trialOf } from "../../src/kit/contract/trial.js";
import { accept, bottomLeft, defineGame, refuse, routeControls, solve } from "../../src/kit/index.js";
import { moveList } from "../../src/kit/move-list.js";
import { playAll } from "../games/explore.js";
import { wordsOf } from "../support/words.js";
import { AGAIN } from "./again.js";
import { COUNTDOWN } from "./countdown.js";

const other = (side) => (side === "x" ? "o" : "x");
const labelsOf = ({ rows }) => rows.flat().map(({ label }) => label);
const matchOf = (game, moves = []) =>
  replay(game, { options: {}, opening: game.formatPosition(game.setup()), moves });

/** Hexapawn with `a1` at the bottom, and position text that counts the moves. */
const flip = (move) => move.replace(/\d/g, (row) => 4 - row);
const bare = ({ rows, turn }) => ({ rows, turn });
const UPRIGHT = {
  ...COUNTDOWN,
  id: "upright",
  start: "ooo/.../xxx x 0",
  origin: "bottom-left",
  turnsForViewer: true,
  colours: ["white", "black"],
  moves: (position) => hexapawn.moves(bare(position)).map(flip),
  play: (position, move) => ({
    ...bare(hexapawn.play(bare(position), flip(move))),
    count: position.count + 1,
  }),
  outcome: (position) => hexapawn.outcome(bare(position)),
  formatPosition: ({ rows, turn, count }) => `${rows.join("/")} ${turn} ${count}`,
  parsePosition(text) {
    const [, board, turn, count] = /^((?:[xo.]{3}\/?){3}) ([xo]) (\d+)$/.exec(text) ?? [];
    return board
      ? accept({ rows: board.split("/"), turn, count: Number(count) })
      : refuse({ reason: "position-format" });
  },
  isIrreversible: () => true,
  showMove: (_, move) => move.replace("-", ""),
  moveNumber: ({ count }) => (count >> 1) + 1,
  canWin: ({ rows }, side) => rows.join("").includes(side),
};
const upright = defineGame(UPRIGHT);

test.each([
  ["a game with a1 at the bottom and its own text", upright],
  ["a game of second moves", defineGame({ ...AGAIN, id: "again" })],
])("%s keeps the contract", (_, game) => {
  const trial = trialOf(game, [wordsOf(game)]);
  for (const check of checksFor(game)) expect(() => check.run(trial)).not.toThrow();
});

describe("with a1 at the bottom", () => {
  const opening = upright.setup();

  test("cells are read, described and drawn by their names", () => {
    expect(["a2", "1 1 2 1", "A1xA2"].map((text) => upright.parseMove(opening, text).value)).toEqual(
      Array(3).fill("a1-a2"),
    );
    expect(upright.view.describe(opening, wordsOf(upright))).toContain("X: a1, b1 and c1");
    expect(upright.view.diagram(opening)).toBe("  a b c\n3 o o o\n2 . . .\n1 x x x");
    expect(upright.view.diagram(opening, "o")).toBe("  c b a\n1 x x x\n2 . . .\n3 o o o");
  });

  test("the picture turns for the second side, and marks where a move can end", () => {
    const stamps = (viewer, key) =>
      upright.view
        .picture({ position: opening, caption: "?", viewer })
        .stamps.filter(({ sprite }) => sprite.key.startsWith(key));
    expect(stamps("o", "symbol x")[0].y).toBeLessThan(stamps("x", "symbol x")[0].y);
    expect(stamps("x", "dot")).toHaveLength(3);
  });

  test("moves are listed as shown, under the game's numbers", () => {
    const moves = ["a1-a2", "c3-c2", "b1-b2"];
    const positions = moves.map((_, played) => matchOf(upright, moves.slice(0, played)).position);
    expect(moveList(upright, positions, moves, wordsOf(upright))).toEqual(["1. a1a2 c3c2", "2. b1b2"]);
    expect(moveList(upright, positions.slice(1), moves.slice(1), wordsOf(upright), 1)[0]).toBe("1… c3c2");
  });

  test("an irreversible move drops the history, and a side that cannot win draws on time", () => {
    expect(upright.play(opening, "a1-a2").history.seen).toHaveLength(1);
    expect(outcomeOnTime(upright, opening).winner).toBe("o");
    expect(outcomeOnTime(upright, { rows: ["...", "...", "xxx"], turn: "x" }).winner).toBe(null);
  });
});

test("a game's own limit draws the match, and the solver allows for it", () => {
  const game = defineGame({ ...COUNTDOWN, moveLimit: 2 });
  expect(game.outcome(playAll(game, game.setup(), "take-1 take-1"))).toEqual({
    winner: null,
    reason: "move-limit",
  });
  expect(solve(game, game.setup()).winner).toBe(null);
});

test("an undo goes back to the side's last move, however many followed", () => {
  const game = defineGame(AGAIN);
  const match = matchOf(game, ["a1", "b1", "b3", "c3"]);
  expect([movesToUndo(game, match, "x"), movesToUndo(game, match, "o"), movesToUndo(game, match)]).toEqual([
    4, 1, 1,
  ]);
});

describe("a forced pass", () => {
  const game = defineGame({
    ...COUNTDOWN,
    moves: (position) => (position.turn === "o" ? ["pass"] : COUNTDOWN.moves(position)),
    play: (position, move) =>
      move === "pass" ? { rows: position.rows, turn: other(position.turn) } : COUNTDOWN.play(position, move),
  });

  test("is played at once, also in a match that was stored waiting for it, and is undone with the move before", () => {
    const match = advance(game, matchOf(game), "take-1");
    expect([match.moves, match.position.turn]).toEqual([["take-1", "pass"], "x"]);
    expect(matchOf(game, ["take-1"]).moves).toEqual(match.moves);
    expect([movesToUndo(game, match), movesToUndo(game, match, "o")]).toEqual([2, 0]);
  });
});

test("a route is tapped as the piece, the cell, and then what it becomes, over pages where need be", () => {
  const position = { rows: Array(8).fill("........"), turn: "x" };
  const cells = [..."abcd"].flatMap((column) => [1, 2, 3, 4, 5, 6, 7].map((row) => `${column}${row}`));
  const moves = ["e7e8q", "e7e8n", "e7f8q", ...cells.map((cell) => `h1${cell}`)];
  const at = (selection) =>
    routeControls(position, moves, wordsOf(upright), selection, { naming: bottomLeft(8) });
  expect(labelsOf(at())).toEqual(["e7", "h1"]);
  expect(labelsOf(at("e7"))).toEqual(["e8…", "e7f8q", "Back"]);
  expect(labelsOf(at("e7e8"))).toEqual(["e7e8q", "e7e8n", "Back"]);
  expect(labelsOf(at("h1")).slice(-3)).toEqual(["h1d2", "More", "Back"]);
  expect(labelsOf(at("h1+"))).toHaveLength(6);
  expect(at("g5")).toEqual(at());
});

test("plain-text words fill in their placeholders, and leave other braces alone", () => {
  const en = { ...COUNTDOWN.words.en, odd: "{cell} or { $moves }, not {this}" };
  const words = wordsOf(defineGame({ ...COUNTDOWN, id: "plain", words: { en } }));
  expect(words.say("odd", { cell: "{moves}", moves: ["a1", "b2"] })).toBe("{moves} or a1, b2, not {this}");
});
