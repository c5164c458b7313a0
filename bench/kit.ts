import { deriveSeed } from "../src/engine/random.js";
import { type Game, solve } from "../src/kit/index.js";
import { explore, workOn } from "../src/kit/search/graph.js";
import { botAt, type Player, twoPlyPlayer } from "./arena/players.js";
import { readParts } from "./flags.js";
import { breakthrough, inLine, sliding } from "./kit-games.js";
import { check, count, printRow, quantile, seeds, timed } from "./report.js";

const MATCHES = 20;
const CLEAR_SCORE = 0.75;
const MODEST_MEGABYTES = 250;
const WIDTHS = [34];

/** The score of `player`, who moves first in the even matches, and the CPU time of each of its moves. */
function duel(
  game: Game,
  player: Player,
  rival: Player,
  matches: number,
): { results: number[]; times: number[] } {
  const times: number[] = [];
  const results = seeds(matches).map((seed) => {
    const side = game.sides[seed % 2];
    let position = game.setup();
    for (let ply = 0; !game.outcome(position); ply++) {
      const mover = position.turn === side ? player : rival;
      const { value, milliseconds } = timed(() => mover.choose(game, position, deriveSeed(seed, ply)));
      if (mover === player) times.push(milliseconds);
      position = game.play(position, value);
    }
    const winner = game.outcome(position)?.winner;
    return winner === null ? 0.5 : Number(winner === side);
  });
  return { results, times };
}

function tally(results: readonly number[]): string {
  return [1, 0.5, 0].map((result) => results.filter((each) => each === result).length).join("-");
}

function exact(): void {
  console.log("The default bot solves a small game");
  printRow(["game", "winner", "CPU s", "again, ms", "positions"], WIDTHS);
  const before = process.memoryUsage().rss;
  const small = {
    "four in a line, 7×2": () => inLine(7, 2, 4),
    "three sliding pieces, 6×3": () => sliding("x....o/o....x/x....o x"),
  };
  const rows = Object.entries(small).map(([name, make]) => {
    const game = make();
    const [first, second] = [1, 2].map(() => timed(() => solve(game, game.setup())));
    return { name, make, first, second };
  });
  const megabytes = Math.round((process.resourceUsage().maxRSS * 1024 - before) / 2 ** 20);
  for (const { name, make, first, second } of rows) {
    const game = make();
    const winner = first?.value.solved ? (first.value.winner ?? "draw") : "unsolved";
    const positions = workOn(explore(game, game.setup(), 2e6)).value?.numbering.size ?? 0;
    printRow(
      [
        name,
        winner,
        ((first?.milliseconds ?? 0) / 1000).toFixed(1),
        second?.milliseconds.toFixed(1) ?? "",
        count(positions),
      ],
      WIDTHS,
    );
  }
  check(
    "both are solved",
    rows.every(({ first }) => first?.value.solved),
  );
  check(
    `the peak of memory rises by under ${MODEST_MEGABYTES} MB (${megabytes} MB)`,
    megabytes < MODEST_MEGABYTES,
  );
}

function strength(): void {
  console.log(
    `The default master against two-ply, with no evaluation, ${MATCHES} matches with sides alternating`,
  );
  printRow(["game", "won-drawn-lost", "median ms", "slowest ms"], [34, 16]);
  const large = {
    "four in a line, falling, 7×6": inLine(7, 6, 4, { falling: true }),
    "breakthrough, 6×6": breakthrough(6),
    "five in a line, 8×8": inLine(8, 8, 5),
  };
  const scores = Object.entries(large).map(([name, game]) => {
    const { results, times } = duel(game, botAt("master"), twoPlyPlayer, MATCHES);
    printRow(
      [name, tally(results), Math.round(quantile(times, 0.5)), Math.round(quantile(times, 1))],
      [34, 16],
    );
    return results.reduce((sum, result) => sum + result) / MATCHES;
  });
  check(
    `master scores at least ${CLEAR_SCORE * 100}% in each`,
    scores.every((score) => score >= CLEAR_SCORE),
  );
}

function ladder(): void {
  console.log(`Each level against the one below, at four in a line, falling, 7×6, ${MATCHES} matches`);
  const game = inLine(7, 6, 4, { falling: true });
  const { levels } = game.bot;
  const scores = levels.slice(1).map((level, index) => {
    const below = levels[index] ?? level;
    const { results } = duel(game, botAt(level), botAt(below), MATCHES);
    printRow([`${level} against ${below}`, tally(results)], WIDTHS);
    return results.reduce((sum, result) => sum + result) / MATCHES;
  });
  check(
    "each beats the one below",
    scores.every((score) => score > 0.5),
  );
}

for (const part of readParts("bench:kit", { exact, strength, ladder })) part();
