import { expect, test } from "vitest";
import { replay } from "../../src/engine/match.js";
import { guarded } from "../../src/kit/guard.js";
import { defineGame } from "../../src/kit/index.js";
import { COUNTDOWN } from "./countdown.js";

test("a rule that never returns throws and names the plug-in, and the rest of the game goes on", () => {
  const play = (position, move) => {
    while (move === "take-2");
    return COUNTDOWN.play(position, move);
  };
  const game = guarded(defineGame({ ...COUNTDOWN, play }));
  const complaint = /plug-in "countdown" did not return from play\(\)/;
  expect(() => game.play(game.setup(), "take-2")).toThrow(complaint);
  // A stored match that throws is set aside at the next start.
  expect(() => replay(game, { options: {}, opening: "KKKK x", moves: ["take-2"] })).toThrow(complaint);
  expect(game.play(game.setup(), "take-1").rows).toEqual([".KKK"]);
  expect(() => game.play(game.setup(), "take-3")).toThrow(RangeError);
});
