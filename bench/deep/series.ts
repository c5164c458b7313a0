import type { Game, Move, Position } from "../../src/engine/game.js";
import { deriveSeed, pick, seededRandom } from "../../src/engine/random.js";
import { chooseMove } from "../../src/engine/search.js";
import { formatEstimate, formatTally, scoreOf, type Tally } from "../arena/tally.js";
import { check, printRow, quantile, timed } from "../report.js";

export interface Contender {
  readonly name: string;
  /** `moves` lead from the usual opening to `position`. */
  choose(position: Position, seed: number, moves: readonly Move[]): Move | Promise<Move>;
}

export interface Series {
  readonly game: Game;
  /** Even: every opening is played from both sides. */
  readonly matches: number;
  readonly seed: number;
  /** How many random moves make an opening. */
  readonly openingMoves: number;
}

export interface Played {
  readonly tally: Tally;
  /** The CPU milliseconds of each contender's moves in this process, where it had a choice. */
  readonly times: readonly [number[], number[]];
}

export function level(game: Game, name: "easy" | "medium" | "hard"): Contender {
  return { name, choose: (position, seed) => chooseMove(game, position, { level: name, seed }) };
}

/** Different openings, none of which the game's own guess calls lopsided. */
function openingsOf({ game, matches, seed, openingMoves }: Series): Move[][] {
  const random = seededRandom(seed);
  const openings = new Map<string, Move[]>();
  while (openings.size < matches / 2) {
    let position = game.setup();
    const moves = Array.from({ length: openingMoves }, () => {
      const move = pick(game.moves(position), random);
      position = game.play(position, move);
      return move;
    });
    if (Math.abs(game.bot.guess?.(position).advantage ?? 0) < 0.4)
      openings.set(game.formatPosition(position), moves);
  }
  return [...openings.values()];
}

export async function playSeries(
  series: Series,
  contenders: readonly [Contender, Contender],
): Promise<Played> {
  const { game } = series;
  const tally = { wins: 0, draws: 0, losses: 0 };
  const times: Played["times"] = [[], []];
  for (const [round, opening] of openingsOf(series).entries()) {
    for (const side of game.sides) {
      const moves = [...opening];
      let position = opening.reduce(game.play, game.setup());
      while (!game.outcome(position)) {
        const seat = position.turn === side ? 0 : 1;
        const seed = deriveSeed(deriveSeed(series.seed, round), moves.length);
        const before = process.cpuUsage();
        const move = await contenders[seat].choose(position, seed, moves);
        const { user, system } = process.cpuUsage(before);
        if (game.moves(position).length > 1) times[seat].push((user + system) / 1000);
        moves.push(move);
        position = game.play(position, move);
      }
      const winner = game.outcome(position)?.winner;
      tally[winner === side ? "wins" : winner === null ? "draws" : "losses"]++;
    }
  }
  return { tally, times };
}

/** Plays a series, prints it, and checks that the first contender scores `target` or more. */
export async function measure(
  series: Series,
  contenders: [Contender, Contender],
  target: number,
): Promise<void> {
  const { tally, times } = await playSeries(series, contenders);
  const pairing = contenders.map(({ name }) => name).join(" v ");
  const medians = times.map((each) => `${quantile(each, 0.5).toFixed(1)} ms`).join(" v ");
  const slowest = `slowest ${quantile(times[0], 1).toFixed(0)} ms`;
  printRow([pairing, formatTally(tally), formatEstimate(scoreOf(tally)), medians, slowest], [38, 11, 22, 24]);
  check(`${pairing} scores ${Math.round(100 * target)}% or more`, scoreOf(tally).share >= target);
}

/** Each level against the one below, and `twoPly`, which looks at its move and the reply, against `easy`. */
export async function measureLevels(series: Series, twoPly: Contender): Promise<void> {
  const [easy, medium, hard] = [
    level(series.game, "easy"),
    level(series.game, "medium"),
    level(series.game, "hard"),
  ];
  await measure(series, [twoPly, easy], 0.55);
  await measure(series, [medium, easy], 0.75);
  await measure(series, [hard, medium], 0.75);
}

/** The CPU time of `master`, with its whole budget, at every turn of some matches of `hard` against itself. */
export async function timeMaster(series: Series): Promise<void> {
  const { game } = series;
  const hard = level(game, "hard");
  const times: number[] = [];
  const watched: Contender = {
    name: "hard",
    choose(position, seed, moves) {
      const { milliseconds } = timed(() => chooseMove(game, position, { level: "master", seed }));
      if (game.moves(position).length > 1) times.push(milliseconds);
      return hard.choose(position, seed, moves);
    },
  };
  await playSeries(series, [watched, hard]);
  const [median, slowest] = [0.5, 1].map((share) => quantile(times, share).toFixed(0));
  console.log(`  master, in ${times.length} positions: median ${median} ms, slowest ${slowest} ms`);
}
