import { SingleBar } from "cli-progress";
import type { Game } from "../../src/engine/game.js";
import { deriveSeed } from "../../src/engine/random.js";
import { catAndMice } from "../../src/games/cat-and-mice/index.js";
import { timed } from "../report.js";
import { playMatch } from "./duel.js";
import { botAt, type Player } from "./players.js";
import { estimate, formatEstimate, formatTally, type Tally, total } from "./tally.js";

const TARGET_WINS = 0.9;

/** The player, noting how many milliseconds of processor time each of its moves takes. */
function clocked(player: Player, times: number[]): Player {
  return {
    name: player.name,
    choose(game, position, seed) {
      const { value, milliseconds } = timed(() => player.choose(game, position, seed));
      times.push(milliseconds);
      return value;
    },
  };
}

function huntAs(game: Game, side: string, rounds: number, seed: number): boolean {
  const times: number[] = [];
  const master = clocked(botAt("master"), times);
  const medium = botAt("medium");
  const players = side === game.sides[0] ? ([master, medium] as const) : ([medium, master] as const);
  const pairing = `master as ${side} v medium`;
  const bar = new SingleBar({ format: `${pairing} {bar} {value}/{total}`, clearOnComplete: true });
  bar.start(rounds, 0);
  const results = Array.from({ length: rounds }, (_, round): Tally => {
    const { winner } = playMatch(game, players, deriveSeed(seed, round));
    bar.increment();
    return {
      wins: Number(winner === side),
      draws: Number(winner === null),
      losses: Number(winner !== side && winner !== null),
    };
  });
  bar.stop();

  const tally = total(results);
  const wins = estimate(tally.wins, rounds);
  const isMet = wins.share >= TARGET_WINS;
  const mean = times.reduce((sum, time) => sum + time, 0) / times.length;
  const slowest = times.reduce((most, time) => Math.max(most, time), 0);
  console.log(
    `${pairing.padEnd(25)}${formatTally(tally).padEnd(10)}wins ${formatEstimate(wins).padEnd(22)}` +
      `${isMet ? "met" : "MISSED"} (${100 * TARGET_WINS}% or more); ${Math.round(times.length / rounds)} moves a match, ` +
      `${Math.round(mean)} ms a move, slowest ${Math.round(slowest)} ms`,
  );
  return isMet;
}

/**
 * Cat and Mice: the master must finish the job against medium, for a draw is no use here. Half the matches are
 * played on each side. Says whether both targets were met.
 */
export function runHunt(matches: number, seed = 1): boolean {
  const rounds = Math.ceil(matches / 2);
  return catAndMice.sides.map((side) => huntAs(catAndMice, side, rounds, seed)).every(Boolean);
}
