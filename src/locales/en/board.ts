import type { Level } from "../../engine/game.js";
import { MOVE_LIMIT } from "../../engine/history.js";
import { english } from "../grammar.js";
import { code } from "../markdown.js";

export const levels: Readonly<Record<Level, string>> = {
  easy: "easy",
  medium: "medium",
  hard: "hard",
  master: "master",
  classic: "classic",
};

/** `player`, `winner` and the like arrive as mentions, or as the bot's name. */
export const board = {
  bot: (level: string): string => `Gato (${level})`,
  erased: "a former player",
  rated: "rated",
  assisted: "assisted",
  moveNumber: (number: number): string => `Move ${number}`,
  length: (moves: number): string => english.count(moves, "move", "moves"),
  thinking: "Gato is thinking…",
  draw: "Draw",
  lastMoves: (moves: string): string => `Last moves: ${moves}`,
  log: (moves: string): string => `Moves: ${moves}`,
  noMoves: "No moves yet.",
  logAttached: "The moves are in the attached file.",
  position: "Position:",
  byLot: (player: string): string => `The sides were drawn by lot: ${player} starts.`,
  winnable: "This board is proven winnable for your side.",
  repetitionAhead: (moves: readonly string[]): string =>
    `⚠️ Playing ${english.or(moves.map(code))} would repeat a position for the third time, which is a draw.`,
  drawOffered: (player: string): string => `${player} offers a draw.`,
  claimable: (waiting: string): string => `Time is up: ${waiting} may claim the win.`,
  ratings: (changes: string): string => `Ratings: ${changes}`,
  endings: {
    resignation: (loser: string): string => `${loser} resigned.`,
    timeout: (loser: string): string => `${loser} ran out of time.`,
    agreement: (): string => "The players agreed to it.",
    repetition: (): string => "The same position came up three times.",
    "move-limit": (): string => `Nobody won in ${MOVE_LIMIT} moves.`,
  },
};

export const challenge = {
  named: (challenger: string, target: string, game: string): string =>
    `${target}, ${challenger} challenges you to **${game}**.`,
  open: (challenger: string, game: string): string =>
    `${challenger} wants to play **${game}**. Anyone may accept.`,
  side: (challenger: string, side: string): string => `${challenger} takes this side: ${side}.`,
  position: (position: string): string => `It starts from ${code(position)}.`,
  on: "on",
  off: "off",
  lapses: (when: string): string => `The challenge lapses ${when}.`,
  declined: (member: string): string => `${member} declined the challenge.`,
  withdrawn: (member: string): string => `${member} withdrew the challenge.`,
  lapsed: "Nobody accepted this challenge in time. Use `/start` to make a new one.",
  closed: "This challenge is no longer open.",
};

export const notes = {
  movedDown: "This board has moved further down.",
  closed: "This match was closed with no result.",
  abandoned: (days: number): string =>
    `Nobody moved for ${days} days, so this match was closed with no result.`,
  cleared: (member: string): string => `${member} cleared this channel's game. Use \`/start\` to play.`,
  restartAsked: (asker: string, other: string): string =>
    `${asker} would like to start again, with sides swapped and no result. Do you agree, ${other}?`,
  restartDeclined: (member: string): string => `${member} would rather play on.`,
  reminder: (player: string, waiting: string, minutes: number): string =>
    `${player}, it has been your turn for ${english.count(minutes, "minute", "minutes")}. Until you move, ${waiting} may claim the win.`,
  threadOpened: (thread: string): string => `Your game is in ${thread}.`,
};

export const buttons = {
  accept: "Accept",
  decline: "Decline",
  withdraw: "Withdraw",
  agree: "Agree",
  hint: "Hint",
  undo: "Undo",
  resign: "Resign",
  offerDraw: "Offer draw",
  acceptDraw: "Accept draw",
  declineDraw: "Decline draw",
  claim: "Claim the win",
  finish: "End it here",
  refresh: "Refresh",
  showBoard: "Show the board",
  playAgain: "Play again",
  review: "Review",
  thread: "Play in a new thread",
  replace: "Replace it",
  practise: "Practise",
  previous: "Previous",
  next: "Next",
  first: "Start",
  last: "End",
  nextMistake: "Next mistake",
  gif: "Get a GIF",
  erase: "Erase my records",
  keep: "Keep them",
};
