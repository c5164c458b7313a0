import { defineGame, type KitFault, type PlayableGame } from "../../kit/index.js";
import { showMove } from "./algebraic.js";
import { bot } from "./bot.js";
import { type FenFault, formatFen, parseFen, START } from "./fen.js";
import { matchFile, matchLink } from "./pgn.js";
import { picture } from "./picture.js";
import type { ChessPosition, ChessSide } from "./position.js";
import { canWin, isIrreversible, MOVE_LIMIT, moves, outcome, play, positionKey } from "./rules.js";
import { type MoveFault, parseMove } from "./typed-move.js";
import { controls, describe, notices, suggestions } from "./view.js";

export type ChessFault = FenFault | MoveFault;

export const chess: PlayableGame<ChessPosition, object, ChessFault | KitFault> = defineGame<
  ChessSide,
  object,
  ChessFault,
  ChessPosition
>({
  id: "chess",
  sides: ["white", "black"],
  start: START,
  origin: "bottom-left",
  turnsForViewer: true,
  caseCounts: true,
  moveLimit: MOVE_LIMIT,
  moves,
  play,
  outcome,
  isIrreversible,
  positionKey,
  canWin,
  parsePosition: parseFen,
  formatPosition: formatFen,
  parseMove,
  showMove,
  moveNumber: (position) => position.moveNumber,
  bot,
  picture,
  describe,
  notices,
  controls: (position, words, selection) => controls(position, chess.moves(position), words, selection),
  suggestions: (position, words) => (chess.outcome(position) ? [] : suggestions(position, words)),
  matchFile,
  matchLink,
  words: new URL("./words/", import.meta.url),
});
