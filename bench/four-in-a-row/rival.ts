import { spawnSync } from "node:child_process";
import { tmpdir } from "node:os";
import { resolve } from "node:path";

/** Node cannot tell a child's CPU time, but the shell can. `-w` asks only for win, draw or loss. */
const TIMED_RUN = 'TIMEFORMAT="%3U %3S"; time "$0" -w';

/** Runs Pascal Pons' `c4solver`, away from any opening book of its own. The time includes its start. */
export function runRival(
  path: string,
  positions: readonly string[],
): { readonly scores: number[]; readonly milliseconds: number } {
  const input = positions.map((columns) => `${columns}\n`).join("");
  const { status, stdout, stderr, error } = spawnSync("bash", ["-c", TIMED_RUN, resolve(path)], {
    input,
    cwd: tmpdir(),
    encoding: "utf8",
    env: { ...process.env, LC_ALL: "C" },
  });
  if (status !== 0) throw new Error(`${path} did not run: ${error?.message ?? stderr}`);
  const [, user, system] = /([\d.]+) ([\d.]+)\s*$/.exec(stderr) ?? [];
  return {
    scores: stdout
      .split("\n")
      .filter(Boolean)
      .map((line) => Number(line.split(" ")[1])),
    milliseconds: (Number(user) + Number(system)) * 1000,
  };
}
