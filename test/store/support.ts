import { pino } from "pino";
import { onTestFinished } from "vitest";
import { replay } from "../../src/engine/match.js";
import { games as listed } from "../../src/games/index.js";
import { openStore } from "../../src/store/open.js";
import { freshDatabase } from "../support/databases.js";

export const games = new Map(Object.entries(listed));

export const NOW = 1_800_000_000_000;
export const GUILD = "900000000000000001";
export const OTHER_GUILD = "900000000000000002";
export const ANA = "100000000000000001";
export const BEN = "100000000000000002";
export const CAI = "100000000000000003";
export const ONE_SHARD = { count: 1, ids: [0] };

export const X_WINS = ["a1", "a2", "b1", "b2", "c1"];
export const O_WINS = ["a1", "a2", "b1", "b2", "c3", "c2"];
export const DRAWN = ["a1", "b2", "c3", "b1", "b3", "a3", "c1", "c2", "a2"];

export const member = (id) => ({ kind: "member", id });
export const bot = (level) => ({ kind: "bot", level });

/** Opens a store for the running test, with its log lines in `logged`. */
export async function open(url, { loaded = games, ...options } = {}) {
  const logged = [];
  const store = await openStore(
    url,
    loaded,
    pino({}, { write: (line) => logged.push(JSON.parse(line)) }),
    options,
  );
  onTestFinished(() => store.close());
  return { ...store, logged };
}

export async function freshStore(kind) {
  const database = await freshDatabase(kind);
  return { database, ...(await open(database.url)) };
}

export const RATED = { pace: "normal", rated: true, tallied: true, help: false, binding: false };
export const CASUAL = { ...RATED, rated: false };
export const clockSince = (since) => ({ since, allowed: 600_000, forfeits: false });

let made = 0;

function tableBase(game, options) {
  made += 1;
  const setup = { game: games.get(game), options };
  return {
    key: `channel${made}`,
    guildId: GUILD,
    id: `t${made}`,
    setup,
    language: "en",
    terms: RATED,
    clock: clockSince(NOW),
  };
}

export function challenge(fields = {}) {
  return { ...tableBase("tic-tac-toe", {}), kind: "challenge", challenger: ANA, ...fields };
}

/** By default Ana is X against Ben, in a channel of its own. */
export function matchTable({
  game = "tic-tac-toe",
  options = {},
  moves = [],
  seats = [member(ANA), member(BEN)],
  outcome = undefined,
  ...fields
} = {}) {
  const rules = games.get(game);
  const opening = rules.formatPosition(rules.setup(options, 7));
  return {
    ...tableBase(game, options),
    kind: "match",
    match: replay(rules, { options, seed: 7, opening, seats, moves, outcome }),
    step: moves.length,
    standard: true,
    winnable: false,
    sidesByLot: false,
    assisted: false,
    ...fields,
  };
}

/** Writes a table over whatever its place holds, and returns it as stored. */
export async function put(journal, table, now = NOW) {
  const { revision } = await journal.read(table.key);
  return (await journal.write(table, revision, { table }, now)).table;
}

export function win(journal, winner, loser, fields = {}, now = NOW) {
  return put(journal, matchTable({ moves: X_WINS, seats: [member(winner), member(loser)], ...fields }), now);
}

export function dailyAttempt(memberId, day, fields = {}) {
  const seats = [member(memberId), bot("master")];
  return matchTable({
    key: `daily:${memberId}`,
    seats,
    moves: X_WINS,
    terms: { ...CASUAL, tallied: false },
    occasion: { feature: "daily", data: { day, counted: true } },
    ...fields,
  });
}
