import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { pick, type Random } from "../../src/engine/random.js";
import {
  type Button,
  buttonsOf,
  type Message,
  type OptionValues,
  pictureOf,
  type StandIn,
  textOf,
} from "../../src/playground/stand-in/index.js";
import { buttonsFor, readBoard } from "../harness/board.js";
import { BotProcess, type Build } from "../harness/bot-process.js";

const RIVAL = "discord-tictactoe@4.2.1";

/** A bot that plays tic-tac-toe, and how to read its board. */
export interface Contender {
  readonly name: string;
  readonly command: string;
  /** It hears no press until its last edit is confirmed. Such a press is made again, and not timed. */
  readonly missesPresses?: boolean;
  options(random: Random): OptionValues;
  start(discord: StandIn, folder: string): BotProcess;
  freeCells(board: Message): Button[];
  isOver(board: Message): boolean;
  /** Whether all that the bot means to show of this position is there. */
  isComplete(board: Message): boolean;
}

export function gato(build: Build): Contender {
  return {
    name: build.name,
    command: "start tic-tac-toe",
    // The rival draws lots for the first move.
    options: (random) => ({ level: "master", side: pick(["x", "o"], random) }),
    start: (discord, folder) => BotProcess.gato(discord, `file:${join(folder, `${randomUUID()}.db`)}`, build),
    freeCells: (board) => buttonsFor(board, "move"),
    isOver: (board) => readBoard(board)?.isOver === true,
    isComplete: (board) => pictureOf(board) !== undefined && buttonsFor(board, "refresh").length === 0,
  };
}

export function installRival(folder: string): void {
  const flags = ["--no-audit", "--no-fund", "--ignore-scripts", "--silent"];
  execFileSync("npm", ["install", "--prefix", folder, ...flags, RIVAL], { stdio: "inherit" });
}

const GREY = 2;

export const rival: Contender = {
  name: RIVAL,
  command: "tictactoe",
  missesPresses: true,
  options: () => ({}),
  start(discord, folder) {
    const script = fileURLToPath(new URL("./rival.ts", import.meta.url));
    return new BotProcess(discord, ["--no-warnings", "--import", import.meta.resolve("tsx"), script], {
      RIVAL_FOLDER: folder,
    });
  },
  freeCells: (board) => buttonsOf(board).filter(({ style }) => style === GREY),
  isOver: (board) => /has won|No one won/i.test(textOf(board)),
  isComplete: (board) => /select your move|has won|No one won/i.test(textOf(board)),
};
