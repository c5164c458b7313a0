import { chess } from "../../src/games/chess/index.js";
import { LEVELS, seededRandom } from "../../src/kit/index.js";
import { check, count, quantile, seeds } from "../report.js";
import { atRandom, gatoAt, type Line, lineFrom, type Plan, type Player, playOut } from "./players.js";
import { Stockfish } from "./stockfish.js";

/** Of both sides, played by `hard`. Each opening is played twice, with the sides swapped. */
const OPENING_MOVES = 6;

/** The rating that this score shows, with Wilson's 95% interval. */
function ratingOf(score: number, games: number, opponent: number): string {
  const pull = 1.96 ** 2 / games;
  const margin = Math.sqrt(pull * score * (1 - score) + pull ** 2 / 4);
  const [likeliest, low, high] = [
    score,
    ...[-margin, margin].map((side) => (score + pull / 2 + side) / (1 + pull)),
  ].map((each) => Math.round(opponent + 400 * Math.log10(each / (1 - each))));
  if (score === 0) return `under ${high}`;
  return score === 1 ? `over ${low}` : `${likeliest} (${low} to ${high})`;
}

/** The first player's result of a game that need not be played on. */
type Referee = (line: Line) => number | undefined;

/** Prints and gives the first player's score, from 0 to 1. */
export async function duel(
  name: string,
  ours: Player,
  theirs: Player,
  plan: Plan,
  referee?: Referee,
): Promise<number> {
  const results: number[] = [];
  for (const game of seeds(plan.games)) {
    const opener = gatoAt("hard", plan, seededRandom(1000 * plan.seed + (game >> 1)));
    const line = await playOut(lineFrom(chess.setup()), opener, opener, OPENING_MOVES);
    const [white, black] = game % 2 === 0 ? [ours, theirs] : [theirs, ours];
    while (!chess.outcome(line.position) && referee?.(line) === undefined) {
      await playOut(line, white, black, line.moves.length + 1);
    }
    const winner = chess.outcome(line.position)?.winner;
    const result =
      winner === undefined ? referee?.(line) : winner && Number(winner === chess.sides[game % 2]);
    results.push(result ?? 0.5);
    process.stderr.write("-=+".charAt(2 * (result ?? 0.5)));
  }
  const score = results.reduce((sum, result) => sum + result) / plan.games;
  const tally = [1, 0.5, 0].map((result) => results.filter((each) => each === result).length).join("–");
  console.log(
    `\n${name}: ${tally}, ${(100 * score).toFixed(0)}%, a rating gap of ${ratingOf(score, plan.games, 0)}`,
  );
  return score;
}

/**
 * With a rating set, Stockfish 15.1 picks its move at the depth of its skill level plus one, and any time past that
 * changes nothing. Asking for that depth gives it its whole strength, however busy the machine is.
 */
function pickingDepth(elo: number): number {
  return 1 + Math.floor(((elo - 1346.6) / 143.4) ** (1 / 0.806));
}

/** By Stockfish's scores: a lead of seven pawns for three moves wins, and ten level moves past the 40th draw. */
function resultBy(scores: readonly number[]): number | undefined {
  if (scores.length < 3) return undefined;
  if (scores.slice(-3).every((score) => score <= -700)) return 1;
  if (scores.slice(-3).every((score) => score >= 700)) return 0;
  return scores.length >= 50 && scores.slice(-10).every((score) => Math.abs(score) <= 20) ? 0.5 : undefined;
}

export async function measureRating(plan: Plan): Promise<void> {
  const { level, elo, share, seed } = plan;
  const stockfish = await Stockfish.open({ UCI_LimitStrength: true, UCI_Elo: elo });
  const times: number[] = [];
  const gato = gatoAt(level, plan, seededRandom(seed), times);
  const name = `${level}${level === "master" ? ` at ${share} of its budget` : ""} against Stockfish at ${elo}`;
  const scores = new WeakMap<Line, number[]>();
  const rival: Player = async (line) => {
    const { move, score } = await stockfish.search(
      chess.formatPosition(line.start),
      line.moves,
      `depth ${pickingDepth(elo)}`,
    );
    scores.set(line, [...(scores.get(line) ?? []), score]);
    return move;
  };
  const referee: Referee = (line) => (level === "master" ? resultBy(scores.get(line) ?? []) : undefined);
  const score = await duel(name, gato, rival, plan, referee);
  const [median = 0, slowest = 0] = [0.5, 1].map((part) => Math.round(quantile(times, part)));
  console.log(`  It would score half at ${ratingOf(score, plan.games, elo)}.`);
  console.log(
    `  CPU of ${count(times.length)} moves: ${median} ms at the median, ${slowest} ms at most; Stockfish's mean is ${Math.round(stockfish.milliseconds / times.length)} ms`,
  );
  stockfish.close();
  if (level !== "master") return;
  check("a score of 50%", score >= 0.5);
  check("no move over 3 s", slowest <= 3000);
}

export async function measureLevels(plan: Plan): Promise<void> {
  const random = seededRandom(plan.seed);
  let below = { name: "random moves", player: atRandom(random) };
  for (const level of LEVELS) {
    const player = gatoAt(level, plan, random);
    check(
      "a score of 75%",
      (await duel(`${level} against ${below.name}`, player, below.player, plan)) >= 0.75,
    );
    below = { name: level, player };
  }
}
