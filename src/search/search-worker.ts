import { judge } from "../engine/judgement.js";
import { present } from "../engine/result.js";
import { chooseMove } from "../engine/search.js";
import { gameOf } from "../games/playable.js";
import type { Job, JobResults } from "./jobs.js";

type SearchKind = Exclude<Job["kind"], "animate">;

export default function search(job: Job & { readonly kind: SearchKind }): JobResults[SearchKind] {
  const game = gameOf(job.game);
  switch (job.kind) {
    case "move":
      return chooseMove(game, job.position, job);
    case "best-moves":
      return present(game.bot.bestMoves?.(job.position), "the game's best moves");
    case "judge":
      return judge(game, job.position, job.maxNodes);
  }
}
