import { setTimeout as sleep } from "node:timers/promises";
import { SECOND } from "../../src/base/time.js";
import { checkNone } from "../harness/audit.js";
import { check, printRow } from "../report.js";
import { megabytes, type Plan } from "./figures.js";
import { tenFixtures } from "./mix.js";
import { gamesOfAll, inVenues } from "./venue.js";

const IDLE_SECONDS = 10;
/** Each of the ten has a turn every two seconds. */
const TURNS_A_SECOND = 5;
const SMALLEST_HOST = 200;

/** Resident memory as a host would see it: no garbage collection is asked for. */
export function measureMemory({ builds, folder, isQuick }: Plan): Promise<void> {
  const seconds = isQuick ? 40 : 180;
  console.log(`Resident memory: idle after ${IDLE_SECONDS} s, then with ten mixed matches for ${seconds} s`);
  return inVenues(builds, folder, async (venues) => {
    await sleep(IDLE_SECONDS * SECOND);
    const rows = await Promise.all(
      venues.map(async (venue) => {
        const idle = megabytes((await venue.bot.usage()).residentBytes);
        await venue.crowd.seat(tenFixtures(gamesOfAll(venues)));
        const playing = venue.play(TURNS_A_SECOND, seconds);
        const peak = megabytes(Math.max(...(await venue.residentDuring(playing))));
        return { name: venue.build.name, idle, peak, turns: (await playing).turns.length };
      }),
    );
    printRow(["build", "idle MB", "peak MB", "turns"]);
    for (const { name, idle, peak, turns } of rows) printRow([name, idle, peak, turns]);
    check(`under ${SMALLEST_HOST} MB with ten live matches`, (rows[0]?.peak ?? Infinity) < SMALLEST_HOST);
    checkNone("error logged", venues[0].bot.errors);
  });
}
