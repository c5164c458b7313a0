import { Register } from "../../commands/tournament/register.js";
import { championsOf, scoresOf } from "../../commands/tournament/rules/standings.js";
import { titlesOf } from "../../commands/tournament/titles.js";
import { textOf } from "../../src/playground/stand-in/index.js";
import type { Store } from "../../src/store/open.js";
import type { Field } from "./field.js";

/** Holds a finished tournament against its threads and its players' own records. Nobody may have withdrawn. */
export async function problemsWith(field: Field, { documents, records }: Store): Promise<string[]> {
  const register = new Register({ documents, clock: Date.now, shards: { count: 1, ids: [0] } });
  const tournament = await register.read({ channelId: field.channel.id });
  if (tournament?.stage !== "finished") return [`The tournament is ${tournament?.stage ?? "missing"}.`];
  const { entrants, rounds, guildId } = tournament;
  const pairings = rounds.flat().filter(({ players }) => !players.includes(null));
  const problems: string[] = [];
  const expect = (what: string, found: number, wanted: number): void => {
    if (found !== wanted) problems.push(`${what}: ${found}, not ${wanted}.`);
  };

  expect("Entrants", entrants.length, field.players.length);
  expect("Threads", field.threads.length, pairings.length);
  expect("Names of threads", new Set(field.threads.map(({ name }) => name)).size, pairings.length);
  expect(
    "Different pairs",
    new Set(pairings.map(({ players }) => `${players.toSorted()}`)).size,
    pairings.length,
  );
  // A level knockout pairing has two more games, and then perhaps a deciding one.
  const lengths = tournament.format === "knockout" ? [2, 4, 5] : [2];
  expect(
    "Pairings of a wrong length",
    pairings.filter(({ games }) => !lengths.includes(games.length)).length,
    0,
  );
  expect("Announcements", field.announcements.length, 1);

  const champions: string[] = [];
  for (const { player, encounters } of scoresOf(tournament)) {
    const { memberId = "", name = "" } = entrants[player] ?? {};
    const [{ wins = 0, draws = 0, losses = 0 } = {}] = await records.stats(memberId, guildId);
    const played = encounters.filter(({ opponent }) => opponent !== null);
    const games = pairings.flatMap((pairing) => (pairing.players.includes(player) ? pairing.games : []));
    expect(`Games on ${name}'s record`, wins + draws + losses, games.length);
    expect(
      `Points on ${name}'s record`,
      wins + draws / 2,
      played.reduce((sum, met) => sum + met.gamePoints, 0),
    );
    champions.push(...(await titlesOf({ documents, clock: Date.now }, memberId, guildId)).map(() => name));
  }
  expect("Titles", champions.length, championsOf(tournament).length);
  const named = field.announcements.filter((message) => textOf(message).includes(`🥇 **${champions[0]}**`));
  expect("Announcements that name the champion", named.length, 1);
  return problems;
}
