import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { MINUTE } from "../../src/base/time.js";
import { backUp } from "../../src/store/backup.js";
import { withTerms } from "../../src/store/migrations/0003-terms.js";
import { LATEST_FORMAT } from "../../src/store/migrations/index.js";
import { restore } from "../../src/store/restore.js";
import { fromSnapshot } from "../../src/store/snapshot.js";
import { describeOnEachDatabase, freshDatabase, freshFolder } from "../support/databases.js";
import { contentsOf, RESTORED_AT } from "./fixtures/contents.js";
import { fixture, sampleOn } from "./fixtures/samples.js";
import { ANA, BEN, CAI, freshStore, GUILD, games, OTHER_GUILD, open, put, win } from "./support.js";

const expectedOf = (format) => JSON.parse(readFileSync(fixture(format, "json"), "utf8"));

/** Contents as format 1's interface gave them. */
function inFirstFormat({ documents: _, otherServer: __, events: ___, ...contents }) {
  return JSON.parse(JSON.stringify(contents), (_name, value) => {
    if (!value?.clock) return value;
    const { clock, terms: _terms, occasion, ...table } = value;
    const idle = table.kind === "match" && {
      idleMinutes: clock.allowed / MINUTE,
      reminded: clock.rung === "overdue",
    };
    return { ...table, waitingSince: clock.since, ...idle, daily: occasion?.data };
  });
}

/** Less what format 3 works out again, which is every rating of a season under way, and so their order. */
function unrated(contents) {
  return JSON.parse(JSON.stringify(contents), (name, value) => {
    if (["rating", "rank", "provisional", "opponentsNeeded"].includes(name)) return undefined;
    return name === "standings"
      ? value.toSorted((one, other) => one.memberId.localeCompare(other.memberId))
      : value;
  });
}

async function expectPlayGoesOn(store, contents) {
  expect(store.logged).toEqual([]);
  const [before] = contents.members[ANA].stats;
  const { ratingChanges } = await win(store.journal, ANA, BEN, { key: "finished", id: "later" }, RESTORED_AT);
  expect(ratingChanges[0].before).toBe(before.rating);
  const [after] = await store.records.stats(ANA, GUILD);
  expect(after).toMatchObject({ wins: before.wins + 1, rating: ratingChanges[0].after });
}

/** How the contents of each format's sample are compared with what its own release read from it. */
const EXPECTATIONS = {
  1: (contents) => expect(unrated(inFirstFormat(contents))).toEqual(unrated(expectedOf(1))),
  2: (contents) => {
    expect(unrated(contents)).toEqual({ ...unrated(expectedOf(2)), events: [] });
    expect(contents.otherServer[0]).toMatchObject(expectedOf(2).otherServer[0]);
  },
  3: (contents) => expect(contents).toEqual(expectedOf(3)),
};

async function expectWhole(url, format) {
  const store = await open(url);
  const contents = await contentsOf(store);
  EXPECTATIONS[format](contents);
  await expectPlayGoesOn(store, contents);
}

describeOnEachDatabase("a sample", (kind) => {
  const formats = Array.from({ length: LATEST_FORMAT }, (_, index) => index + 1);

  // Backups began with format 3.
  test.for(formats.slice(2))("backup in format %i is restored whole", async (format) => {
    const { url } = await freshDatabase(kind);
    await restore(url, fixture(format, "backup"));
    await expectWhole(url, format);
  });

  test.for(formats)("in format %i opens whole, and play goes on in it", async (format) => {
    await expectWhole((await sampleOn(kind, format)).url, format);
  });

  test.for(formats)(
    "in format %i is backed up as it is, and restored whole over newer tables",
    async (format) => {
      const [sample, path] = [await sampleOn(kind, format), join(freshFolder(), "gato.backup")];
      await backUp(sample.url, path);
      expect(await sample.query("select name from gato_migrations")).toHaveLength(format);
      const { database, journal, close } = await freshStore(kind);
      await win(journal, ANA, BEN);
      await close();
      await restore(database.url, path, { replace: true });
      await expectWhole(database.url, format);
    },
  );
});

