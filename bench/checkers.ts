import type { Position } from "../src/engine/game.js";
import { pickBest, seededRandom } from "../src/engine/random.js";
import { boardOf, MASTER_NODES, masterMove } from "../src/games/checkers/bot.js";
import { checkers } from "../src/games/checkers/index.js";
import { idleMoves, otherSide, piecesOf, type Side } from "../src/games/checkers/rules.js";
import { wonEnding } from "./checkers/kings.js";
import { compareRules, rapidAt } from "./checkers/rapid.js";
import { checkCounts } from "./deep/counts.js";
import { type Request, runParts } from "./deep/flags.js";
import {
  type Contender,
  level,
  measure,
  measureLevels,
  playSeries,
  type Series,
  timeMaster,
} from "./deep/series.js";
import { check, count, quantile } from "./report.js";

const RANDOM_GAMES = 1000;
/** The attacker's kings, the defender's, and the fewest moves of both sides that the win must take. */
const ENDINGS = [
  [2, 1, 21],
  [3, 2, 41],
] as const;

function seriesOf({ matches, seed }: Request): Series {
  return { game: checkers, matches, seed, openingMoves: 4 };
}

function master({ share }: Request): Contender {
  return {
    name: "master",
    choose: (position, seed) =>
      masterMove(position as Position<Side>, share * MASTER_NODES, seededRandom(seed)),
  };
}

/** Counts the pieces after its move and the best reply. The arena's two-ply would give them all away. */
const twoPly: Contender = {
  name: "two-ply",
  choose(position, seed) {
    const side = position.turn as Side;
    const lead = ({ rows }: Position): number =>
      piecesOf(rows, side).length - piecesOf(rows, otherSide(side)).length;
    const afterReply = (next: Position<Side>): number =>
      Math.min(...checkers.moves(next).map((reply) => lead(checkers.play(next, reply))));
    const from = position as Position<Side>;
    return pickBest(
      checkers.moves(from),
      (move) => afterReply(checkers.play(from, move)),
      seededRandom(seed),
    );
  },
};

function checkRules({ seed }: Request): void {
  checkCounts(
    boardOf(checkers.setup()),
    [7, 49, 302, 1469, 7361, 36_768, 179_740, 845_931, 3_963_680, 18_391_564],
  );
  const { positions, circles, disagreements } = compareRules(RANDOM_GAMES, seed);
  console.log(`  ${count(positions)} positions compared; in ${circles.length} a king could jump in a circle`);
  for (const text of disagreements) console.log(`  They differ on ${text}`);
  check(
    `the rules agree with rapid-draughts in ${count(RANDOM_GAMES)} random games`,
    disagreements.length === 0,
  );
}

/** The first depth at which the rival's median move takes as long as master's, over two matches. */
async function equalDepth(request: Request): Promise<number> {
  for (let depth = 4; ; depth++) {
    const { times } = await playSeries({ ...seriesOf(request), matches: 2 }, [
      master(request),
      rapidAt(depth),
    ]);
    if (quantile(times[1], 0.5) >= quantile(times[0], 0.5)) return depth;
  }
}

async function raceRapid(request: Request): Promise<void> {
  const depth = Number(request.own) || (await equalDepth(request));
  await measure(seriesOf(request), [master(request), rapidAt(depth)], 0.9);
}

/** Master defends too, which by the table of endings is the longest resistance. */
async function playEndings(request: Request): Promise<void> {
  const random = seededRandom(request.seed);
  for (const [black, white, leastMoves] of ENDINGS) {
    let [wins, longestIdle] = [0, 0];
    for (let round = 0; round < request.matches; round++) {
      const opening = wonEnding(black, white, leastMoves, random);
      let position = opening;
      while (!checkers.outcome(position)) {
        position = checkers.play(position, await master(request).choose(position, round, []));
        longestIdle = Math.max(longestIdle, idleMoves(position));
      }
      if (checkers.outcome(position)?.winner === "black") wins++;
      else console.log(`  Not won: ${checkers.formatPosition(opening)}`);
    }
    console.log(
      `  ${wins} of ${request.matches} won; at most ${longestIdle} moves of both sides without a capture`,
    );
    check(`master wins ${black} kings against ${white}`, wins === request.matches);
  }
}

await runParts(
  "bench:checkers",
  ["depth", "N    rapid-draughts' depth (default: the first that takes as long as master)"],
  {
    rules: checkRules,
    time: (request) => timeMaster({ ...seriesOf(request), matches: 2 }),
    levels: (request) => measureLevels(seriesOf(request), twoPly),
    hard: (request) => measure(seriesOf(request), [master(request), level(checkers, "hard")], 0.75),
    kings: playEndings,
    rapid: raceRapid,
  },
);
