import { LEVELS } from "../src/engine/game.js";
import { type GameId, games } from "../src/games/index.js";
import { runFamousCats } from "./arena/famous-cats.js";
import { runHunt } from "./arena/hunt.js";
import { runLadder } from "./arena/ladder.js";
import { targetsFor } from "./arena/targets.js";
import { leave, readFlags } from "./flags.js";

/** Their masters take a second a move, so each has a bench of its own, with its own ladder. */
const DEEP_GAMES: readonly GameId[] = ["reversi", "checkers", "chess"];
const GAME_IDS = (Object.keys(games) as GameId[]).filter((id) => !DEEP_GAMES.includes(id));
const USUAL_MATCHES = 2000;
/** Games whose bots search for every move. */
const FEWER_MATCHES: Partial<Record<GameId, number>> = {
  "trap-the-cat": 200,
  "cat-and-mice": 200,
  "four-in-a-row": 400,
};
/** Where one of the master's matches takes many seconds. */
const MASTER_MATCHES: Partial<Record<GameId, number>> = { "cat-and-mice": 60, "four-in-a-row": 100 };

/** A game's own trials, beside the ladder. Each sets the exit code when it misses its target. */
const TRIALS: Partial<Record<GameId, (matches: number, seed: number) => void>> = {
  "trap-the-cat": (boards) => runFamousCats(boards),
  "cat-and-mice": (matches, seed) => {
    if (!runHunt(matches, seed)) process.exitCode = 1;
  },
};

const USAGE = `Usage: npm run bench:arena -- [options]
  --game ID     only this game: ${GAME_IDS.join(", ")}
  --level NAME  only this level's pairings: ${LEVELS.join(", ")}
  --matches N   matches in each pairing; even, as half are played on each side
  --seed N      another set of matches (default 1)`;

interface Request {
  readonly ids: readonly GameId[];
  readonly level: string | undefined;
  readonly matches: number | undefined;
  readonly seed: number;
}

function readRequest(): Request {
  const text = { type: "string" } as const;
  const { flags, seed } = readFlags(USAGE, { game: text, level: text, matches: text });
  const [game, level, matches] = [flags.game, flags.level, flags.matches].map((value) => value?.toString());
  const ids = GAME_IDS.filter((id) => game === undefined || id === game);
  if (ids.length === 0) leave(`There is no game "${game}".`, USAGE);
  if (level !== undefined && !LEVELS.some((known) => known === level))
    leave(`There is no level "${level}".`, USAGE);
  const count = matches === undefined ? undefined : Number(matches);
  if (count !== undefined && !(count > 0 && count % 2 === 0))
    leave("--matches must be an even number from 2 up.", USAGE);
  return { ids, level, matches: count, seed };
}

const { ids, level, seed, ...request } = readRequest();
for (const id of ids) {
  const matchesOf = (player: string): number =>
    request.matches ??
    (player === "master" ? MASTER_MATCHES[id] : undefined) ??
    FEWER_MATCHES[id] ??
    USUAL_MATCHES;
  const pairings = targetsFor(id)
    .filter(({ player }) => level === undefined || player.name === level)
    .map((target) => ({ target, schedule: { matches: matchesOf(target.player.name), seed } }));
  console.log(`\n${id}: seed ${seed}, as wins-draws-losses`);
  if (!runLadder(games[id], pairings)) process.exitCode = 1;
  if (level === undefined || level === "master") TRIALS[id]?.(matchesOf("master"), seed);
}
