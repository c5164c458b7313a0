import { existsSync } from "node:fs";
import { measureShort } from "./cat-and-mice/short.js";
import { measureKeeping, measureReview, readValues } from "./cat-and-mice/values.js";
import { leave, readFlags } from "./flags.js";

const NEEDS: Readonly<Record<string, readonly string[]>> = {
  short: [],
  keeping: ["values"],
  review: ["values"],
};

const USAGE = `Usage: npm run bench:mice -- [options]
  --values FILE  valued positions, for keeping and review; docs/cat-and-mice.md has the format
  --part NAME    only this part: ${Object.keys(NEEDS).join(", ")}
  --seed N       other matches, and other seeds for the bot (default 1)`;

const text = { type: "string" } as const;
const { flags, seed } = readFlags(USAGE, { values: text, part: text });
const [file, part] = [flags.values, flags.part].map((value) => value?.toString());
if (file && !existsSync(file)) leave(`There is no file ${file}.`, USAGE);
if (part !== undefined && !Object.hasOwn(NEEDS, part)) leave(`There is no part "${part}".`, USAGE);

function runs(name: string): boolean {
  if (part !== undefined && part !== name) return false;
  const missing = NEEDS[name]?.find((flag) => !flags[flag]);
  if (missing && part) leave(`The part "${name}" needs --${missing}.`, USAGE);
  if (missing) console.log(`\nSkipped "${name}", which needs --${missing}.`);
  return !missing;
}

const values = file ? readValues(file) : [];
if (runs("short")) measureShort(seed);
if (runs("keeping")) measureKeeping(values, seed);
if (runs("review")) measureReview(values);
