// How long after one copy's end the copy that stood by answers a member.
import { setTimeout as sleep } from "node:timers/promises";
import { SECOND } from "../src/base/time.js";
import { startStandIn } from "../src/playground/stand-in/index.js";
import { checkLedger, checkNone } from "./harness/audit.js";
import { BotProcess, THIS_BUILD } from "./harness/bot-process.js";
import { mixedFixtures } from "./load/mix.js";
import { Venue } from "./load/venue.js";
import { check, quantile, seeds } from "./report.js";
import { onEachDatabase } from "./store/scratch.js";

const TAKEOVERS = 6;
const MATCHES = 100;
const TURNS_A_SECOND = 5;
/** Ample for the second copy to load, and to find the first one running. */
const OVERLAP_SECONDS = 6;
const TARGET = 2 * SECOND;

function spread(times: readonly number[]): string {
  return `${quantile(times, 0.5)} ms at the median, ${quantile(times, 1)} ms at most`;
}

await onEachDatabase(async ({ name, url }) => {
  console.log(`${TAKEOVERS} takeovers on ${name}, with ${MATCHES} live matches and a round trip of 50 ms`);
  const discord = await startStandIn({ keepPictures: false, historyLimit: 3 });
  const venue = new Venue(THIS_BUILD, discord, url);
  const times = { answered: [] as number[], logged: [] as number[] };
  const errors: string[] = [];
  try {
    await venue.bot.ready;
    await venue.crowd.seat(mixedFixtures(MATCHES, venue.gameIds));
    discord.network.set({ roundTripMs: 50 });
    for (const round of seeds(TAKEOVERS)) {
      const [first, second] = [venue.bot, BotProcess.gato(discord, url)];
      await venue.play(TURNS_A_SECOND, OVERLAP_SECONDS);
      venue.bot = second;
      const logins = discord.connections.identifies;
      await first.end(round % 2 === 0 ? "SIGTERM" : "SIGKILL");
      const endedAt = performance.now();
      const elapsed = (): number => Math.round(performance.now() - endedAt);
      while (discord.connections.identifies === logins && second.errors.length === 0) await sleep(5);
      const channel = discord.createChannel(discord.createServer());
      await (await discord.command(discord.createMember(), channel, "start tic-tac-toe")).settled();
      times.answered.push(elapsed());
      await second.ready;
      times.logged.push(elapsed());
      errors.push(...first.errors);
    }
  } finally {
    await venue.bot.end().then(discord.close);
  }
  check(`a member has a board within 2 s: ${spread(times.answered)}`, quantile(times.answered, 1) <= TARGET);
  console.log(`  It logs "Logged in" once it has checked its commands: ${spread(times.logged)}.`);
  await checkLedger(venue.crowd.ledger, url);
  checkNone("error logged", [...errors, ...venue.bot.errors]);
});
