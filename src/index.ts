export type {
  Bot,
  CommonFault,
  Dealer,
  Game,
  Guess,
  Level,
  Move,
  OptionSpec,
  Outcome,
  Position,
  Rules,
  Solution,
} from "./engine/game.js";
export type { History } from "./engine/history.js";
export type { Random } from "./engine/random.js";
export type { Fault, Result } from "./engine/result.js";
export { type ChooseOptions, chooseMove, type SolveOptions, solve } from "./engine/search.js";
export { type GameId, games } from "./games/index.js";
export type { PlayableGame } from "./kit/view.js";
