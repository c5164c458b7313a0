import { type Bot, LEVELS } from "../../engine/game.js";
import { guess, offersDraw, SOLVE_NODES, solve } from "./analysis.js";
import { isShort } from "./board.js";
import { playWith, QUICK, SKILLS } from "./levels.js";
import type { CatAndMicePosition } from "./position.js";
import { guessShort, playShort, SHORT_SKILLS, solveShort } from "./short/bot.js";

export const bot: Bot<CatAndMicePosition> = {
  levels: LEVELS,
  solveNodes: SOLVE_NODES,
  choose(position, level, random) {
    if (level === "classic") throw new RangeError(`Cat and Mice has no level "${level}".`);
    return isShort(position.rows)
      ? playShort(position, SHORT_SKILLS[level], random)
      : playWith(position, SKILLS[level][position.turn], random);
  },
  quickMove: (position, random) =>
    isShort(position.rows)
      ? playShort(position, { ...SHORT_SKILLS.medium, lapses: 0 }, random)
      : playWith(position, QUICK, random),
  solve: (position, maxNodes) => (isShort(position.rows) ? solveShort(position) : solve(position, maxNodes)),
  guess: (position) => (isShort(position.rows) ? guessShort(position) : guess(position)),
  offersDraw: (position) => !isShort(position.rows) && offersDraw(position),
};
