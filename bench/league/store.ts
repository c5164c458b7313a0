import { strict as assert } from "node:assert";
import { replay } from "../../src/engine/match.js";
import { openStore, type Store } from "../../src/store/open.js";
import { ratingOf } from "../../src/store/skill.js";
import { MOST_MATCHES_RATED_AGAIN } from "../../src/store/voiding.js";
import { count, printRow } from "../report.js";
import { inScratchFolder, logger, time } from "../store/scratch.js";
import { games, NOW, playedTable } from "../store/tables.js";
import { OTHER_FARMS, PLAIN_FARMS } from "./farms.js";
import { type Event, honestSeason, type Season } from "./season.js";
import { byGato, skillsAfter } from "./tables.js";

const LEAGUE = { players: 60, matches: 6000 };
/** Voided one after the other: first within the limit of matches that are rated again, then beyond it. */
const VOIDED = [5500, 4500, 3000, 1000, 100];
const GUILD = "1";
const FIRST_ID = 100;

async function play({ journal, records }: Store, events: readonly Event[]): Promise<void> {
  const sample = playedTable("tic-tac-toe", { id: "", key: "", guildId: GUILD, members: ["", ""] }, 2);
  const { game } = sample.setup;
  const seat = (account: number) => ({ kind: "member", id: String(FIRST_ID + account) }) as const;
  for (const [index, event] of events.entries()) {
    if ("erases" in event) await records.erase(seat(event.erases).id);
    else {
      const id = String(index);
      const outcome = { winner: game.sides[1 - event.score] ?? null, reason: "agreement" };
      const match = replay(game, {
        ...sample.match,
        seats: [seat(event.first), seat(event.second)],
        outcome,
      });
      const table = { ...sample, id, key: id, match };
      await journal.write(table, 0, { table }, NOW + index);
    }
  }
}

/** The real players and their ratings, as `/leaderboard` lists them. */
async function tableIn({ records }: Store): Promise<[player: number, rating: number][]> {
  const { standings } = await records.leaderboard({ guildId: GUILD, offset: 0, limit: 2 * LEAGUE.players });
  return standings
    .map(({ memberId, rating }): [number, number] => [Number(memberId) - FIRST_ID, rating])
    .filter(([account]) => account < LEAGUE.players);
}

async function onStore(work: (store: Store) => Promise<void>): Promise<void> {
  await inScratchFolder(async (folder) => {
    const store = await openStore(`file:${folder}/gato.db`, games, logger);
    await work(store).finally(() => store.close());
  });
}

export async function checkAgainstStore(): Promise<void> {
  const short = honestSeason(0, { ...LEAGUE, matches: 1500 });
  const farms = Object.values({ ...PLAIN_FARMS, ...OTHER_FARMS }).flatMap((farm, farmer) =>
    farm(farmer, short),
  );
  const farmed: Season = { ...short, events: [...short.events, ...farms] };
  await onStore(async (store) => {
    await play(store, farmed.events);
    const order = (await tableIn(store)).map(([player]) => player);
    assert.deepEqual(order, byGato(farmed), "The store and the bench rank differently.");
  });
  console.log("The store gives the same table as the bench, in a league with every farm.");

  console.log(
    `Voids, one after the other, on SQLite. At most ${count(MOST_MATCHES_RATED_AGAIN)} matches are rated again.`,
  );
  printRow(["later matches", "CPU ms", "most points from the season without them"], [16]);
  const season = honestSeason(0, LEAGUE);
  await onStore(async (store) => {
    await play(store, season.events);
    let { events } = season;
    for (const index of VOIDED) {
      const { cpu } = await time(1, async () =>
        assert.ok(await store.records.voidMatch(GUILD, String(index))),
      );
      events = events.toSpliced(index, 1);
      const skillOf = skillsAfter({ ...season, events });
      const errors = (await tableIn(store)).map(([player, rating]) =>
        Math.abs(rating - ratingOf(skillOf(player))),
      );
      printRow([count(events.length - index), Math.round(cpu), Math.max(...errors)], [16]);
    }
  });
}
