import { gameOf } from "../games/playable.js";
import { renderGif } from "../render/animation.js";
import type { Job } from "./jobs.js";

/** Apart from the search, so that a thread loads canvas only once it is asked for an animation. */
export default function animate({ game, frames }: Job & { readonly kind: "animate" }): Uint8Array {
  return renderGif(frames.map((frame) => gameOf(game).view.picture(frame)));
}
