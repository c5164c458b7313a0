import { judgeMatch } from "../commands/review/analyst.js";
import { mistakesOf } from "../commands/review/course.js";
import { SECOND } from "../src/base/time.js";
import { type Judgement, judge } from "../src/engine/judgement.js";
import type { MatchRecord } from "../src/engine/match.js";
import { deriveSeed, seededRandom } from "../src/engine/random.js";
import { accept } from "../src/engine/result.js";
import { chess } from "../src/games/chess/index.js";
import type { Job, Search } from "../src/hall/search.js";
import { type Line, lineFrom, type Player, playOut } from "./chess/players.js";
import { Stockfish } from "./chess/stockfish.js";
import { leave, readFlags } from "./flags.js";
import { check, quantile, seeds } from "./report.js";

const USAGE = `Usage: npm run bench:review -- [--games N] [--seed N]
Holds the review of chess games against Stockfish at depth 14. A game takes about 25 s (default 20 games).
Stockfish is /usr/games/stockfish, or the program named in STOCKFISH.`;

/** Both sides of a game play at one level, which keeps it undecided for longer. */
const LEVELS = ["easy", "medium", "hard"] as const;
const PLIES = 80;
/** All in centipawns. */
const [UNDECIDED, BAD_LOSS, SLIGHT_LOSS] = [300, 300, 30];

const { flags, seed } = readFlags(USAGE, { games: { type: "string" } });
const games = Number(flags.games ?? 20);
if (!Number.isInteger(games) || games < 1) leave("--games must be a whole number from 1 up.", USAGE);

const inThisThread = {
  run: async (job: Job & { kind: "judge" }) => accept(judge(chess, job.position, job.maxNodes)),
} as Search;

async function review({ start, moves }: Line): Promise<{ isMarked: boolean[]; seconds: number }> {
  const seats = [{ kind: "erased" }, { kind: "erased" }] as const;
  const match: MatchRecord = { options: {}, seed, opening: chess.formatPosition(start), seats, moves };
  const judgements: (Judgement | undefined)[] = [];
  const before = process.cpuUsage();
  await judgeMatch(inThisThread, chess, match, "reader", judgements);
  const { user, system } = process.cpuUsage(before);
  const mistakes = mistakesOf(moves, judgements, chess.hasDraws);
  return {
    isMarked: moves.map((_, index) => mistakes.has(index + 1)),
    seconds: (user + system) / 1000 / SECOND,
  };
}

/** For each move, the score before it and what it lost, both for the side that played it. */
async function lossesIn(
  { start, moves }: Line,
  stockfish: Stockfish,
): Promise<{ score: number; loss: number }[]> {
  await stockfish.newGame();
  const search = (played: number) =>
    stockfish.search(chess.formatPosition(start), moves.slice(0, played), "depth 14");
  const losses = [];
  let before = await search(0);
  for (const [index, move] of moves.entries()) {
    const after = await search(index + 1);
    losses.push({ score: before.score, loss: move === before.move ? 0 : before.score + after.score });
    before = after;
  }
  return losses;
}

const stockfish = await Stockfish.open();
const [bad, slight, times]: [boolean[], boolean[], number[]] = [[], [], []];
for (const game of seeds(games)) {
  const random = seededRandom(deriveSeed(seed, game));
  const player: Player = ({ position }) =>
    chess.bot.choose(position, LEVELS[game % LEVELS.length] ?? "easy", random);
  const line = await playOut(lineFrom(chess.setup()), player, player, PLIES);
  const { isMarked, seconds } = await review(line);
  if (line.moves.length === PLIES) times.push(seconds);
  for (const [index, { score, loss }] of (await lossesIn(line, stockfish)).entries()) {
    if (loss >= BAD_LOSS && Math.abs(score) < UNDECIDED) bad.push(isMarked[index] === true);
    if (loss < SLIGHT_LOSS) slight.push(isMarked[index] === true);
  }
}
stockfish.close();

const shareOf = (marks: readonly boolean[]): number => marks.filter(Boolean).length / marks.length;
const told = (marks: readonly boolean[]): string =>
  `${marks.filter(Boolean).length} of ${marks.length}, ${(100 * shareOf(marks)).toFixed(1)}%`;
console.log(`Reviews of ${games} games of up to ${PLIES / 2} moves, beside Stockfish at depth 14`);
check(
  `marks 85% of the moves that lose ${BAD_LOSS} or more while undecided: ${told(bad)}`,
  shareOf(bad) >= 0.85,
);
check(`marks at most 3% of those that lose under ${SLIGHT_LOSS}: ${told(slight)}`, shareOf(slight) <= 0.03);
const [median, most] = [quantile(times, 0.5), quantile(times, 1)];
check(
  `40 moves take 20 s of CPU at most: ${most.toFixed(1)} s, median ${median.toFixed(1)} s, of ${times.length}`,
  most <= 20,
);
