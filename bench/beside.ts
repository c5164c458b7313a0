import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { deriveSeed, pick, seededRandom } from "../src/engine/random.js";
import type { Game, Level, Move } from "../src/index.js";
import { estimate, formatEstimate } from "./arena/tally.js";
import { leave, readFlags } from "./flags.js";
import { check, printRow, ratioWithInterval, seeds, timed } from "./report.js";

const USAGE = `Usage: npm run bench:beside -- --against DIR [options]
  --against DIR  another checkout of Gato, built
  --game ID      only this game; by default, all that both have
  --matches N    for each level (default 20)
  --seed N       other matches (default 1)`;
const MOST_COST = 1.1;
/** Milliseconds of CPU for each level before it is measured. */
const WARM_UP = 1000;
const RANDOM_MOVES = 4000;
/** So that the matches of a level that draws no lots differ. */
const RANDOM_OPENING = 2;
const WIDTHS = [24, 9, 11, 11, 24];
const VARIANTS: Readonly<Record<string, readonly object[]>> = { "cat-and-mice": [{}, { short: true }] };

type Library = typeof import("../src/index.js");
interface Build {
  readonly game: Game;
  readonly chooseMove: Library["chooseMove"];
}

const text = { type: "string" } as const;
const { flags, seed } = readFlags(USAGE, { against: text, game: text, matches: text });
const matches = Number(flags.matches ?? 20);
if (!flags.against) leave("Name the other checkout.", USAGE);
if (!Number.isInteger(matches) || matches < 2) leave("--matches must be a whole number from 2 up.", USAGE);

async function libraryIn(folder: string): Promise<Library> {
  const entry = resolve(folder, "dist/src/index.js");
  if (!existsSync(entry)) leave(`There is no ${entry}. Run "npm run build" in that checkout.`, USAGE);
  return import(pathToFileURL(entry).href);
}

/** The milliseconds of CPU that the rules take for each of so many random moves. */
function costOfRules({ game }: Build, options: object, round: number): number {
  const random = seededRandom(deriveSeed(seed, round));
  const opening = game.setup(options, round);
  const { milliseconds } = timed(() => {
    for (let played = 0, position = opening; played < RANDOM_MOVES; played++) {
      position = game.play(position, pick(game.moves(position), random));
      if (game.outcome(position)) position = opening;
    }
  });
  return milliseconds / RANDOM_MOVES;
}

/** Both builds choose in every position, so their costs are of the same work. Each keeps its own positions. */
function playMatch(builds: readonly Build[], options: object, level: Level, round: number) {
  const [{ game }] = builds as [Build];
  const ourSide = game.sides[round % 2];
  const matchSeed = deriveSeed(seed, round >> 1);
  const random = seededRandom(matchSeed);
  const players = builds.map((build) => ({
    ...build,
    position: build.game.setup(options, matchSeed),
    cost: 0,
  }));
  const [ours] = players as [(typeof players)[number]];
  let ply = 0;
  for (; !game.outcome(ours.position); ply++) {
    const chosen = new Map<object, Move>();
    for (const player of ply % 4 < 2 ? players : players.toReversed()) {
      const asked = { level, seed: deriveSeed(matchSeed, ply) };
      const { value, milliseconds } = timed(() => player.chooseMove(player.game, player.position, asked));
      chosen.set(player, value);
      player.cost += milliseconds;
    }
    const mover = players[ours.position.turn === ourSide ? 0 : 1] as object;
    const move = ply < RANDOM_OPENING ? pick(game.moves(ours.position), random) : (chosen.get(mover) as Move);
    for (const player of players) player.position = player.game.play(player.position, move);
  }
  const winner = game.outcome(ours.position)?.winner;
  return {
    score: winner === null ? 0.5 : Number(winner === ourSide),
    costs: players.map(({ cost }) => cost / ply),
  };
}

/** Prints the row, and says whether this build is within the target. */
function report(names: readonly string[], costs: readonly (readonly number[])[], score = ""): boolean {
  const [ours = [], theirs = []] = [0, 1].map((place) => costs.map((pair) => pair[place] ?? Number.NaN));
  const mean = (values: readonly number[]): string =>
    (values.reduce((sum, value) => sum + value) / values.length).toPrecision(3);
  const ratio = ratioWithInterval(ours, theirs);
  printRow([...names, mean(ours), mean(theirs), ratio.text, score], WIDTHS);
  return ratio.ratio <= MOST_COST;
}

const libraries = await Promise.all([".", String(flags.against)].map(libraryIn));
const ids = Object.keys(libraries[1]?.games ?? {}).filter((id) => id === (flags.game ?? id));
if (ids.length === 0) leave(`The other checkout has no game "${flags.game}".`, USAGE);
console.log(`Milliseconds of CPU a move, and this build's score in ${matches} matches with sides swapped`);
printRow(["game", "", "this", "the other", "ratio (95%)", "score (95%)"], WIDTHS);
const areQuick: boolean[] = [];
const areStrong: boolean[] = [];
for (const id of ids) {
  const builds = libraries.map(({ games, chooseMove }) => ({
    game: games[id as "morris"] as Game,
    chooseMove,
  }));
  for (const options of VARIANTS[id] ?? [{}]) {
    const name = [id, ...Object.keys(options)].join(" ");
    const rounds = seeds(13).map((round) => builds.map((build) => costOfRules(build, options, round)));
    // The first rounds, like the first matches below, only get the code compiled and the tables made.
    areQuick.push(report([name, "rules"], rounds.slice(3)));
    for (const level of builds[0]?.game.bot.levels.toReversed() ?? []) {
      for (let spent = 0, round = matches; spent < WARM_UP; round++) {
        spent += timed(() => playMatch(builds, options, level, round)).milliseconds;
      }
      const played = seeds(matches).map((round) => playMatch(builds, options, level, round));
      const score = estimate(
        played.reduce((sum, match) => sum + match.score, 0),
        matches,
      );
      areStrong.push(score.high >= 0.5);
      areQuick.push(
        report(
          [name, level],
          played.map(({ costs }) => costs),
          formatEstimate(score),
        ),
      );
    }
  }
}
check(`at most ${MOST_COST} times the CPU`, areQuick.every(Boolean));
check("no level is shown to be weaker", areStrong.every(Boolean));
