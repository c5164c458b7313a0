import { resolve } from "node:path";
import { readFlags } from "./flags.js";
import { THIS_BUILD } from "./harness/bot-process.js";
import { check, printRow, quantile, ratioWithInterval } from "./report.js";
import { inScratchFolder } from "./store/scratch.js";
import { gato, installRival, rival } from "./turn/contenders.js";
import { Session } from "./turn/session.js";

const USAGE = `Usage: npm run bench:turn -- [--quick] [--beside FOLDER]
  --quick           3 short repeats instead of 7: about a minute
  --beside FOLDER   compare with the built checkout in FOLDER, and not with ${rival.name}`;

const ROUND_TRIP = 50;
const MOST_OF_THE_RIVAL = 0.6;
const FULL = { repeats: 7, coldTurns: 50, warmUpTurns: 3500, warmTurns: 600, distantTurns: 100 };
const QUICK = { repeats: 3, coldTurns: 20, warmUpTurns: 400, warmTurns: 60, distantTurns: 25 };

const { flags } = readFlags(USAGE, { quick: { type: "boolean" }, beside: { type: "string" } });
const plan = flags.quick ? QUICK : FULL;
const other = flags.beside ? gato({ name: "the other build", folder: resolve(String(flags.beside)) }) : rival;

type Both<Value> = readonly [ours: Value, theirs: Value];

/** Each repeat's median turn, for each condition. */
const results = new Map<string, { roundTripMs: number; medians: Both<number[]> }>();

/** Turn about, so that a busy machine slows both alike. */
async function measure(
  sessions: Both<Session>,
  state: string,
  roundTripMs: number,
  turns: number,
): Promise<void> {
  const times: Both<number[]> = [[], []];
  for (const { discord } of sessions) discord.network.set({ roundTripMs });
  for (let turn = 0; turn < turns; turn++) {
    for (const side of [0, 1] as const) times[side].push(await sessions[side].timeTurn());
  }
  const name = `${state}, ${roundTripMs === 0 ? "loopback" : `${roundTripMs} ms`}`;
  const result = results.get(name) ?? { roundTripMs, medians: [[], []] };
  results.set(name, result);
  for (const side of [0, 1] as const) result.medians[side].push(quantile(times[side], 0.5));
}

async function withFreshBots(
  folder: string,
  work: (sessions: Both<Session>) => Promise<void>,
): Promise<void> {
  const sessions = await Promise.all([Session.open(gato(THIS_BUILD), folder), Session.open(other, folder)]);
  await work(sessions).finally(() => Promise.all(sessions.map((session) => session.close())));
}

console.log(`A turn of tic-tac-toe against the best level, beside ${other.name}: ${plan.repeats} repeats`);
await inScratchFolder(async (folder) => {
  if (other === rival) installRival(folder);
  for (let repeat = 0; repeat < plan.repeats; repeat++) {
    await withFreshBots(folder, (sessions) => measure(sessions, "cold", ROUND_TRIP, plan.coldTurns));
    await withFreshBots(folder, async (sessions) => {
      await measure(sessions, "cold", 0, plan.coldTurns);
      await Promise.all(sessions.map((session) => session.warmUp(plan.warmUpTurns)));
      await measure(sessions, "warm", 0, plan.warmTurns);
      await measure(sessions, "warm", ROUND_TRIP, plan.distantTurns);
    });
  }
});

const rows = [...results].map(([name, result]) => ({
  name,
  ...result,
  ...ratioWithInterval(...result.medians),
}));
printRow(["", "Gato ms", "other ms", "ratio, with its 95% interval"], [17]);
for (const { name, medians, text } of rows)
  printRow([name, ...medians.map((each) => quantile(each, 0.5).toFixed(1)), text], [17]);
for (const { name, low, high } of rows.filter(({ roundTripMs }) => roundTripMs > 0)) {
  if (other === rival) {
    check(
      `${name}: the whole interval is within ${MOST_OF_THE_RIVAL} times the rival`,
      high <= MOST_OF_THE_RIVAL,
    );
  } else check(`${name}: no slower, as far as the interval shows`, low <= 1);
}
