import { pathToFileURL } from "node:url";
import { LEVELS, type Level } from "../../src/engine/game.js";
import { catAndMice } from "../../src/games/cat-and-mice/index.js";
import { playDuel } from "../arena/duel.js";
import { botAt, type Player } from "../arena/players.js";
import { formatEstimate, formatTally, scoreOf, total } from "../arena/tally.js";
import { check, printRow, timed } from "../report.js";
import type { Valued } from "./values.js";

const TARGET = { cost: 1 / 3, score: 0.5 };
/** Costs are measured on every so many positions. */
const STRIDE = 5;
const MATCHES = 20;

export type OtherBuild = (level: Level) => Player;

/** Positions are plain data, so that build's bot can be handed ours. */
export async function loadOtherBuild(entry: string): Promise<OtherBuild> {
  const { games, chooseMove }: typeof import("../../src/index.js") = await import(pathToFileURL(entry).href);
  return (level) => ({
    name: level,
    choose: (game, position, seed) =>
      chooseMove(games["cat-and-mice"] as typeof game, position, { level, seed }),
  });
}

/** A player that adds up the CPU time of its moves. */
function metered(player: Player): Player & { perMove(): number } {
  let spent = 0;
  let moves = 0;
  return {
    name: player.name,
    choose(...asked) {
      const { value, milliseconds } = timed(() => player.choose(...asked));
      spent += milliseconds;
      moves++;
      return value;
    },
    perMove: () => spent / moves,
  };
}

function printCosts(name: string, ours: number, theirs: number): void {
  printRow([name, ours.toFixed(2), theirs.toFixed(2), (ours / theirs).toFixed(2)]);
}

export function compareCosts(other: OtherBuild, values: readonly Valued[], seed: number): void {
  const positions = values.filter((_, index) => index % STRIDE === 0).map(({ position }) => position);
  console.log(
    `\nMilliseconds of CPU a move, in ${positions.length} valued positions, the builds taking turns`,
  );
  printRow(["level", "this build", "the other", "ratio"]);
  // From the top, so that both searches are compiled by the time of the levels that search little.
  for (const level of LEVELS.toReversed()) {
    const [ours, theirs] = [metered(botAt(level)), metered(other(level))];
    for (const position of positions)
      for (const player of [ours, theirs]) player.choose(catAndMice, position, seed);
    printCosts(level, ours.perMove(), theirs.perMove());
    if (level === "master")
      check("master at a third of the CPU or less", ours.perMove() <= TARGET.cost * theirs.perMove());
  }
}

export function duelMasters(other: OtherBuild, seed: number): void {
  console.log(`\nThis master against the other build's, in ${MATCHES} matches, as wins-draws-losses`);
  const [player, opponent] = [metered(botAt("master")), metered(other("master"))];
  const bySide = playDuel(catAndMice, { player, opponent }, { matches: MATCHES, seed });
  const score = scoreOf(total(bySide));
  printRow(["as cat", "as mice", "score (95%)"]);
  printRow([...bySide.map(formatTally), formatEstimate(score)]);
  printCosts("ms a move", player.perMove(), opponent.perMove());
  check(`a score of ${100 * TARGET.score}% or more`, score.share >= TARGET.score);
  check("at a third of the CPU or less", player.perMove() <= TARGET.cost * opponent.perMove());
}
