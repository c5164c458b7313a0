import { existsSync } from "node:fs";
import { join } from "node:path";
import { leave, readFlags } from "./flags.js";
import { measureMaster } from "./four-in-a-row/master.js";
import { measureProofs, raceRival } from "./four-in-a-row/proofs.js";

const USAGE = `Usage: npm run bench:four -- [options]
With no option, it plays master on both sides.
  --sets FOLDER  solves Pascal Pons' test sets (Test_L1_R1 and so on) from this folder instead
  --rival PATH   with --sets, also times his c4solver, which you have built, on the same positions
  --seed N       another set of master's matches (default 1)`;

const { flags, seed } = readFlags(USAGE, { sets: { type: "string" }, rival: { type: "string" } });
const [sets, rival] = [flags.sets, flags.rival].map((value) => value?.toString());
if (rival !== undefined && sets === undefined) leave("--rival needs --sets.", USAGE);
for (const path of [sets && join(sets, "Test_L1_R1"), rival]) {
  if (path !== undefined && !existsSync(path)) leave(`There is no file "${path}".`, USAGE);
}

if (sets === undefined) measureMaster(seed);
else {
  measureProofs(sets);
  if (rival !== undefined) raceRival(sets, rival);
}
