import { strict as assert } from "node:assert";
import { replay } from "../src/engine/match.js";
import { openStore } from "../src/store/open.js";
import { establishedSpares, FARMS, type Farm, TIMINGS } from "./league/farms.js";
import { type Event, honestSeason, PLAYERS, type Season } from "./league/season.js";
import { byElo, byGato, kendallsTau, type Ranking } from "./league/tables.js";
import { check, count, printRow, seeds } from "./report.js";
import { logger } from "./store/scratch.js";
import { games, NOW, playedTable } from "./store/tables.js";

const MATCHES = 6000;
const SHORT_SEASON = 1500;
const LEAGUES = 20;
/** In each of these leagues, every player in turn is the farmer. */
const FARMED_LEAGUES = 3;
const TARGET = { tau: 0.85, places: 3 };

const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value) / values.length;

async function byStore(events: readonly Event[]): Promise<number[]> {
  const { journal, records, close } = await openStore("memory", games, logger);
  const idOf = (account: number): string => String(100 + account);
  const sample = playedTable("tic-tac-toe", { id: "", key: "", guildId: "1", members: ["", ""] }, 2);
  const { game } = sample.setup;
  for (const [index, event] of events.entries()) {
    if ("erases" in event) await records.erase(idOf(event.erases));
    else {
      const seats = [
        { kind: "member", id: idOf(event.first) },
        { kind: "member", id: idOf(event.second) },
      ] as const;
      const outcome = { winner: game.sides[1 - event.score] ?? null, reason: "agreement" };
      const table = {
        ...sample,
        id: `${index}`,
        key: `${index}`,
        match: replay(game, { ...sample.match, seats, outcome }),
      };
      await journal.write(table, 0, { table }, NOW + index);
    }
  }
  const { standings } = await records.leaderboard({
    guildId: "1",
    memberId: "",
    offset: 0,
    limit: 2 * PLAYERS,
  });
  await close();
  return standings.map(({ memberId }) => Number(memberId) - 100).filter((account) => account < PLAYERS);
}

function taus(rank: Ranking, matches: number): number[] {
  return seeds(LEAGUES).map((seed) => {
    const { events, strengths } = honestSeason(seed, matches);
    return kendallsTau(rank(events), strengths);
  });
}

/** Against the same honest matches without the farm. Spare accounts take up no place. */
function placesGained(rank: Ranking, farm: Farm, seasons: readonly Season[]): number[] {
  return seasons.flatMap((season) =>
    rank(season.events).flatMap((farmer, honestPlace) =>
      Object.values(TIMINGS).map(
        (time) => honestPlace - rank(time(season.events, farm(farmer, season))).indexOf(farmer),
      ),
    ),
  );
}

console.log(`League: ${PLAYERS} players, ${LEAGUES} seeds. Kendall's τ between table and strength.`);
printRow(["matches", "mean", "lowest", `under ${TARGET.tau}`, "plain Elo's mean"]);
for (const matches of [SHORT_SEASON, MATCHES]) {
  const found = taus(byGato, matches);
  const under = found.filter((tau) => tau < TARGET.tau).length;
  printRow([
    count(matches),
    mean(found).toFixed(3),
    Math.min(...found).toFixed(3),
    under,
    mean(taus(byElo, matches)).toFixed(3),
  ]);
  if (matches === MATCHES) check(`a mean τ of at least ${TARGET.tau}`, mean(found) >= TARGET.tau);
}

const seasons = seeds(FARMED_LEAGUES).map((seed) => honestSeason(seed, MATCHES));
console.log(
  `Places that a farmer with two spare accounts gains, over ${FARMED_LEAGUES * PLAYERS * Object.keys(TIMINGS).length} trials a farm.`,
);
printRow(["mean", "most", "Elo's most", "farm"]);
function report(name: string, farm: Farm): number {
  const gains = placesGained(byGato, farm, seasons);
  printRow([
    mean(gains).toFixed(2),
    Math.max(...gains),
    Math.max(...placesGained(byElo, farm, seasons)),
    name,
  ]);
  return Math.max(...gains);
}
const most = Math.max(...Object.entries(FARMS).map(([name, farm]) => report(name, farm)));
check(
  `no farmer whose spares meet nobody else gains more than ${TARGET.places} places`,
  most <= TARGET.places,
);
report(
  "spares that first play five real members, which no rating can tell from newcomers",
  establishedSpares,
);

const season = honestSeason(0, SHORT_SEASON);
const farmed = [...season.events, ...Object.values(FARMS).flatMap((farm, farmer) => farm(farmer, season))];
assert.deepEqual(await byStore(farmed), byGato(farmed), "The store and the bench rank differently.");
console.log("  The store gives the same table as the bench, in a league with every farm.");
