import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { leave, readFlags } from "./flags.js";
import { type Build, programOf, THIS_BUILD } from "./harness/bot-process.js";
import { measureCapacity, measureCpu } from "./load/cost.js";
import { USUAL_RATE } from "./load/figures.js";
import { measureMemory } from "./load/memory.js";
import { measureSize } from "./load/size.js";
import { inScratchFolder } from "./store/scratch.js";

const USAGE = `Usage: npm run bench:load -- [--cpu] [--capacity] [--memory] [--size] [OPTIONS]
With no part named, all run.
  --beside FOLDER   measure the built checkout in FOLDER in the same run, and compare
  --quick           fewer channels and shorter rounds: at most about two minutes a part
  --rate N          turns a second for --cpu (default ${USUAL_RATE}): fewer, on a machine that is busy
  --profile FOLDER  write a CPU profile of this build's main thread there`;

const PARTS = { cpu: measureCpu, capacity: measureCapacity, memory: measureMemory, size: measureSize };

const { flags } = readFlags(USAGE, {
  ...Object.fromEntries([...Object.keys(PARTS), "quick"].map((name) => [name, { type: "boolean" }])),
  beside: { type: "string" },
  rate: { type: "string" },
  profile: { type: "string" },
});

const rate = Number(flags.rate ?? USUAL_RATE);
if (!(rate > 0)) leave("--rate must be a number above 0.", USAGE);
const profiling = flags.profile ? ["--cpu-prof", `--cpu-prof-dir=${resolve(String(flags.profile))}`] : [];
const builds: [Build, ...Build[]] = [{ ...THIS_BUILD, nodeFlags: profiling }];
if (flags.beside) builds.push({ name: "beside", folder: resolve(String(flags.beside)) });
for (const build of builds) {
  if (!existsSync(programOf(build)))
    leave(`${programOf(build)} is missing. Run "npm ci" in that checkout.`, USAGE);
}

const asked = Object.entries(PARTS).filter(([name]) => flags[name]);
await inScratchFolder(async (folder) => {
  for (const [, measure] of asked.length > 0 ? asked : Object.entries(PARTS))
    await measure({ builds, folder, isQuick: flags.quick === true, rate });
});
