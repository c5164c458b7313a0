import { type Farm, OTHER_FARMS, PLAIN_FARMS, TIMINGS } from "./league/farms.js";
import { honestSeason, type League, type Season } from "./league/season.js";
import { checkAgainstStore } from "./league/store.js";
import { byGato, byGlicko, kendallsTau, type Ranking } from "./league/tables.js";
import { check, count, printRow, seeds } from "./report.js";

/** `farmed`: in this many of the seeds, every player in turn is the farmer. */
const LEAGUES: readonly (League & { readonly seeds: number; readonly farmed?: number })[] = [
  { players: 5, matches: 30, seeds: 1000 },
  { players: 8, matches: 30, seeds: 1000 },
  { players: 12, matches: 100, seeds: 1000, farmed: 20 },
  { players: 8, matches: 100, rematches: 0.8, seeds: 1000 },
  { players: 60, matches: 1500, seeds: 40, farmed: 3 },
  { players: 60, matches: 6000, seeds: 40, farmed: 3 },
];
/** The formula's constants were chosen on other seeds. */
const FIRST_SEED = 10_000;
const TARGET = { belowGlicko: 0.05, meanPlaces: 0.5, mostPlaces: 3 };

const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value) / values.length;

/** Against the same honest matches without the farm. Spare accounts take up no place. */
function placesGained(rank: Ranking, farm: Farm, seasons: readonly Season[]): number[] {
  return seasons.flatMap((season) =>
    rank(season).flatMap((farmer, honestPlace) =>
      Object.values(TIMINGS).map((time) => {
        const events = time(season.events, farm(farmer, season));
        return honestPlace - rank({ ...season, events }).indexOf(farmer);
      }),
    ),
  );
}

console.log("League: the mean of Kendall's τ between table and strength.");
printRow(["players", "matches", "rematches", "seeds", "Gato", "plain Glicko"]);
const shortfalls = LEAGUES.map((league) => {
  const seasons = seeds(league.seeds).map((seed) => honestSeason(FIRST_SEED + seed, league));
  const tau = (rank: Ranking): number =>
    mean(seasons.map((season) => kendallsTau(rank(season), season.strengths)));
  const [ours, theirs] = [tau(byGato), tau(byGlicko)];
  const { players, matches, rematches = 0 } = league;
  printRow([players, count(matches), rematches, count(league.seeds), ours.toFixed(3), theirs.toFixed(3)]);
  return theirs - ours;
});
check(`within ${TARGET.belowGlicko} of plain Glicko in each`, Math.max(...shortfalls) <= TARGET.belowGlicko);

for (const league of LEAGUES.filter(({ farmed }) => farmed)) {
  const seasons = seeds(league.farmed ?? 0).map((seed) => honestSeason(FIRST_SEED + seed, league));
  console.log(
    `Places that a farmer gains among ${league.players} players, over ${count(league.matches)} matches.`,
  );
  printRow(["trials", "mean", "most", "Glicko's mean", "farm"], [8, 8, 8, 16]);
  const report = ([name, farm]: [string, Farm]): boolean => {
    const gains = placesGained(byGato, farm, seasons);
    const [average, most] = [mean(gains), Math.max(...gains)];
    const unguarded = mean(placesGained(byGlicko, farm, seasons));
    printRow([gains.length, average.toFixed(2), most, unguarded.toFixed(2), name], [8, 8, 8, 16]);
    return average < TARGET.meanPlaces && most <= TARGET.mostPlaces;
  };
  const results = Object.entries(PLAIN_FARMS).map(report);
  Object.entries(OTHER_FARMS).forEach(report);
  check(
    `the first two gain under ${TARGET.meanPlaces} places in the mean, and at most ${TARGET.mostPlaces}`,
    results.every(Boolean),
  );
}

await checkAgainstStore();
