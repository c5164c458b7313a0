import { english } from "../grammar.js";

const blocks = (count: number): string => english.count(count, "block", "blocks");

export const stats = {
  title: (member: string): string => `The record of ${member}`,
  none: "No finished matches yet. Use `/start` to play one.",
  tally: (wins: number, draws: number, losses: number): string =>
    [
      english.count(wins, "win", "wins"),
      english.count(draws, "draw", "draws"),
      english.count(losses, "loss", "losses"),
    ].join(", "),
  streak: (wins: number): string => `streak ${english.number(wins)}`,
  rating: (rating: number): string => `rating ${rating}`,
  bestLevel: (level: string): string => `highest level beaten: ${level}`,
};

export const leaderboard = {
  title: (game: string): string => `Leaderboard: ${game}`,
  allGames: "all games",
  empty: "Nobody is rated here yet. Challenge a member with `/start`.",
  matches: (count: number): string => english.count(count, "match", "matches"),
  ownRank: (member: string, rank: number, total: number, rating: number): string =>
    `${member}, you are number ${english.number(rank)} of ${english.number(total)}, rated ${rating}.`,
  unranked: (member: string): string => `${member}, you have no rated match here yet.`,
  page: (page: number, pages: number): string => `Page ${page} of ${pages}`,
};

export const daily = {
  name: "Daily puzzle",
  title: (date: string): string => `Daily puzzle ${date}`,
  difficulty: (level: number, highest: number): string => `difficulty ${level} of ${highest}`,
  counts: "This first attempt is the one that counts.",
  practice: "This is practice: only your first attempt counts.",
  trapped: (count: number): string => `You trapped the cat with ${blocks(count)}.`,
  escaped: (count: number): string => `The cat got away after ${blocks(count)}.`,
  streak: (days: number): string => `Streak: ${english.count(days, "day", "days")}.`,
  table: (players: number): string => `Today in this server (${english.count(players, "player", "players")})`,
  won: blocks,
  lost: "it got away",
  share: "To share:",
  shareWon: (date: string, count: number): string => `Gato daily ${date} 🐱 trapped with ${blocks(count)}`,
  shareLost: (date: string): string => `Gato daily ${date} 🐈 it got away`,
  next: (when: string): string => `The next puzzle comes ${when}.`,
};

export const settings = {
  saved: "Saved.",
  mine: "Your settings",
  boards: (asText: boolean): string => `Boards: ${asText ? "text" : "pictures"}`,
  pings: (on: boolean): string => `Turn pings: ${on ? "on" : "off"}`,
  server: "This server's settings",
  language: (language: string): string => `Language of boards: ${language}`,
  channels: (channels: readonly string[]): string =>
    `Games may start in: ${channels.length > 0 ? english.and(channels) : "any channel"}`,
  idle: (minutes: number): string =>
    `Idle time in new matches: ${english.count(minutes, "minute", "minutes")}`,
  confirmErase:
    "This erases your results, ratings, daily streak and settings in every server, and takes you out of your finished matches. It cannot be undone. A match that you are playing in a channel goes on.",
  erased: "Your records are erased.",
  kept: "Nothing was erased.",
};
