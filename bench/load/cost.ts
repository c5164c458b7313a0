import { checkLedger, checkNone } from "../harness/audit.js";
import { check, count, ratioWithInterval } from "../report.js";
import { cpuATurn, keptUp, P99_LIMIT, type Plan, pooled, printHead, printRun } from "./figures.js";
import { mixedFixtures } from "./mix.js";
import { gamesOfAll, inVenues, type Measured, type Venue } from "./venue.js";

const MOST_CPU = 1.1;
const RATES = [100, 125, 160, 200, 250, 320, 400, 500, 640, 800, 1000, 1250];
const FULL = { channels: 5000, warmSeconds: 30, rounds: 8, seconds: 15 };
const QUICK = { channels: 500, warmSeconds: 12, rounds: 8, seconds: 3 };

/** Seats the same matches in every build, of the games that all have, and runs `work` once they are warm. */
function withSameCrowd(
  { builds, folder, isQuick, rate }: Plan,
  work: (venues: readonly Venue[]) => Promise<void>,
): Promise<void> {
  const { channels, warmSeconds } = isQuick ? QUICK : FULL;
  return inVenues(builds, folder, async (venues) => {
    const [own] = venues;
    const gameIds = gamesOfAll(venues);
    console.log(`  ${count(channels)} live channels of ${gameIds.join(", ")}`);
    const fixtures = mixedFixtures(channels, gameIds);
    await Promise.all(venues.map((venue) => venue.crowd.seat(fixtures)));
    for (const venue of venues) await venue.play(rate, warmSeconds);
    await work(venues);
    await own.bot.end();
    await checkLedger(own.crowd.ledger, own.databaseUrl);
    checkNone("error logged", own.bot.errors);
  });
}

/** The builds take turns, so that a busy machine slows all alike. */
export function measureCpu(plan: Plan): Promise<void> {
  const { rounds, seconds } = plan.isQuick ? QUICK : FULL;
  console.log(`CPU a turn: ${rounds} rounds of ${seconds} s`);
  return withSameCrowd(plan, async (venues) => {
    const runs = new Map(venues.map((venue): [Venue, Measured[]] => [venue, []]));
    for (let round = 0; round < rounds; round++) {
      for (const [venue, own] of runs) own.push(await venue.play(plan.rate, seconds));
    }
    printHead();
    for (const [{ build }, own] of runs) printRun(build, plan.rate, pooled(own));
    const [ours = [], theirs] = runs.values();
    const { ownCpuMilliseconds, turns, refusals } = pooled(ours);
    console.log(
      `  The stand-in and the crowd took ${(ownCpuMilliseconds / turns.length).toFixed(2)} ms a turn.`,
    );
    checkNone("action refused", refusals);
    if (!theirs) return;
    const { ratio, text } = ratioWithInterval(ours.map(cpuATurn), theirs.map(cpuATurn));
    check(`at most ${MOST_CPU} times the CPU a turn: ${text}`, ratio <= MOST_CPU);
  });
}

/** A build climbs until it has failed two rates running, and is credited with the highest that it held. */
export function measureCapacity(plan: Plan): Promise<void> {
  const { seconds } = plan.isQuick ? QUICK : FULL;
  console.log(`Turns a second at a p99 under ${P99_LIMIT} ms: rising rates, ${seconds} s each`);
  return withSameCrowd(plan, async (venues) => {
    const climbs = venues.map((venue) => ({ venue, held: 0, failures: 0, unanswered: 0 }));
    printHead();
    for (const rate of RATES) {
      for (const climb of climbs.filter(({ failures }) => failures < 2)) {
        const run = await climb.venue.play(rate, seconds);
        printRun(climb.venue.build, rate, run);
        climb.unanswered += run.unanswered;
        if (keptUp(run)) [climb.held, climb.failures] = [rate, 0];
        else climb.failures++;
      }
    }
    for (const { venue, held } of climbs) console.log(`  ${venue.build.name} held ${held} turns a second.`);
    const [ours, theirs] = climbs;
    check("past its limit, every action is still answered within 3 s", ours?.unanswered === 0);
    if (!ours || !theirs) return;
    console.log(`  That is ${(ours.held / theirs.held).toFixed(2)} times as many.`);
  });
}
