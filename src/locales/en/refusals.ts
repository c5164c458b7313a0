import { english } from "../grammar.js";
import { code } from "../markdown.js";
import type { CommonFaultWords, PlainReason } from "../sections.js";

const plain: Readonly<Record<PlainReason, string>> = {
  "no-match": "There is no match in this channel. Use `/start` to begin one.",
  "match-over": "That match is over. Press **Play again** on its board, or use `/start`.",
  "challenge-waiting": "The match has not begun: its challenge is still waiting. Answer it, or use `/reset`.",
  bystander: "You are not playing in this match. Use `/start` to get one of your own.",
  "bot-thinking": "It is Gato's turn. Wait a moment for its move.",
  stale: "That button belongs to an earlier board. Use the latest one, or `/board` to bring it here.",
  "stale-daily": "That button belongs to an earlier board. Use `/daily` to see the latest one.",
  "challenge-closed": "That challenge is no longer open. Use `/start` to make a new one.",
  "own-challenge": "This is your own challenge. Wait for an answer, or press **Withdraw**.",
  "not-challenger": "Only the challenger can withdraw this challenge. It lapses by itself if nobody accepts.",
  "other-bot": "Other bots cannot be challenged. Name a member, or leave `opponent` out to play Gato.",
  "open-with-opponent": "An open challenge is for anyone. Give either `opponent` or `open`, not both.",
  "nobody-here":
    "Nobody else can see this chat. Play Gato here, or challenge someone in a server or group chat.",
  "position-over": "The game is already over in that position. Give one that is still being played.",
  "opponent-erased": "Your opponent in that match is no longer on record. Use `/start` to challenge someone.",
  "reset-not-allowed":
    "Only a player, or a member with Manage Messages, can clear this game. Use `/start` to get one of your own.",
  "no-offer": "That offer no longer stands. Play on, or make a new one.",
  "own-offer": "You have made that offer, and it is for your opponent to answer. You can play on meanwhile.",
  "draw-declined": "Gato declines the draw: it still hopes to win. Play on, or press **Resign**.",
  "not-idle": "Nobody has run out of time, so there is no win to claim. Play on.",
  "not-the-winner": "That win is not yours to take. Make your move, or press **Resign**.",
  "nothing-to-undo": "There is no move of yours to take back yet. Make one first.",
  "no-help-between-people": "Hints and undo are off against another person. Use `/review` after the match.",
  "no-help-in-daily": "Your first attempt of the day has no hints or undo. Finish it, and practice has both.",
  "search-full": "Gato has too much to think about just now. Try again in a few seconds.",
  "search-cancelled": "The match moved on while Gato was thinking. Ask again from the latest board.",
  "search-failed": "Gato lost its train of thought. Nothing has changed; try again.",
  "search-under-way": "Gato is still working on this match. Try again in a moment.",
  "nothing-to-review": "There is no finished match to review yet. Play one to the end first.",
  "unknown-match": "That match is not on record. Use `/review` and pick one from the list.",
  "thread-failed":
    "Gato could not open a thread here. It needs Create Public Threads and Send Messages in Threads; or make a thread yourself and use `/start` there.",
  "thread-under-way": "Your thread is already being opened. Look for it under this channel.",
  "server-only": "That belongs to a server. Use the command in one.",
  "needs-manage-server":
    "Changing the server's settings needs Manage Server. Use `/settings me` for your own.",
  overloaded: "Gato is busy just now, and nothing has changed. Try again in a few seconds.",
  "too-fast": "That was too many actions at once, so this one was not taken. Wait a second and try again.",
  "not-saved": "Gato could not reach its storage, so nothing has changed. Try again in a moment.",
  "changed-elsewhere": "The match changed at that very moment, so this was not done. Use `/board` to see it.",
  outdated: "Gato does not know that command or button. Use `/help` to see what there is.",
  failed: "Something went wrong on Gato's side. Use `/board` to see where the match stands.",
};

export const refusals = {
  plain,
  notYourTurn: (player: string): string => `It is not your turn. Wait for ${player} to move.`,
  mayClaim: "They have run out of time, so you may claim the win instead.",
  notYourChallenge: (target: string): string =>
    `This challenge is for ${target}. Use \`/start\` to make one of your own.`,
  matchHere: (game: string): string => `This channel is busy with a match of ${game}.`,
  challengeHere: (game: string): string => `This channel is busy with a challenge to ${game}.`,
  seeBoard: (link: string): string => `It is here: ${link}`,
  useThread: "You can play in a new thread instead.",
  waitOrReset: "Wait for it to end, or have a player use `/reset`.",
  mayReplace: "Nobody has moved for a while, so you can replace it, with no result.",
  yourPosition: (position: string): string => `Your position: ${code(position)}`,
  channelNotAllowed: (channels: readonly string[]): string =>
    `Games cannot start in this channel. Use \`/start\` in ${english.or(channels)}.`,
  positionWithOption: (option: string): string =>
    `A position already fixes the board. Give either \`position\` or ${code(option)}, not both.`,
  tooLong: (limit: number): string => `That text is too long. Keep it to ${limit} characters.`,
  tooManyMatches: (limit: number): string =>
    `Gato is at its limit of ${english.number(limit)} live matches. Try again in a few minutes.`,
  tooManyChannels: (limit: number): string => `The list holds at most ${limit} channels. Remove one first.`,
};

export const faults: CommonFaultWords = {
  "too-long": ({ limit }) => refusals.tooLong(limit),
  "game-over": () => plain["match-over"],
  "unreadable-move": (_, game) => `That is not a move that Gato can read. ${game.typing}`,
  "off-board": ({ lastColumn, lastRow }) =>
    `That is off the board. Use a column from a to ${lastColumn} and a row from 1 to ${lastRow}.`,
  taken: ({ cell }) => `${code(cell)} is taken. Choose a free cell.`,
  ambiguous: ({ candidates }) => `More than one move ends there. Type ${english.or(candidates.map(code))}.`,
  "position-format": (_, __, example) =>
    `That is not a position. Give the rows joined by \`/\`, a space, and the side to move: ${code(example)}.`,
  "position-side": ({ sides }) =>
    `That position names no side of this game. End it with ${english.or(sides.map(code))}.`,
  "position-symbol": ({ symbols }) =>
    `That position has a symbol that this game does not use. Use only ${english.and(symbols.map(code))}.`,
};
