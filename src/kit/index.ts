export {
  type Cell,
  cellName,
  cellNamed,
  cellsHolding,
  cellsOfMove,
  columnLetter,
  EMPTY,
  namesHolding,
  symbolAt,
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
} from "../engine/game.js";
export type { History } from "../engine/history.js";
export { foldText, formatPosition, readCell, readCells } from "../engine/notation.js";
export { bestOf, pick, pickBest, type Random, seededRandom, shuffled } from "../engine/random.js";
export { accept, type Fault, present, type Result, refuse } from "../engine/result.js";
export { type ChooseOptions, chooseMove, type SolveOptions, solve } from "../engine/search.js";
export { advice } from "./advice.js";
export { counterEmblem, paintCounter } from "./art/pieces.js";
export { card, type Emblem, HEADER_HEIGHT, header, type Locate, paintCoordinates } from "./card.js";
export type { Colour } from "./colours.js";
export { wrapButtons } from "./defaults/controls.js";
export { readMove } from "./defaults/notation.js";
export { defineGame } from "./define.js";
export type {
  BareRules,
  GameDefinition,
  GridPosition,
  KitFault,
  Presentation,
  WholeDefinition,
} from "./definition.js";
export { gridDiagram } from "./diagram.js";
export { crownOn, halo, heldMark, type Layout, lastMoveTrack, offers, sparklesAround } from "./marks.js";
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
export type { Control, Controls, Frame, PlayableGame, Selection, View } from "./view.js";
export { type Facts, type Phrasebook, type SideWords, sideWords, type Words } from "./words.js";
