import type { Level, Move, Position } from "../engine/game.js";
import type { Judgement } from "../engine/judgement.js";
import type { GameId } from "../games/index.js";
import type { Frame } from "../kit/view.js";

export type Job = { readonly game: GameId } & (
  | { readonly kind: "move"; readonly position: Position; readonly level: Level; readonly seed: number }
  | { readonly kind: "best-moves"; readonly position: Position }
  | { readonly kind: "judge"; readonly position: Position; readonly maxNodes: number }
  | { readonly kind: "animate"; readonly frames: readonly Frame[] }
);

export interface JobResults {
  readonly move: Move;
  readonly "best-moves": Move[];
  readonly judge: Judgement;
  readonly animate: Uint8Array;
}
