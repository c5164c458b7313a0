import { describe, expect, it } from "vitest";
import { crowdedPosition } from "../../../bench/solver/cross-check.js";
import { exhaustiveWinner } from "../../../bench/solver/exhaustive.js";
import { seededRandom } from "../../../src/engine/random.js";
import { chooseMove } from "../../../src/engine/search.js";
import { sectorOf } from "../../../src/games/trap-the-cat/classic.js";
import { gridOf } from "../../../src/games/trap-the-cat/field.js";
import { trapTheCat as game } from "../../../src/games/trap-the-cat/index.js";
import { after, board, EMPTY_BOARD, PEN, playOut, trapsIn } from "./boards.js";

const playing =
  (level, seed = 0) =>
  (position) =>
    chooseMove(game, position, { level, seed });

const DOOR = `
  . . . . .
   # # # # .
  . # . c .
   . # # # #
  . . . . .`;

describe("every level", () => {
  it.each(game.bot.levels)("%s takes an open door", (level) => {
    expect(playing(level)(board(DOOR, "cat"))).toBe("e3");
  });

  it.each(game.bot.levels)(
    "%s finishes a game on every size, and blocks when the cat has no step",
    (level) => {
      for (const size of [5, 7, 9]) {
        const { winner } = playOut(game.setup({ size }, 1), { cat: playing(level), trapper: playing(level) });
        expect(game.sides).toContain(winner);
      }
      const boxedIn = game.parsePosition("...../.##../.#c#./.##../..... trapper").value;
      expect(game.moves(boxedIn)).toContain(playing(level)(boxedIn));
    },
  );

  it("shuts the door from medium up, and in a quick move", () => {
    const moves = ["medium", "hard", "master"].map((level) => playing(level)(board(DOOR)));
    expect([...moves, game.bot.quickMove(board(DOOR), seededRandom(1))]).toEqual(["e3", "e3", "e3", "e3"]);
  });
});

describe("classic", () => {
  it("cuts the edge into eight sectors of five cells", () => {
    const { edge, cells } = gridOf(11);
    const counts = Array(9).fill(0);
    for (const index of edge) counts[sectorOf(cells[index], 11)]++;
    expect(counts).toEqual([5, 5, 5, 5, 0, 5, 5, 5, 5]);
  });

  it("blocks where the cat would land by repeating its step", () => {
    expect(playing("classic")(after(EMPTY_BOARD, "a1 g5"))).toBe("g4");
    expect(playing("classic")(after(EMPTY_BOARD, "a1 g5 a2 h5"))).toBe("i5");
  });

  it("otherwise blocks a free cell nearest to that one", () => {
    expect(["g5", "h5", "i5", "i6", "h7", "i7"]).toContain(playing("classic")(after(EMPTY_BOARD, "h6 g6")));
    expect(["e6", "f5", "f7", "g5", "g6", "g7"]).toContain(playing("classic")(EMPTY_BOARD));
  });

  it("leads the cat to the most open sector", () => {
    const position = board(
      `# # # # # # #
        # . . . . . #
       # . . . . . .
        # . . c . . .
       # . . . . . .
        # . . . . . #
       . # # # # # #`,
      "cat",
    );
    expect(playing("classic")(position)).toBe("e4");
  });
});

describe("master", () => {
  it.each(game.sides)("turns a won board into a win as the %s, against itself", (side) => {
    for (const size of [5, 7, 9, 11]) {
      const opening = game.dealer.winnable({ size }, side, 5);
      expect(playOut(opening, { cat: playing("master"), trapper: playing("master") }).winner).toBe(side);
    }
  });

  it("closes a pen in the fewest blocks, while the cat holds out for as long as it can", () => {
    const result = playOut(board(PEN), { cat: playing("master"), trapper: playing("master") });
    expect(result).toEqual({ winner: "trapper", blocks: 5 });
    const penAlone = game.parsePosition("#####/#..##/#.c.#/#..##/##### trapper").value;
    expect([4, 5].map((blocks) => trapsIn(penAlone, blocks))).toEqual([false, true]);
  });

  it("when lost, leaves the fewest winning replies", () => {
    const winnerOf = (position) => game.outcome(position)?.winner ?? exhaustiveWinner(position, 1e6);
    const winningReplies = (position) =>
      game.moves(position).filter((move) => winnerOf(game.play(position, move)) === position.turn).length;
    const realChoices = { cat: 0, trapper: 0 };
    for (let seed = 0; seed < 120; seed++) {
      const position = crowdedPosition(7, 10, seed);
      if (game.outcome(position) || winnerOf(position) === position.turn) continue;
      const counts = new Map(
        game.moves(position).map((move) => [move, winningReplies(game.play(position, move))]),
      );
      expect(counts.get(playing("master", seed)(position))).toBe(Math.min(...counts.values()));
      if (new Set(counts.values()).size > 1) realChoices[position.turn]++;
    }
    expect(Math.min(realChoices.cat, realChoices.trapper)).toBeGreaterThan(2);
  });
});

it("guesses the side that is far ahead", () => {
  expect(game.bot.guess(board(PEN)).advantage).toBe(1);
  expect(game.bot.guess(board(PEN, "cat")).advantage).toBe(-1);
  expect(game.bot.guess(board(DOOR, "cat"))).toMatchObject({ move: "e3", advantage: expect.closeTo(1, 0) });
});
