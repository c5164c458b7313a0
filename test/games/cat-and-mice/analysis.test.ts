import { describe, expect, test } from "vitest";
import { agreesToDraw, judge, mistakeIn } from "../../../src/engine/judgement.js";
import { game, NET, placed, read } from "./support.js";

/** As if so many plies had passed without a capture, through positions that never come back. */
function quietFor(position, plies) {
  const earlier = Array.from({ length: plies }, (_, ply) => -1 - ply);
  return { ...position, history: { plies, seen: [...earlier, ...position.history.seen] } };
}

const TEN = placed("d1", "c4 d4 e4 c5 d5 e5 c6 d6 e6 d7", "mice");
const offersIn = (position) =>
  Array.from({ length: 140 }, (_, plies) => plies).filter((plies) =>
    game.bot.offersDraw(quietFor(position, plies)),
  );

describe("a draw", () => {
  test("is offered after 30 plies without a capture, and then once in 40, whichever side the bot has", () => {
    expect(offersIn(TEN)).toEqual([30, 31, 70, 71, 110, 111]);
  });

  test("is offered much later while the mice are enough to win", () => {
    expect(offersIn(game.setup())).toEqual([120, 121]);
  });

  test("is not offered when a capture or a win is at hand, nor in the short game", () => {
    expect(offersIn(placed("d2", "d3 c7 d7 e7 c6 e6", "cat"))).toEqual([]);
    expect(offersIn(read(NET))).toEqual([]);
    expect(offersIn(game.setup({ short: true }))).toEqual([]);
  });

  test("is accepted between offers too, but not before the first", () => {
    const six = placed("d1", "c6 d6 e6 c7 d7 e7", "mice");
    const agrees = (plies) => agreesToDraw(judge(game, quietFor(six, plies), 0));
    expect([10, 30, 50].map(agrees)).toEqual([false, true, true]);
  });
});

describe("a review", () => {
  const costOf = (position, move) =>
    mistakeIn(move, judge(game, position, 0), judge(game, game.play(position, move), 0), game.hasDraws)?.cost;

  test("marks the loss of the third mouse, and not a safe step", () => {
    const eleven = placed("d2", "d3 c4 d4 e4 c5 d5 e5 c6 d6 e6 d7", "mice");
    expect(costOf(eleven, "d4-c3")).toBe("unproven");
    expect(costOf(eleven, "d7-c7")).toBeUndefined();
  });

  test("marks a move that allows a long chain, even when the mice could no longer win", () => {
    const position = placed("c3", "d3 e3 e4 d5 c6 d7 e6 g3 a5", "mice");
    const longest = Math.max(
      ...game.moves(game.play(position, "e3-e2")).map((move) => move.split("-").length - 1),
    );
    expect(longest).toBe(6);
    expect(costOf(position, "e3-e2")).toBe("unproven");
  });
});
