import { SECOND } from "../src/base/time.js";
import { checkLedger, checkNone } from "./harness/audit.js";
import { type Measured, Venue } from "./load/venue.js";
import { check, count, printRow, quantile } from "./report.js";
import { inScratchFolder } from "./store/scratch.js";

const FEW_CHANNELS = 5_000;
const MANY_CHANNELS = 50_000;
const TURNS_A_SECOND = 100;
const WARM_SECONDS = 30;
const STEADY_SECONDS = 120;
const ROUNDS = 8;
const ROUND_SECONDS = 8;
const RATES = [125, 150, 175, 200, 250, 300, 400, 600, 800, 1200, 1600];
const RATE_SECONDS = 15;
/** The rates stop at this many times the first at which the bot sheds. */
const OVERLOAD = 3;

const megabytes = (bytes: number): number => Math.round(bytes / 1e6);
const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

function cpuATurn(runs: readonly Measured[]): number {
  return sum(runs.map((run) => run.cpuMilliseconds)) / sum(runs.map((run) => run.turns));
}

function printHead(): void {
  printRow([
    "offered /s",
    "played /s",
    "median ms",
    "p99 ms",
    "slowest ms",
    "busy",
    "unanswered",
    "CPU ms a turn",
  ]);
}

function printRun(rate: number, run: Measured): void {
  const latencies = [0.5, 0.99, 1].map((share) => quantile(run.latencies, share).toFixed(0));
  const played = (run.turns / run.seconds).toFixed(0);
  printRow([rate, played, ...latencies, run.busy, run.unanswered, cpuATurn([run]).toFixed(2)]);
}

async function holdSteady(venue: Venue): Promise<void> {
  console.log(`Load: ${count(FEW_CHANNELS)} live channels of all games, for ${STEADY_SECONDS} s`);
  await venue.play(TURNS_A_SECOND, WARM_SECONDS);
  const resident: number[] = [];
  const sampling = setInterval(async () => resident.push((await venue.bot.usage()).residentBytes), SECOND);
  const run = await venue.play(TURNS_A_SECOND, STEADY_SECONDS).finally(() => clearInterval(sampling));
  const quarters = [0, 1, 2, 3].map((quarter) =>
    Math.max(...resident.slice((quarter * resident.length) / 4, ((quarter + 1) * resident.length) / 4)),
  );
  printHead();
  printRun(TURNS_A_SECOND, run);
  console.log(`  Resident memory at its highest in each quarter: ${quarters.map(megabytes).join(", ")} MB`);
  check("every action answered within 3 s, and none refused", run.unanswered + run.busy + run.refused === 0);
  check("p99 under 500 ms", quantile(run.latencies, 0.99) < 500);
  check("memory under 500 MB", Math.max(...quarters) < 500e6);
  const growth = Math.max(...quarters.slice(2)) / Math.max(...quarters.slice(0, 2));
  check(`memory flat: the second half peaks at ${growth.toFixed(2)} times the first`, growth < 1.1);
}

async function compareSizes(few: Venue, many: Venue): Promise<void> {
  await many.play(TURNS_A_SECOND, WARM_SECONDS);
  const runs: Record<"few" | "many", Measured[]> = { few: [], many: [] };
  // In turns, so that a busy machine slows both alike.
  for (let round = 0; round < ROUNDS; round++) {
    runs.few.push(await few.play(TURNS_A_SECOND, ROUND_SECONDS));
    runs.many.push(await many.play(TURNS_A_SECOND, ROUND_SECONDS));
  }
  printRow(["channels", "start s", "resident MB", "p99 ms", "CPU ms a turn"]);
  for (const [channels, venue, own] of [
    [FEW_CHANNELS, few, runs.few],
    [MANY_CHANNELS, many, runs.many],
  ] as const) {
    const p99 = quantile(
      own.flatMap((run) => run.latencies),
      0.99,
    );
    const resident = megabytes((await venue.bot.usage()).residentBytes);
    printRow([channels, venue.startSeconds.toFixed(1), resident, p99.toFixed(0), cpuATurn(own).toFixed(2)]);
  }
  const ownPause = Math.max(...[...runs.few, ...runs.many].map((run) => run.ownPause));
  console.log(
    `  The p99 includes pauses of the stand-in, which now holds both crowds: up to ${ownPause.toFixed(0)} ms.`,
  );
  const ratio = cpuATurn(runs.many) / cpuATurn(runs.few);
  const kilobytes = (many.heldBytes - few.heldBytes) / (MANY_CHANNELS - FEW_CHANNELS) / 1000;
  check(`a turn costs ${ratio.toFixed(2)} times as much, within 1.2`, ratio <= 1.2);
  check(`a live match takes ${kilobytes.toFixed(1)} KB, under 10`, kilobytes < 10);
  check("restoring takes under 20 s", many.startSeconds < 20);
}

async function saturate(venue: Venue): Promise<void> {
  console.log(`Rising rates, ${RATE_SECONDS} s each. The stand-in shares the machine with the bot.`);
  printHead();
  const runs: Measured[] = [];
  let limit: number | undefined;
  for (const rate of RATES) {
    const run = await venue.play(rate, RATE_SECONDS);
    printRun(rate, run);
    runs.push(run);
    if (run.busy + run.unanswered > 0) limit ??= rate;
    if (limit && rate >= OVERLOAD * limit) break;
  }
  check(
    'past its limit it sheds with "busy"',
    runs.some(({ busy }) => busy > 0),
  );
  check(
    "and still answers every action within 3 s",
    runs.every(({ unanswered }) => unanswered === 0),
  );
}

await inScratchFolder(async (folder) => {
  const few = await Venue.open(FEW_CHANNELS, folder);
  try {
    await holdSteady(few);
    console.log(`Beside ${count(MANY_CHANNELS)} live channels, at the same rate`);
    const many = await Venue.open(MANY_CHANNELS, folder);
    await compareSizes(few, many).finally(() => many.close());
    await saturate(few);
  } finally {
    await few.close();
  }
  await checkLedger(few.crowd.ledger, few.databaseUrl);
  checkNone("error logged", few.bot.errors);
});
