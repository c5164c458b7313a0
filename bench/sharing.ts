import { SECOND } from "../src/base/time.js";
import type { Position } from "../src/engine/game.js";
import { pick, seededRandom } from "../src/engine/random.js";
import { chooseMove } from "../src/engine/search.js";
import { builtInGames } from "../src/gato.js";
import type { Job } from "../src/hall/search.js";
import type { PlayableGame } from "../src/kit/view.js";
import { SearchPool } from "../src/search/pool.js";
import { check, printRow, quantile, seeds } from "./report.js";

const TARGET = 3 * SECOND;
const POSITIONS_A_GAME = 2;
const GREED = [
  ["nobody", 0, "move"],
  ["40 master matches", 40, "move"],
  ["36 reviews", 36, "judge"],
] as const;

/** Early positions, which are the ones that use up a budget. */
function earlyPosition(game: PlayableGame, seed: number): Position {
  const random = seededRandom(seed);
  return seeds(2 + (seed % 3)).reduce(
    (position) => game.play(position, pick(game.moves(position), random)),
    game.setup({}, seed),
  );
}

function jobOf(kind: "move" | "judge", game: PlayableGame, seed: number): Job {
  const common = { game: game.id, position: earlyPosition(game, seed) };
  return kind === "move"
    ? { ...common, kind, level: "master", seed }
    : { ...common, kind, maxNodes: game.bot.solveNodes };
}

const deepGames = [...builtInGames.values()].filter(({ bot }) => bot.guess);
const asked = deepGames.flatMap((game) =>
  seeds(POSITIONS_A_GAME).flatMap((seed) =>
    (["move", "judge"] as const).map((kind) => {
      const job = jobOf(kind, game, seed);
      return { job, best: job.kind === "move" ? chooseMove(game, job.position, job) : undefined };
    }),
  ),
);

console.log(
  `One member's ${asked.length} hints and master moves, in ms, beside another who never stops asking`,
);
printRow(["Beside", "median", "slowest"], [20]);
for (const [name, count, kind] of GREED) {
  const workerGames = [new URL("../src/games/index.ts", import.meta.url)];
  const pool = new SearchPool({ games: builtInGames, workerGames, onFailure: console.error });
  const greed = seeds(count).map(async (each) => {
    const random = seededRandom(each);
    for (let seed = 100 * (each + 1); ; seed++) {
      if (!(await pool.run(jobOf(kind, pick(deepGames, random), seed), { memberId: "greedy" })).ok) return;
    }
  });
  const times: number[] = [];
  let failed = 0;
  for (const { job, best } of asked) {
    const startedAt = performance.now();
    const result = await pool.run(job, { memberId: "other" });
    times.push(performance.now() - startedAt);
    if (!result.ok || (best !== undefined && result.value !== best)) failed++;
  }
  await pool.close();
  await Promise.all(greed);
  printRow([name, quantile(times, 0.5).toFixed(0), quantile(times, 1).toFixed(0)], [20]);
  if (count > 0)
    check(
      `all within 3 s, and none refused or weaker (${failed})`,
      quantile(times, 1) < TARGET && failed === 0,
    );
}
