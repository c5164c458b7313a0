import { SingleBar } from "cli-progress";
import type { Game } from "../../src/engine/game.js";
import { printRow } from "../report.js";
import { playDuel, type Schedule } from "./duel.js";
import { formatEstimate, formatTally, scoreOf, total } from "./tally.js";
import type { Target } from "./targets.js";

const COLUMN_WIDTHS = [20, 15, 15, 22, 8];

function runTarget(game: Game, target: Target, schedule: Schedule): boolean {
  const pairing = `${target.player.name} v ${target.opponent.name}`;
  const bar = new SingleBar({ format: `${pairing} {bar} {value}/{total}`, clearOnComplete: true });
  bar.start(schedule.matches, 0);
  const bySide = playDuel(game, target, { ...schedule, afterMatch: () => bar.increment() });
  bar.stop();
  const tally = total(bySide);
  const isMet = target.isMet(tally);
  const verdict = isMet ? "met" : "MISSED";
  printRow(
    [pairing, ...bySide.map(formatTally), formatEstimate(scoreOf(tally)), verdict, target.describe(tally)],
    COLUMN_WIDTHS,
  );
  return isMet;
}

/** Prints a row as each pairing finishes, and says whether every target was met. */
export function runLadder(game: Game, pairings: readonly { target: Target; schedule: Schedule }[]): boolean {
  printRow(
    ["pairing", ...game.sides.map((side) => `as ${side}`), "score (95%)", "verdict", "target"],
    COLUMN_WIDTHS,
  );
  return pairings.map(({ target, schedule }) => runTarget(game, target, schedule)).every(Boolean);
}
