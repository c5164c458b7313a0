import { parentPort, workerData } from "node:worker_threads";
import { judge } from "../engine/judgement.js";
import { present } from "../engine/result.js";
import { chooseMove } from "../engine/search.js";
import type { Job } from "../hall/search.js";
import { gameIn, importPlugin } from "../kit/plugins.js";
import type { PlayableGame } from "../kit/view.js";
import type { Answer } from "./thread.js";

/** The list of built-in games, or a plug-in. */
interface GamesModule {
  readonly games?: Readonly<Record<string, PlayableGame>>;
  readonly default?: unknown;
}

const port = present(parentPort ?? undefined, "the port of a worker thread");
const modules: GamesModule[] = await Promise.all((workerData as string[]).map(importPlugin));
const games = modules.flatMap((loaded) =>
  loaded.default ? gameIn(loaded) : Object.values(loaded.games ?? {}),
);

async function work(job: Job): Promise<unknown> {
  const game = present(
    games.findLast(({ id }) => id === job.game),
    `the game "${job.game}" in a worker`,
  );
  const startedAt = performance.now();
  const stopwatch = (): number => performance.now() - startedAt;
  switch (job.kind) {
    case "move":
      return chooseMove(game, job.position, { ...job, stopwatch });
    case "judge":
      return judge(game, job.position, job.maxNodes, stopwatch);
    case "animate": {
      // A thread loads canvas only once it is asked for an animation.
      const { renderGif } = await import("../render/animation.js");
      return renderGif(
        job.frames.map((frame) => game.view.picture(frame)),
        job.theme,
      );
    }
  }
}

const answer = (message: Answer): void => port.postMessage(message);

port.on("message", (job: Job) =>
  work(job)
    .then((value) => answer({ ok: true, value }))
    .catch((thrown: unknown) => {
      const error = thrown instanceof Error ? thrown : new Error(String(thrown));
      answer({ ok: false, reason: "game-failed", error });
    }),
);
answer({ ok: true, value: "loaded" });
