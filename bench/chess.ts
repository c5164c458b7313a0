import { LEVELS } from "../src/kit/index.js";
import { measureMemory, measureTurn } from "./chess/live.js";
import type { Plan } from "./chess/players.js";
import { measureRules } from "./chess/rules.js";
import { measureSearch } from "./chess/shared-search.js";
import { measureEndings, measurePuzzles } from "./chess/skills.js";
import { measureLevels, measureRating } from "./chess/strength.js";
import { leave, readFlags } from "./flags.js";

const USAGE = `Usage: npm run bench:chess -- PART... [OPTIONS]
  --rules          move counts and perft's speed, beside Stockfish
  --rating         a level against Stockfish
  --levels         each level against the one below
  --search         the engine's search against the kit's, with equal time
  --puzzles FILE   master on lichess puzzles: a CSV of id, FEN, moves and rating
  --endings        master mates with a queen and with a rook, against Stockfish
  --turn           the CPU of a turn between people, beside Four in a Row's (needs "npm run build")
  --memory         ten matches against master (needs "npm run build")
Options:
  --games N        for each pairing or ending (default 100)
  --share X        master gets this share of its budget (default 1)
  --level LEVEL    for --rating (default master)
  --elo N          Stockfish's UCI_Elo, from 1350 to 2850 (default 2300)
  --seed N         other games (default 1)
Stockfish is /usr/games/stockfish, or the program named in STOCKFISH.`;

const PARTS = {
  rules: measureRules,
  rating: measureRating,
  levels: measureLevels,
  search: measureSearch,
  endings: measureEndings,
  turn: measureTurn,
  memory: measureMemory,
};

const { flags, seed } = readFlags(USAGE, {
  ...Object.fromEntries(Object.keys(PARTS).map((name) => [name, { type: "boolean" }])),
  ...Object.fromEntries(
    ["puzzles", "games", "share", "level", "elo"].map((name) => [name, { type: "string" }]),
  ),
});

function numberOf(name: string, usual: number, least: number, most: number): number {
  const value = Number(flags[name] ?? usual);
  return value >= least && value <= most
    ? value
    : leave(`--${name} must be from ${least} to ${most}.`, USAGE);
}

const plan: Plan = {
  seed,
  games: numberOf("games", 100, 1, 100_000),
  share: numberOf("share", 1, 0.001, 100),
  elo: numberOf("elo", 2300, 1350, 2850),
  level:
    LEVELS.find((level) => level === (flags.level ?? "master")) ?? leave("There is no such level.", USAGE),
};
const asked = Object.entries(PARTS).filter(([name]) => flags[name]);
if (asked.length === 0 && !flags.puzzles) leave("Name a part.", USAGE);
for (const [, measure] of asked) await measure(plan);
if (flags.puzzles) await measurePuzzles(String(flags.puzzles), plan);
