import { describe, expect, it } from "vitest";
import { playDuel } from "../../bench/arena/duel.js";
import { botAt, randomPlayer, twoPlyPlayer } from "../../bench/arena/players.js";
import { formatEstimate, scoreOf, total } from "../../bench/arena/tally.js";
import { targetsFor } from "../../bench/arena/targets.js";
import { atrapados } from "../../src/games/atrapados/index.js";
import { morris } from "../../src/games/morris/index.js";
import { ticTacToe } from "../../src/games/tic-tac-toe/index.js";
import { positionOf } from "../games/explore.js";

it("gives Wilson's interval, with a draw as half a win", () => {
  expect(formatEstimate(scoreOf({ wins: 40, draws: 20, losses: 40 }))).toBe("50.0% (40.4–59.6)");
  expect(formatEstimate(scoreOf({ wins: 10, draws: 0, losses: 0 }))).toBe("100.0% (72.2–100.0)");
});

it("plays both sides, and the same matches for the same seed", () => {
  const masters = { player: botAt("master"), opponent: botAt("master") };
  expect(playDuel(atrapados, masters, { matches: 6, seed: 1 })).toEqual([
    { wins: 3, draws: 0, losses: 0 },
    { wins: 0, draws: 0, losses: 3 },
  ]);
  const play = (seed) =>
    playDuel(ticTacToe, { player: randomPlayer, opponent: randomPlayer }, { matches: 100, seed });
  expect(play(1)).toEqual(play(1));
  expect(play(1)).not.toEqual(play(2));
});

it("misses a target on a narrow lead or too few losses", () => {
  const [losesEnough, beatsRandom] = targetsFor("morris");
  expect(beatsRandom.isMet({ wins: 55, draws: 0, losses: 45 })).toBe(false);
  expect(losesEnough.isMet({ wins: 0, draws: 51, losses: 49 })).toBe(false);
});

it.each([
  ["wins", ticTacToe, "xx./oo./... x", "c1"],
  ["blocks", ticTacToe, "xx./.o./... o", "c1"],
  ["cramps the opponent", atrapados, "x.o/x...o x", "d2"],
])("has a two-ply player that %s", (_, game, text, move) => {
  expect(twoPlyPlayer.choose(game, positionOf(game, text), 1)).toBe(move);
});

describe.each([ticTacToe, morris, atrapados])("the levels of $id", (game) => {
  it.each(targetsFor(game.id))("meet the target for $player.name against $opponent.name", (target) => {
    const matches = game === ticTacToe ? 400 : 100;
    const tally = total(playDuel(game, target, { matches, seed: 1 }));
    expect(target.isMet(tally), JSON.stringify(tally)).toBe(true);
  });
});
