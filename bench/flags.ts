import { type ParseArgsConfig, parseArgs } from "node:util";

export interface Flags {
  readonly flags: Readonly<Record<string, unknown>>;
  readonly seed: number;
}

export function leave(problem: string, usage: string): never {
  console.error(`${problem}\n\n${usage}`);
  process.exit(2);
}

/** Reads these options, `--seed` and `--help`, or ends the process with the usage. */
export function readFlags(usage: string, options: ParseArgsConfig["options"]): Flags {
  let flags: Flags["flags"];
  try {
    flags = parseArgs({
      options: { ...options, seed: { type: "string" }, help: { type: "boolean" } },
    }).values;
  } catch (error) {
    leave(error instanceof Error ? error.message : String(error), usage);
  }
  if (flags.help) {
    console.log(usage);
    process.exit(0);
  }
  const seed = String(flags.seed ?? 1);
  if (!/^\d+$/.test(seed)) leave("--seed must be a whole number from 0 up.", usage);
  return { flags, seed: Number(seed) };
}

/** The parts named on the command line, or all of them. */
export function readParts<Part>(script: string, parts: Readonly<Record<string, Part>>): Part[] {
  const names = Object.keys(parts);
  const asked = process.argv.slice(2);
  if (asked.some((name) => !names.includes(name))) {
    console.error(`Usage: npm run ${script} -- [${names.join("] [")}]\nWith no part named, all run.`);
    process.exit(asked.includes("--help") ? 0 : 2);
  }
  return Object.entries(parts).flatMap(([name, part]) =>
    asked.length === 0 || asked.includes(name) ? [part] : [],
  );
}
