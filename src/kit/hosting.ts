import { SECOND } from "../base/time.js";
import { workerOf } from "../base/worker-of.js";
import { guarded } from "./guard.js";
import type { Plugin } from "./plugins.js";
import type { PlayableGame } from "./view.js";

const SURVEY_TIME = 120 * SECOND;
const ANY_SYMBOL = Array.from({ length: 94 }, (_, index) => String.fromCharCode(33 + index)).join("");

/** Until a game's survey is in, a position may hold any symbol, so that no stored match is refused. */
async function surveyInWorker(plugins: readonly Plugin[]): Promise<void> {
  const surveys = new Map(plugins.flatMap(({ game }) => (game.survey ? [[game.id, game.survey]] : [])));
  if (surveys.size === 0) return;
  for (const survey of surveys.values()) survey.known = ANY_SYMBOL;
  const urls = plugins.filter(({ game }) => game.survey).map(({ url }) => url);
  const worker = workerOf(new URL("./survey-worker.js", import.meta.url), { workerData: urls });
  setTimeout(() => worker.terminate(), SURVEY_TIME).unref();
  // Node 20 aborts if the process ends while a thread requires an ES module, so the thread is left to load first.
  await new Promise((resolve) => {
    worker.on("error", resolve).on("exit", resolve);
    worker.on("message", ([id, symbols]: [string, string]) => {
      const survey = surveys.get(id);
      if (survey) survey.known = symbols;
      resolve(undefined);
    });
  });
  worker.unref();
}

/** The plug-ins' games as a bot runs them: none can hang its main thread, or play random games there. */
export async function hosted(plugins: readonly Plugin[]): Promise<PlayableGame[]> {
  await surveyInWorker(plugins);
  return plugins.map(({ game }) => guarded(game));
}
