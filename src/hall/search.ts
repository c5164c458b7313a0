import type { Level, Move, Position } from "../engine/game.js";
import type { Judgement } from "../engine/judgement.js";
import type { Result } from "../engine/result.js";
import type { Frame } from "../kit/view.js";

/** `game` is an id, since a job crosses to another thread. */
export type Job = { readonly game: string } & (
  | { readonly kind: "move"; readonly position: Position; readonly level: Level; readonly seed: number }
  | { readonly kind: "judge"; readonly position: Position; readonly maxNodes: number }
  | { readonly kind: "animate"; readonly frames: readonly Frame[]; readonly theme?: string | undefined }
);

export interface JobResults {
  readonly move: Move;
  readonly judge: Judgement;
  readonly animate: Uint8Array;
}

export type SearchFault = {
  readonly reason: /** The queue is full. Never for a move, which waits its turn. */
    | "search-full"
    /** This member has too much waiting already. Never for a move. */
    | "search-limit"
    | "search-cancelled"
    /** No worker could run it. */
    | "search-failed"
    /** The game's own code threw, or never returned. */
    | "game-failed";
};

export interface Asker {
  /** Whose share of the threads it takes. */
  readonly memberId: string;
  readonly signal?: AbortSignal | undefined;
  /** Nobody's game waits for it, so it gives way to every job that someone's does. */
  readonly canWait?: boolean | undefined;
}

/** Runs jobs off the event loop, sharing its threads fairly among members. */
export interface Search {
  run<Kind extends Job["kind"]>(
    job: Job & { readonly kind: Kind },
    asker: Asker,
  ): Promise<Result<JobResults[Kind], SearchFault>>;
}
