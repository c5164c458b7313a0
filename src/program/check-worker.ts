import { parentPort, workerData } from "node:worker_threads";
import { games } from "../games/index.js";
import { checksFor } from "../kit/contract/index.js";
import { trialOf } from "../kit/contract/trial.js";
import { loadPlugins } from "../kit/plugins.js";
import { Catalogue, ENGLISH } from "../locales/catalogue.js";

/** A step begins, or the one that began has ended. */
export type Progress =
  | { readonly kind: "begun"; readonly promise: string; readonly searches: boolean }
  | { readonly kind: "ended"; readonly problem?: string }
  | { readonly kind: "done" };

const report = (progress: Progress): void => parentPort?.postMessage(progress);

async function step<Value>(
  promise: string,
  work: () => Value,
  searches = false,
): Promise<Awaited<Value> | undefined> {
  report({ kind: "begun", promise, searches });
  try {
    const value = await work();
    report({ kind: "ended" });
    return value;
  } catch (error) {
    report({ kind: "ended", problem: error instanceof Error ? error.message : String(error) });
    return undefined;
  }
}

async function checkPlugin(specifier: string, baseFolder: string): Promise<void> {
  const loaded = await step("It loads", () => loadPlugins([specifier], baseFolder, Object.keys(games)));
  const game = loaded?.[0]?.game;
  if (!game) return;
  const trial = await step("Random matches can be played", () => {
    const catalogue = new Catalogue();
    const others = catalogue.all.slice(1).map((words) => words.of(game));
    return trialOf(game, [catalogue.in(ENGLISH).of(game), ...others]);
  });
  if (!trial) return;
  for (const { promise, run, searches } of checksFor(game)) await step(promise, () => run(trial), searches);
}

await checkPlugin(workerData.specifier, workerData.baseFolder);
report({ kind: "done" });
