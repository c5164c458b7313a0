import { describe, expect, test } from "vitest";
import { LEVELS } from "../../../src/engine/game.js";
import { deriveSeed, seededRandom } from "../../../src/engine/random.js";
import { chooseMove, solve } from "../../../src/engine/search.js";
import { after, FEAST, game, NET, placed, read, scattered, unfinished } from "./support.js";

const atPly = (position, plies) => ({ ...position, history: { ...position.history, plies } });

/** Whether `side` can force a win within so many plies, by trying everything. */
function forces(position, side, plies) {
  const outcome = game.outcome(position);
  if (outcome || plies === 0) return outcome?.winner === side;
  const wins = (move) => forces(game.play(position, move), side, plies - 1);
  return position.turn === side ? game.moves(position).some(wins) : game.moves(position).every(wins);
}

const winnerWithin = (position, plies) => game.sides.find((side) => forces(position, side, plies)) ?? null;

/** Every position of a match between two levels. */
function match(cat, mice, seed) {
  const positions = [game.setup()];
  while (!game.outcome(positions.at(-1))) {
    const position = positions.at(-1);
    const level = position.turn === "cat" ? cat : mice;
    positions.push(
      game.play(position, chooseMove(game, position, { level, seed: deriveSeed(seed, positions.length) })),
    );
  }
  return positions;
}

describe("solve", () => {
  const closingNets = [
    "--.mm--/--mc.--/..mmm.m/.mmmmm./......./--...--/--...-- mice",
    "--.mm--/--mc.--/.mmmm../.mm.mm./..mm.../--...--/--...-- mice",
    "--mm.--/--.cm--/.mmmmm./..mmmm./..m..../--...--/--...-- mice",
    "--m.c--/--.mm--/.mmmmm./.m.m.m./......./--...--/--...-- mice",
  ].map(read);
  const lastMice = unfinished(60, (seed) => scattered(seed, 4 + (seed % 2)));

  test("agrees with plain search where the move limit is near, and its move keeps the result", () => {
    const winners = new Set();
    for (const early of [...closingNets, ...lastMice]) {
      for (const plies of [1, 2, 3]) {
        const position = atPly(early, 400 - plies);
        const winner = winnerWithin(position, plies);
        const solution = solve(game, position);
        expect(solution).toMatchObject({ solved: true, winner });
        expect(winnerWithin(game.play(position, solution.move), plies - 1)).toBe(winner);
        winners.add(winner);
      }
    }
    expect(winners).toEqual(new Set(["cat", "mice", null]));
  });

  test("finds every short win far from the limit", () => {
    const won = [...closingNets, ...lastMice].filter((position) => winnerWithin(position, 3));
    expect(won.length).toBeGreaterThan(10);
    for (const position of won) expect(solve(game, position).winner).toBe(winnerWithin(position, 3));
  });

  test("a long win that it claims is won by following its moves, against its own best defence", () => {
    let position = read("--mmm--/--..c--/..mmm.m/.mmmm.m/......./--...--/--...-- cat");
    const { solved, winner } = solve(game, position);
    expect(solved).toBe(true);
    while (!game.outcome(position)) position = game.play(position, solve(game, position).move);
    expect(game.outcome(position).winner).toBe(winner);
  });

  test("does not claim a win that a repetition spoils", () => {
    const start = placed("d1", "c2 d2 e2 c3 d3 e3 e1 b3", "cat");
    expect(solve(game, start).winner).toBe("mice");
    // The cat's one move now brings back a position for the third time.
    const cornered = game.play(start, "d1-c1").history.seen.at(-1);
    const position = { ...start, history: { plies: 20, seen: [cornered, cornered, ...start.history.seen] } };
    expect(game.moves(position)).toEqual(["d1-c1"]);
    expect(solve(game, position).winner).not.toBe("mice");
  });

  test.each([0, 1, 2.5, 5000])("admits that %d nodes do not solve the opening", (maxNodes) => {
    expect(solve(game, game.setup(), { maxNodes })).toEqual({ solved: false, nodes: Math.floor(maxNodes) });
  });
});

describe("the bot", () => {
  test.each(LEVELS)("%s takes a win in one, and copes with a board full of chains", (level) => {
    expect(game.outcome(game.play(read(NET), chooseMove(game, read(NET), { level })))?.winner).toBe("mice");
    expect(game.outcome(game.play(FEAST, chooseMove(game, FEAST, { level })))?.winner).toBe("cat");
  });

  test("gives the same answers whatever it searched before", () => {
    const position = after(game.setup(), "d4-d3 a5-a4");
    const answers = () => [
      LEVELS.map((level) => chooseMove(game, position, { level, seed: 7 })),
      game.bot.guess(position),
      solve(game, match("easy", "hard", 1).at(-6)),
    ];
    const first = answers();
    solve(game, game.play(position, "d3-d4"), { maxNodes: 300_000 });
    expect(answers()).toEqual(first);
  });

  test.each(LEVELS)("%s varies with the seed", (level) => {
    const moves = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => chooseMove(game, game.setup(), { level, seed }));
    expect(new Set(moves).size).toBeGreaterThan(1);
  });

  test("master mice close the net", () => {
    expect(game.outcome(match("medium", "master", 1).at(-1))).toEqual({ winner: "mice", reason: "trapped" });
  });

  test("mice that are ahead avoid a repetition, and mice that are nearly lost take it", () => {
    const ahead = after(game.setup(), "d4-d3 a5-a4 d3-d4 a4-a5 d4-d3 a5-a4 d3-d4");
    expect(chooseMove(game, ahead, { level: "master" })).not.toBe("a4-a5");
    const behind = after(placed("d2", "c7 e7 a5 g5", "cat"), "d2-d1 c7-d7 d1-d2 d7-c7 d2-d1 c7-d7 d1-d2");
    expect(chooseMove(game, behind, { level: "master" })).toBe("d7-c7");
  });

  test("a quick move rescues a threatened mouse", () => {
    const position = placed("d2", "d3 c7 d7 e7 c6 e6", "mice");
    expect(game.bot.quickMove(position, seededRandom(1))).toMatch(/^d3-/);
  });

  test("a guess is for the side to move, and sure only of a proof", () => {
    expect(game.bot.guess(read(NET))).toEqual({ move: "e2-d2", advantage: 1 });
    const { advantage } = game.bot.guess(placed("d2", "c7 e7 a5 g5 d7", "mice"));
    expect(advantage).toBeLessThan(-0.5);
    expect(advantage).toBeGreaterThan(-1);
  });
});
