import { check, count, printRow, ratioWithInterval } from "../report.js";
import { cpuATurn, megabytes, type Plan, pooled, USUAL_RATE } from "./figures.js";
import { mixedFixtures } from "./mix.js";
import { inVenues, type Measured, type Venue } from "./venue.js";

const FULL = { few: 5_000, many: 50_000, warmSeconds: 30, rounds: 8, seconds: 15 };
const QUICK = { few: 1_000, many: 10_000, warmSeconds: 6, rounds: 4, seconds: 4 };

/** A bot that has restored so many matches, and done nothing else. */
async function restored(
  venue: Venue,
  channels: number,
): Promise<{ startSeconds: number; heldBytes: number }> {
  await venue.crowd.seat(mixedFixtures(channels, venue.gameIds));
  const startSeconds = await venue.restart();
  return { startSeconds, heldBytes: (await venue.bot.usage({ collect: true })).heldBytes };
}

/** Whether a turn costs more when ten times as many matches are live, and whether memory grows with play. */
export function measureSize({ builds: [build], folder, isQuick }: Plan): Promise<void> {
  const { few, many, warmSeconds, rounds, seconds } = isQuick ? QUICK : FULL;
  console.log(`${count(few)} live channels beside ${count(many)}: ${rounds} rounds of ${seconds} s`);
  return inVenues([build, build], folder, async (venues) => {
    const prepare = async (venue: Venue, channels: number) => ({
      ...{ venue, channels, ...(await restored(venue, channels)) },
      ...{ runs: [] as Measured[], peaks: [] as number[] },
    });
    const [small, large] = [await prepare(venues[0], few), await prepare(venues[1], many)];
    for (const venue of venues) await venue.play(USUAL_RATE, warmSeconds);
    for (let round = 0; round < rounds; round++) {
      for (const { venue, runs, peaks } of [small, large]) {
        const playing = venue.play(USUAL_RATE, seconds);
        peaks.push(Math.max(...(await venue.residentDuring(playing))));
        runs.push(await playing);
      }
    }
    printRow(["channels", "restart s", "peak MB", "CPU ms a turn"]);
    for (const { channels, startSeconds, peaks, runs } of [small, large]) {
      printRow([
        channels,
        startSeconds.toFixed(1),
        megabytes(Math.max(...peaks)),
        cpuATurn(pooled(runs)).toFixed(2),
      ]);
    }
    const { ratio, text } = ratioWithInterval(large.runs.map(cpuATurn), small.runs.map(cpuATurn));
    check(`a turn costs at most 1.2 times as much: ${text}`, ratio <= 1.2);
    const growth = Math.max(...small.peaks.slice(rounds / 2)) / Math.max(...small.peaks.slice(0, rounds / 2));
    check(`memory is flat: the second half peaks at ${growth.toFixed(2)} times the first`, growth < 1.1);
    const kilobytes = (large.heldBytes - small.heldBytes) / (many - few) / 1000;
    check(`a restored match takes ${kilobytes.toFixed(1)} KB of heap, under 10`, kilobytes < 10);
  });
}
