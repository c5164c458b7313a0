export type { Game, Level, Move, Outcome, Position, Solution } from "./engine/game.js";
export type { Fault, Result } from "./engine/result.js";
export { type ChooseOptions, chooseMove, type SolveOptions, solve } from "./engine/search.js";
export { type GameId, games } from "./games/index.js";
