import { workerOf } from "../base/worker-of.js";
import type { Progress } from "./check-worker.js";

const USAGE_ERROR = 2;
const HEAP_MEGABYTES = 512;
const SECONDS = 15;
/** A check of the bot holds a few searches, and the first may solve the whole game. */
const SEARCH_SECONDS = 60;

/**
 * `gato check`: runs the contract checks on a plug-in, and gives the exit code. They run in a worker, which is
 * ended when a check takes too long.
 */
export async function runCheck(
  specifier: string | undefined,
  print: (line: string) => void = console.log,
  baseFolder: string = process.cwd(),
): Promise<number> {
  if (!specifier) {
    print("Name the plug-in to check, as in: gato check ./hexapawn.js");
    return USAGE_ERROR;
  }
  const worker = workerOf(new URL("./check-worker.js", import.meta.url), {
    workerData: { specifier, baseFolder },
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MEGABYTES },
  });
  let promise = "It loads";
  let problems = 0;
  let watchdog: NodeJS.Timeout | undefined;
  const ended = (problem?: string): void => {
    if (problem !== undefined) problems++;
    print(problem === undefined ? `ok    ${promise}` : `FAIL  ${promise}\n      ${problem}`);
  };
  const breakdown = await new Promise<string | undefined>((settle) => {
    worker.on("error", (error: unknown) =>
      settle(`It crashed: ${error instanceof Error ? error.message : error}`),
    );
    worker.on("exit", () => settle("It ended the program, or waits for something that never comes."));
    worker.on("message", (progress: Progress) => {
      clearTimeout(watchdog);
      if (progress.kind === "done") return settle(undefined);
      if (progress.kind === "ended") return ended(progress.problem);
      promise = progress.promise;
      const patience = progress.searches ? SEARCH_SECONDS : SECONDS;
      const hang = `There was no answer in ${patience} seconds. Look for a loop that never ends.`;
      watchdog = setTimeout(settle, patience * 1000, hang);
    });
  });
  clearTimeout(watchdog);
  worker.removeAllListeners("message");
  await worker.terminate();
  if (breakdown) ended(breakdown);
  print(
    problems === 0
      ? `\n${specifier} is ready to play.`
      : `\n${specifier} is not ready. Mend the first failure, and check again.`,
  );
  return problems === 0 ? 0 : 1;
}
