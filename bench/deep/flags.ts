import { leave, readFlags } from "../flags.js";

export interface Request {
  readonly matches: number;
  /** Of master's budget of nodes. */
  readonly share: number;
  readonly seed: number;
  /** The value of the bench's own option. */
  readonly own: string | undefined;
}

/** Runs the part that `--part` names, or all of them. `option` is the name and help of the bench's own. */
export async function runParts(
  script: string,
  [option, help]: readonly [string, string],
  parts: Readonly<Record<string, (request: Request) => void | Promise<void>>>,
): Promise<void> {
  const usage = `Usage: npm run ${script} -- [options]
  --part NAME  only this part: ${Object.keys(parts).join(", ")}
  --matches N  matches in each pairing; even, as each opening is played from both sides (default 100)
  --share X    master plays with this share of its budget (default 1)
  --seed N     another set of openings (default 1)
  --${option} ${help}`;
  const text = { type: "string" } as const;
  const { flags, seed } = readFlags(usage, { part: text, matches: text, share: text, [option]: text });
  const [matches, share] = [Number(flags.matches ?? 100), Number(flags.share ?? 1)];
  if (!(matches > 0 && matches <= 400 && matches % 2 === 0)) {
    leave("--matches must be an even number from 2 to 400.", usage);
  }
  if (!(share > 0)) leave("--share must be a number above 0.", usage);
  const asked = Object.entries(parts).filter(([name]) => flags.part === undefined || flags.part === name);
  if (asked.length === 0) leave(`There is no part "${flags.part}".`, usage);
  for (const [name, run] of asked) {
    console.log(`\n${name}: seed ${seed}, ${share} of master's budget`);
    await run({ matches, share, seed, own: flags[option]?.toString() });
  }
}
