import type { Command } from "../src/discord/command.js";
import { board } from "./board.js";
import { daily } from "./daily.js";
import { help } from "./help.js";
import { hint } from "./hint.js";
import { leaderboard } from "./leaderboard.js";
import { move } from "./move.js";
import { reset } from "./reset.js";
import { restart } from "./restart.js";
import { review } from "./review.js";
import { settings } from "./settings.js";
import { start } from "./start.js";
import { stats } from "./stats.js";

export const commands: readonly Command[] = [
  start,
  move,
  reset,
  restart,
  board,
  help,
  hint,
  review,
  daily,
  stats,
  leaderboard,
  settings,
];
