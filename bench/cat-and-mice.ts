import { existsSync } from "node:fs";
import { join } from "node:path";
import { compareCosts, duelMasters, loadOtherBuild } from "./cat-and-mice/other-build.js";
import { measureShort } from "./cat-and-mice/short.js";
import { measureKeeping, measureReview, readValues } from "./cat-and-mice/values.js";
import { leave, readFlags } from "./flags.js";

const NEEDS: Readonly<Record<string, readonly string[]>> = {
  short: [],
  keeping: ["values"],
  review: ["values"],
  cost: ["values", "against"],
  duel: ["against"],
};

const USAGE = `Usage: npm run bench:mice -- [options]
  --values FILE  valued positions, for keeping, review and cost; docs/cat-and-mice.md has the format
  --against DIR  another checkout of Gato, built, for cost and duel
  --part NAME    only this part: ${Object.keys(NEEDS).join(", ")}
  --seed N       other matches, and other seeds for the bot (default 1)`;

const text = { type: "string" } as const;
const { flags, seed } = readFlags(USAGE, { values: text, against: text, part: text });
const [file, folder, part] = [flags.values, flags.against, flags.part].map((value) => value?.toString());
const entry = folder && join(folder, "dist/src/index.js");
if (file && !existsSync(file)) leave(`There is no file ${file}.`, USAGE);
if (entry && !existsSync(entry)) leave(`There is no ${entry}. Run "npm ci" in that checkout.`, USAGE);
if (part !== undefined && !Object.hasOwn(NEEDS, part)) leave(`There is no part "${part}".`, USAGE);

function runs(name: string): boolean {
  if (part !== undefined && part !== name) return false;
  const missing = NEEDS[name]?.find((flag) => !flags[flag]);
  if (missing && part) leave(`The part "${name}" needs --${missing}.`, USAGE);
  if (missing) console.log(`\nSkipped "${name}", which needs --${missing}.`);
  return !missing;
}

const values = file ? readValues(file) : [];
const other = entry ? await loadOtherBuild(entry) : undefined;
if (runs("short")) measureShort(seed);
if (runs("keeping")) measureKeeping(values, seed);
if (runs("review")) measureReview(values);
if (runs("cost") && other) compareCosts(other, values, seed);
if (runs("duel") && other) duelMasters(other, seed);
