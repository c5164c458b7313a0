import { SingleBar } from "cli-progress";
import { startStandIn } from "../src/playground/stand-in/index.js";
import { Storm } from "./chaos/storm.js";
import { checkWagers } from "./chaos/wagers.js";
import { leave, readFlags } from "./flags.js";
import { checkLedger, checkNone, withStore } from "./harness/audit.js";
import { check, count } from "./report.js";
import { onEachDatabase, type Scratch } from "./store/scratch.js";
import { problemsWith } from "./tournament/audit.js";

const USAGE = `Usage: npm run chaos -- [--short] [--channels N] [--seed N]
  --short       8 kills instead of 60, 12 pairs, a smaller tournament, and 50 wagers instead of 200
  --channels N  how many pairs play (default 24); fewer suit a busy machine
  --seed N      other choices of games, moves and faults (default 1)`;

const { flags, seed } = readFlags(USAGE, { short: { type: "boolean" }, channels: { type: "string" } });
const channels = Number(flags.channels ?? (flags.short ? 12 : 24));
if (!Number.isInteger(channels) || channels < 1 || channels > 500)
  leave("--channels must be a whole number from 1 to 500.", USAGE);
const kills = flags.short ? 8 : 60;
const tournament = flags.short
  ? ({ format: "knockout", size: 4 } as const)
  : ({ format: "swiss", size: 12 } as const);

async function run({ name, url }: Scratch): Promise<void> {
  console.log(`Chaos on ${name}, seed ${seed}`);
  const discord = await startStandIn({ keepPictures: false, historyLimit: 10 });
  const storm = new Storm(discord, url, seed, { channels, tournament });
  const bar = new SingleBar({ format: "kills {bar} {value}/{total}", clearOnComplete: true });
  try {
    bar.start(kills, 0);
    await storm.rage(kills, () => bar.increment());
    bar.stop();
    const { stuck, misplaced } = await storm.recover();
    checkNone("channel stuck", stuck);
    checkNone("channel without one live board, at the bottom", misplaced);
  } finally {
    await storm.endBot("SIGTERM");
    await discord.close();
  }
  await checkLedger(storm.ledger, url);
  checkNone(
    "game, thread or result of the tournament lost or doubled",
    await withStore(url, (store) => problemsWith(storm.field, store)),
  );
  checkNone("rejection unhandled, and no other error logged", storm.errors);

  const { actions, cutOff } = storm.counts;
  const broken = discord.violations.filter(({ kind }) => kind !== "unanswered");
  const unanswered = discord.violations.length - broken.length;
  checkNone(
    "answer late, doubled or past a limit",
    broken.map(({ kind, detail }) => `${kind}: ${detail}`),
  );
  check(
    `${unanswered} unanswered, at most the ${cutOff} that a kill or a drop cut off`,
    unanswered <= cutOff,
  );
  const { requestFaults, inChannels, gatewayDrops } = storm.mishaps.counts;
  console.log(
    `  ${count(actions)} actions met ${storm.counts.kills} kills, ${count(requestFaults)} failed requests, ` +
      `${gatewayDrops} gateway drops and ${inChannels} mishaps in their channels.`,
  );
}

await onEachDatabase(run);
await onEachDatabase(({ name, url }) => {
  console.log(`The wager bot on ${name}, seed ${seed}`);
  return checkWagers(url, flags.short ? 50 : 200, seed);
});
