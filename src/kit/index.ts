export {
  bottomLeft,
  type Cell,
  cellName,
  cellNamed,
  cellsHolding,
  cellsOfMove,
  columnLetter,
  EMPTY,
  type Naming,
  namesHolding,
  routeOf,
  symbolAt,
  TOP_LEFT,
  widthOf,
  withSymbol,
} from "../engine/cells.js";
export {
  type Bot,
  type CommonFault,
  type Dealer,
  type Game,
  type Guess,
  LEVELS,
  type Level,
  type Move,
  type OptionSpec,
  type Outcome,
  type Position,
  type Rules,
  type Solution,
  type Stopwatch,
} from "../engine/game.js";
export type { History } from "../engine/history.js";
export {
  bareText,
  foldText,
  formatPosition,
  inLatin,
  readCell,
  readCells,
  readPosition,
  readText,
} from "../engine/notation.js";
export { bestOf, pick, pickBest, type Random, seededRandom, shuffled } from "../engine/random.js";
export { accept, type Fault, present, type Result, refuse } from "../engine/result.js";
export { type ChooseOptions, chooseMove, type SolveOptions, solve } from "../engine/search.js";
export { advice, arrow } from "./advice.js";
export { counterEmblem, paintCounter } from "./art/pieces.js";
export { paintCrown } from "./art/props.js";
export { card, type Emblem, HEADER_HEIGHT, header, type Locate, paintCoordinates } from "./card.js";
export type { Colour, PieceColour } from "./colours.js";
export { wrapButtons } from "./defaults/controls.js";
export { readMove } from "./defaults/notation.js";
export { chequeredGrid, type Grid, type GridStyle } from "./defaults/picture.js";
export { defineGame } from "./define.js";
export type {
  BareRules,
  GameDefinition,
  GridPosition,
  KitFault,
  Look,
  Presentation,
  WholeDefinition,
} from "./definition.js";
export { gridDiagram } from "./diagram.js";
export {
  crownOn,
  dots,
  halo,
  heldMark,
  type Layout,
  lastMoveTrack,
  offers,
  sparklesAround,
} from "./marks.js";
export { keyOf } from "./position-key.js";
export { type Horizon, horizonOf } from "./repetition.js";
export { type RouteStyle, routeControls } from "./route-controls.js";
export {
  along,
  centred,
  figure,
  type Lettering,
  type Pen,
  type Placement,
  type Point,
  pathThrough,
  type Scene,
  type Sprite,
  type Stamp,
  type Style,
} from "./scene.js";
export { alphaBeta, type SearchOptions, type SearchResult } from "./search/alpha-beta.js";
export { type BackwardSolver, backwardSolver, type MoveScores } from "./search/backward.js";
export { countBits, hashOf, lowestBit } from "./search/bits.js";
export { isDecisive, PROVEN, type SearchBoard, WIN } from "./search/board.js";
export { type MonteCarloOptions, monteCarlo } from "./search/monte-carlo.js";
export { movesOn } from "./search/move-stack.js";
export { weightsIn } from "./search/weights.js";
export type {
  Control,
  Controls,
  FinishedMatch,
  Frame,
  MatchDetails,
  PlayableGame,
  Selection,
  View,
} from "./view.js";
export { type Facts, type Phrasebook, type SideWords, sideWords, type Words } from "./words.js";
