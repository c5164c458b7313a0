import type { Game } from "../../src/engine/game.js";
import { deriveSeed } from "../../src/engine/random.js";
import { solve } from "../../src/engine/search.js";
import { catAndMice } from "../../src/games/cat-and-mice/index.js";
import { playMatch } from "../arena/duel.js";
import { runLadder } from "../arena/ladder.js";
import { botAt, type Player } from "../arena/players.js";
import { estimate, formatEstimate } from "../arena/tally.js";
import { targetsFor } from "../arena/targets.js";
import { check, printRow, quantile, seeds, timed } from "../report.js";

const MATCHES = 400;
const TARGET = { median: 60, draws: 0.1, wins: 0.3 };
const WIDTHS = [9, 24, 24, 8, 9];

const short: Game = { ...catAndMice, setup: () => catAndMice.setup({ short: true }) };

function selfPlay(level: "medium" | "hard", seed: number): boolean {
  const bot = botAt(level);
  const matches = seeds(MATCHES).map((round) => {
    let moves = 0;
    const counted: Player = {
      name: level,
      choose(...asked) {
        moves++;
        return bot.choose(...asked);
      },
    };
    const { winner } = playMatch(short, [counted, counted], deriveSeed(seed, round));
    return { winner, moves };
  });
  const wonBy = (side: string | null) =>
    estimate(matches.filter(({ winner }) => winner === side).length, MATCHES);
  const [cat, mice, draws] = [wonBy("cat"), wonBy("mice"), wonBy(null).share];
  const lengths = matches.map(({ moves }) => moves);
  const median = quantile(lengths, 0.5);
  printRow(
    [level, formatEstimate(cat), formatEstimate(mice), `${100 * draws}%`, median, quantile(lengths, 1)],
    WIDTHS,
  );
  return median <= TARGET.median && draws <= TARGET.draws && Math.min(cat.share, mice.share) >= TARGET.wins;
}

export function measureShort(seed: number): void {
  const { value: solution, milliseconds } = timed(() => solve(short, short.setup()));
  const winner = solution.solved ? solution.winner : "not solved";
  console.log(`\nThe short game. Winner with best play: ${winner}, in ${Math.round(milliseconds)} ms of CPU`);
  printRow(["level", "cat wins", "mice win", "draws", "median", "most moves"], WIDTHS);
  const areEven = [selfPlay("medium", seed), selfPlay("hard", seed)];
  check(
    `against itself, a median of at most ${TARGET.median} moves, at most ${100 * TARGET.draws}% draws, and ${100 * TARGET.wins}% wins for each side`,
    areEven.every(Boolean),
  );
  const pairings = targetsFor(catAndMice.id).map((target) => ({
    target,
    schedule: { matches: MATCHES, seed },
  }));
  check("the ladder of levels", runLadder(short, pairings));
}
