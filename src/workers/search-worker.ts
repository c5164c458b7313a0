import type { Move } from "../engine/game.js";
import { type Judgement, judge } from "../engine/judgement.js";
import { chooseMove } from "../engine/search.js";
import { gameOf } from "../games/playable.js";
import type { Job } from "./jobs.js";

export default function search(job: Job & { readonly kind: "move" | "judge" }): Move | Judgement {
  const game = gameOf(job.game);
  return job.kind === "move" ? chooseMove(game, job.position, job) : judge(game, job.position, job.maxNodes);
}
