import type { CommonFault } from "../engine/game.js";
import type { GameId, games } from "../games/index.js";
import type { Refusal } from "../tables/refusal.js";
import type { GameWords } from "./game-words.js";

/** Each game's words, in the shape that its view asks for. */
export type GamesWords = {
  readonly [Id in GameId]: Parameters<(typeof games)[Id]["view"]["describe"]>[1];
};

/** The reasons that carry no facts. Those that do have a function in the catalogue. */
export type PlainReason = Refusal extends infer Each
  ? Each extends Refusal
    ? keyof Each extends "reason"
      ? Each["reason"]
      : never
    : never
  : never;

/** What a sentence about a shared fault may use of the game. `example` is a position text. */
export type CommonFaultWords = {
  readonly [Reason in CommonFault["reason"]]: (
    fault: Extract<CommonFault, { reason: Reason }>,
    game: GameWords,
    example: string,
  ) => string;
};