describeOnEachDatabase("a database in format 1", (kind) => {
  test("brings each member's opponents, each pair's results and each match's date", async () => {
    const database = await sampleOn(kind, 1);
    const [{ snapshot }] = await database.query(
      `select snapshot from matches where snapshot like '%ratingChanges%' and snapshot like '%tic-tac-toe%${ANA}%${BEN}%'`,
    );
    for (const rival of ["7", "8", "9"]) {
      await database.query(
        `insert into matches values ('v${rival}', '${String(snapshot).replaceAll(BEN, rival)}')`,
      );
    }
    await database.query(`insert into matches values ('cut', '{"ratingChanges"')`);
    const { records } = await open(database.url);
    const { standings } = await records.leaderboard({ guildId: GUILD, memberId: ANA, offset: 0, limit: 9 });
    expect(standings.filter(({ provisional }) => !provisional)).toMatchObject([{ memberId: ANA }]);
    const [{ matches }] = await database.query("select max(matches) as matches from pairs");
    expect(matches).toBe(5);
    expect(
      await database.query(
        "select id from matches join match_members on id = match_id where matches.finished_at != match_members.finished_at",
      ),
    ).toEqual([]);
  });

  test("has matches that can be voided", async () => {
    const { records } = await open((await sampleOn(kind, 1)).url);
    const [{ table }] = await records.voidableMatches(GUILD, BEN, 1);
    const game = table.setup.game.id;
    expect(await records.voidMatch(GUILD, table.id)).toBe(true);
    expect(await records.ratings(GUILD, game, [ANA, BEN])).toEqual(new Map());
    expect(
      (await records.leaderboard({ guildId: GUILD, memberId: BEN, offset: 0, limit: 9 })).own.matches,
    ).toBe(4);
  });
});

describe("ratings from before format 3", () => {
  const overall = ({ records }, query = {}) =>
    records.leaderboard({ guildId: GUILD, offset: 0, limit: 9, ...query });
  const skillsIn = async (database) =>
    (
      await database.query(
        `select game, member_id, points, certainty, matches, opponents from ratings
        where guild_id = '${GUILD}' and member_id != '${CAI}' order by game, member_id`,
      )
    ).map((row) => ({ ...row, points: row.points.toFixed(6), certainty: row.certainty.toFixed(12) }));

  test.for([1, 2])(
    "in format %i become those that the stored matches give today, and can be voided as exactly",
    async (format) => {
      const database = await sampleOn("SQLite", format);
      const [old, fresh] = [await open(database.url), await freshStore("SQLite")];
      const played = (await old.records.voidableMatches(GUILD, BEN, 50)).toReversed();
      for (const { table } of played) await put(fresh.journal, table);
      expect(played.length).toBeGreaterThan(4);
      expect(await skillsIn(database)).toEqual(await skillsIn(fresh.database));
      for (const { records } of [old, fresh]) await records.voidMatch(GUILD, played[0].table.id);
      expect(await skillsIn(database)).toEqual(await skillsIn(fresh.database));
    },
  );

  test("stand where their matches have been deleted, or their opponent erased", async () => {
    const database = await sampleOn("SQLite", 2);
    await database.query(`delete from matches where snapshot like '%${BEN}%'`);
    const { standings } = expectedOf(2).leaderboards.all;
    expect(standings.map(({ memberId }) => memberId).sort()).toEqual([ANA, BEN, CAI]);
    expect((await overall(await open(database.url))).standings).toMatchObject(standings);
  });

  test("keep their order in a season that is over, when a member is hidden and put back", async () => {
    const database = await sampleOn("SQLite", 2);
    await database.query(`update ratings set points = 900, sort_key = 1000900 where opponents >= 4`);
    const store = await open(database.url);
    for (const listed of [false, true]) await store.records.setListed(OTHER_GUILD, ANA, listed);
    const [first] = (await overall(store, { guildId: OTHER_GUILD, season: 1 })).standings;
    expect(first).toMatchObject({ memberId: ANA, rating: 900 });
  });
});

test("a format-1 table gets the terms that it was played on", () => {
  const tables = expectedOf(1).slots.map((slot) => slot.table);
  const termsOf = (table, changes = {}) => {
    const { terms } = fromSnapshot(JSON.stringify(withTerms({ ...table, ...changes })), games);
    return Object.keys(terms)
      .filter((name) => terms[name] === true)
      .join(" ");
  };
  const challenge = tables.find((table) => table?.kind === "challenge");
  expect(fromSnapshot(JSON.stringify(withTerms(challenge)), games)).toMatchObject({
    terms: { pace: "normal" },
    clock: { allowed: 5 * MINUTE, forfeits: false },
  });
  expect(termsOf(challenge)).toBe("tallied");
  expect(termsOf(challenge, { side: undefined })).toBe("rated tallied");
  const direct = tables.find((table) => table?.offer);
  expect(termsOf(direct)).toBe("tallied");
  expect(termsOf(direct, { guildId: GUILD })).toBe("rated tallied");
  expect(termsOf(direct, { guildId: GUILD, standard: false })).toBe("tallied");
  const alone = { ...direct.match, seats: [direct.match.seats[0], direct.match.seats[0]] };
  expect(termsOf(direct, { guildId: GUILD, match: alone })).toBe("tallied help");
  const daily = tables.find((table) => table?.daily);
  expect(termsOf(daily)).toBe("binding");
  expect(termsOf(daily, { daily: { day: 1, counted: false } })).toBe("help");
  expect(termsOf(daily, { daily: undefined })).toBe("tallied help");
});
