import { setTimeout as sleep } from "node:timers/promises";
import { MINUTE, SECOND } from "../src/base/time.js";
import { builtInGames } from "../src/gato.js";
import { startStandIn } from "../src/playground/stand-in/index.js";
import { openStore } from "../src/store/open.js";
import { readFlags } from "./flags.js";
import { checkNone } from "./harness/audit.js";
import { BotProcess } from "./harness/bot-process.js";
import { check, quantile, seeds } from "./report.js";
import { logger, onEachDatabase, type Scratch } from "./store/scratch.js";
import { problemsWith } from "./tournament/audit.js";
import { bystand, type Turn } from "./tournament/bystanders.js";
import { Field } from "./tournament/field.js";
import { pairingTimes } from "./tournament/pairing.js";

const USAGE = `Usage: npx tsx bench/tournament.ts [--short] [--seed N]
  --short   16 players and 2 rounds, instead of 128 and 7
  --seed N  other results, moves and delays (default 1)`;

const { flags, seed } = readFlags(USAGE, { short: { type: "boolean" } });
const [PLAYERS, ROUNDS] = flags.short ? [16, 2] : [128, 7];
const PAIRED_TOURNAMENTS = 20;
const NETWORK = {
  eventMs: [0, 100],
  uploadMs: [50, 150],
  roundTripMs: [40, 60],
  requestsASecond: 50,
} as const;
const BYSTANDERS = 8;
const CALM = 10 * SECOND;
const GIVE_UP_AFTER = 15 * MINUTE;
const MOST_SLOWDOWN = 1.25;

function pair(): void {
  console.log(
    `Pairing a Swiss of ${PLAYERS} or ${PLAYERS - 1}, ${ROUNDS} rounds, ${PAIRED_TOURNAMENTS} times, from cold`,
  );
  const times = seeds(PAIRED_TOURNAMENTS).flatMap((each) =>
    pairingTimes(PLAYERS - (each % 2), ROUNDS, seed + each),
  );
  const [median, slowest] = [quantile(times, 0.5), quantile(times, 1)];
  check(`a round in under 100 ms: median ${median.toFixed(0)}, slowest ${slowest.toFixed(0)}`, slowest < 100);
}

async function play({ name, url }: Scratch): Promise<void> {
  console.log(`A Swiss of ${PLAYERS} players and ${ROUNDS} rounds on ${name}, at 50 requests a second`);
  const discord = await startStandIn({ keepPictures: false });
  discord.network.set({ ...NETWORK, seed });
  const bot = BotProcess.gato(discord, url);
  const field = new Field(discord, { format: "swiss", size: PLAYERS, rounds: ROUNDS, seed });
  /** When each thread was first seen. */
  const opened: number[] = [];
  const watch = setInterval(() => {
    for (let count = field.threads.length - opened.length; count > 0; count--) opened.push(performance.now());
  }, 50);
  let isOver = false;
  try {
    await bot.ready;
    await discord.waitForBot();
    const watching = Promise.all(seeds(BYSTANDERS).map(() => bystand(discord, () => isOver)));
    await sleep(CALM);
    const calmAt = performance.now();
    await sleep(CALM);
    const startedAt = performance.now();
    await field.play(() => performance.now() - startedAt > GIVE_UP_AFTER);
    const seconds = (performance.now() - startedAt) / SECOND;
    isOver = true;

    const openings = seeds(ROUNDS).map((round) =>
      opened.slice((round * PLAYERS) / 2, ((round + 1) * PLAYERS) / 2),
    );
    const spans = openings.map((times) => [times[0] ?? 0, times.at(-1) ?? 0] as const);
    const turns = (await watching).flat();
    const timesOf = (holds: (turn: Turn) => boolean): number[] =>
      turns.filter(holds).map((turn) => turn.milliseconds);
    const calm = timesOf(({ at }) => at >= calmAt && at < startedAt);
    const busy = timesOf(({ at }) => spans.some(([from, to]) => at >= from && at <= to));
    const opening = quantile(
      spans.map(([from, to]) => (to - from) / SECOND),
      0.5,
    );
    console.log(
      `  It took ${seconds.toFixed(0)} s and ${opened.length} threads; a round's threads open in ${opening.toFixed(1)} s.`,
    );
    for (const [label, share] of [
      ["median", 0.5],
      ["p95", 0.95],
    ] as const) {
      const [before, during] = [quantile(calm, share), quantile(busy, share)];
      check(
        `others' turns while threads open at most ${MOST_SLOWDOWN} times as slow: ${label} ` +
          `${during.toFixed(0)} ms against ${before.toFixed(0)}, ${(during / before).toFixed(2)} times`,
        during <= MOST_SLOWDOWN * before,
      );
    }
  } finally {
    isOver = true;
    clearInterval(watch);
    await bot.end();
    await discord.close();
  }
  const { overLimit } = discord.network.counts;
  check(`no request over the limit: ${overLimit}`, overLimit === 0);
  check(
    `${(ROUNDS * PLAYERS) / 2} pairings played: ${opened.length}`,
    opened.length === (ROUNDS * PLAYERS) / 2,
  );
  checkNone("error logged", bot.errors);
  checkNone(
    "answer late, missing or past a limit",
    discord.violations.map(({ kind, detail }) => `${kind}: ${detail}`),
  );
  const store = await openStore(url, builtInGames, logger);
  checkNone(
    "game, thread or result lost or doubled",
    await problemsWith(field, store).finally(() => store.close()),
  );
}

pair();
await onEachDatabase(play);
