import { judge } from "../engine/judgement.js";
import { chooseMove } from "../engine/search.js";
import { gameOf } from "../games/playable.js";
import type { Job, JobResults } from "./jobs.js";

export default async function work(job: Job): Promise<JobResults[Job["kind"]]> {
  const game = gameOf(job.game);
  switch (job.kind) {
    case "move":
      return chooseMove(game, job.position, job);
    case "judge":
      return judge(game, job.position, job.maxNodes);
    case "animate": {
      // Loaded late, so that a worker that only searches never pays for canvas.
      const { renderGif } = await import("../pictures/animation.js");
      return renderGif(job.frames.map((frame) => game.view.picture(frame)));
    }
  }
}
