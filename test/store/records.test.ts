import { expect, test } from "vitest";
import { seededRandom, shuffled } from "../../src/engine/random.js";
import { describeOnEachDatabase } from "../support/databases.js";
import {
  ANA,
  BEN,
  bot,
  CAI,
  CASUAL,
  DRAWN,
  dailyAttempt,
  freshStore,
  GUILD,
  matchTable,
  member,
  NOW,
  O_WINS,
  OTHER_GUILD,
  open,
  put,
  win,
  X_WINS,
} from "./support.js";

const firstPage = { guildId: GUILD, memberId: ANA, offset: 0, limit: 10 };

describeOnEachDatabase("records", (kind) => {
  test("count wins, draws, losses and the streak against people and the bot", async () => {
    const { journal, records } = await freshStore(kind);
    for (const moves of [X_WINS, O_WINS, X_WINS, DRAWN, X_WINS]) await put(journal, matchTable({ moves }));
    await put(journal, matchTable({ moves: O_WINS, seats: [bot("easy"), member(ANA)] }));
    expect(await records.stats(ANA, undefined)).toEqual([
      { game: "tic-tac-toe", wins: 4, draws: 1, losses: 1, streak: 2, bestLevel: "easy" },
    ]);
    expect(await records.stats(BEN, OTHER_GUILD)).toEqual([
      { game: "tic-tac-toe", wins: 1, draws: 1, losses: 3, streak: 0 },
    ]);
  });

  test("keep matches against yourself and daily puzzles out of every tally", async () => {
    const { journal, records } = await freshStore(kind);
    const alone = await win(journal, ANA, ANA);
    const daily = await put(journal, dailyAttempt(ANA, 100), NOW + 1);
    expect(await records.stats(ANA, GUILD)).toEqual([]);
    expect((await records.leaderboard(firstPage)).total).toBe(0);
    expect((await records.recentMatches(ANA, 5)).map(({ table }) => table)).toEqual([daily, alone]);
  });

  test("credit the highest level beaten, unassisted and from a standard start", async () => {
    const { journal, records } = await freshStore(kind);
    const play = async (level, fields) => {
      await put(journal, matchTable({ moves: X_WINS, seats: [member(ANA), bot(level)], ...fields }));
      return (await records.stats(ANA, GUILD))[0].bestLevel;
    };
    for (const spoiled of [
      { assisted: true },
      { weakened: true },
      { standard: false },
      { moves: DRAWN },
      { moves: O_WINS },
    ]) {
      expect(await play("master", spoiled)).toBeUndefined();
    }
    expect(await play("classic")).toBe("classic");
    expect(await play("hard")).toBe("hard");
    expect(await play("easy")).toBe("hard");
  });

  test("rate a match, and show the change whenever it is read", async () => {
    const { journal, records } = await freshStore(kind);
    const table = await win(journal, BEN, ANA, {
      moves: ["a1", "b2"],
      outcome: { winner: "x", reason: "timeout" },
    });
    const why = { provisional: true, opponentsNeeded: 3, reason: "new-opponent" };
    expect(table.ratingChanges).toEqual([
      { memberId: BEN, before: 1000, after: 1009, ...why },
      { memberId: ANA, before: 1000, after: 991, ...why },
    ]);
    expect((await journal.read(table.key)).table).toEqual(table);
    expect(await records.match(table.id)).toEqual(table);
    expect(await records.stats(BEN, GUILD)).toMatchObject([{ rating: 1009, opponentsNeeded: 3 }]);
    expect((await win(journal, ANA, BEN)).ratingChanges.map(({ before }) => before)).toEqual([991, 1009]);
    const elsewhere = await win(journal, ANA, BEN, { guildId: OTHER_GUILD, moves: DRAWN });
    expect(elsewhere.ratingChanges).toMatchObject(Array(2).fill({ before: 1000, after: 1000 }));
  });

  test("rate only matches on rated terms that have begun, between two people in a server", async () => {
    const { journal, records, database } = await freshStore(kind);
    for (const fields of [
      { terms: CASUAL },
      { moves: ["a1"], outcome: { winner: "x", reason: "resignation" } },
      { guildId: undefined },
      { seats: [member(ANA), bot("hard")] },
    ]) {
      expect((await win(journal, ANA, BEN, fields)).ratingChanges).toBeUndefined();
    }
    expect(await database.query("select * from ratings")).toEqual([]);
    expect(await records.stats(ANA, GUILD)).toMatchObject([{ wins: 3 }]);
  });

  test("count no result from a typed position, or from before each side has moved", async () => {
    const { journal, records } = await freshStore(kind);
    const outcome = { winner: "x", reason: "resignation" };
    await win(journal, ANA, BEN, { terms: CASUAL });
    for (const fields of [
      { moves: [], outcome },
      { moves: ["a1"], outcome, seats: [bot("easy"), member(ANA)] },
      { setup: { ...matchTable().setup, position: ".../.../... x" } },
    ]) {
      const { id } = await win(journal, ANA, BEN, { terms: CASUAL, ...fields });
      expect(await records.stats(ANA, GUILD)).toMatchObject([{ wins: 1, losses: 0, streak: 1 }]);
      await records.voidMatch(GUILD, id);
    }
    expect(await records.stats(ANA, GUILD)).toMatchObject([{ wins: 1, losses: 0, streak: 1 }]);
  });

  test("keep no rating of an erased member in the matches that they played", async () => {
    const { journal, records, database } = await freshStore(kind);
    await win(journal, ANA, BEN);
    await records.erase(ANA);
    const [{ ledger }] = await database.query("select ledger from matches");
    expect(JSON.parse(ledger).changes.map(({ seat, from }) => [seat, from])).toEqual(
      Array(2).fill([1, undefined]),
    );
  });

  test("page the leaderboard and agree on each member's own rank", async () => {
    const { journal, records } = await freshStore(kind);
    for (const pair of ["12", "13", "14", "56", "78", "59"]) await win(journal, ...pair);
    await win(journal, ANA, BEN, { guildId: OTHER_GUILD });

    const { standings, total, own } = await records.leaderboard(firstPage);
    expect({ total, own }).toEqual({ total: 9, own: undefined });
    expect(standings.map(({ rank }) => rank)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9]);
    expect(standings.map(({ memberId }) => memberId).join("")).toBe("157862934");
    expect(standings[0]).toMatchObject({ matches: 3 });
    for (const [offset, standing] of [...standings, undefined].entries()) {
      const memberId = standing?.memberId ?? ANA;
      const page = await records.leaderboard({
        guildId: GUILD,
        game: "tic-tac-toe",
        memberId,
        offset,
        limit: 2,
      });
      expect(page).toEqual({ standings: standings.slice(offset, offset + 2), total: 9, own: standing });
    }
  });

  test("keep ranks right through simultaneous matches and erasing", async () => {
    const { journal, records, database } = await freshStore(kind);
    const random = seededRandom(3);
    for (const leaver of "123") {
      const [a, b, c, d, e, f] = shuffled([..."12345678"], random);
      await Promise.all([win(journal, a, b), win(journal, c, d), win(journal, e, f, { moves: DRAWN })]);
      await Promise.all([win(journal, b, c), win(journal, d, a), records.erase(leaver)]);
    }
    const expected = await database.query(
      `select member_id as "memberId", sort_key as rating, matches from ratings where game = '*'
      order by sort_key desc, matches desc, member_id desc`,
    );
    expect(expected.length).toBeGreaterThan(4);
    for (const [offset, entry] of expected.entries()) {
      const own = {
        rank: offset + 1,
        provisional: expect.any(Boolean),
        opponentsNeeded: expect.any(Number),
        ...entry,
      };
      const page = await records.leaderboard({ guildId: GUILD, memberId: entry.memberId, offset, limit: 1 });
      expect(page).toEqual({ standings: [own], total: expected.length, own });
    }
  });

  test("list recent matches newest first", async () => {
    const { journal, records } = await freshStore(kind);
    const tables = [];
    for (const [minute, loser] of [BEN, CAI, BEN].entries()) {
      tables.push(await win(journal, ANA, loser, {}, NOW + minute));
    }
    expect(await records.recentMatches(ANA, 2)).toEqual([
      { table: tables[2], finishedAt: NOW + 2 },
      { table: tables[1], finishedAt: NOW + 1 },
    ]);
    expect(await records.recentMatches(CAI, 9)).toHaveLength(1);
    expect(await records.match("'; drop table matches; --")).toBeUndefined();
  });

  test("lose no update when two processes finish one pair's matches at once", async () => {
    const one = await freshStore(kind);
    const other = await open(one.database.url);
    const tables = await Promise.all([
      ...Array.from({ length: 4 }, () => win(one.journal, ANA, BEN)),
      ...Array.from({ length: 4 }, () => win(other.journal, BEN, ANA, { moves: O_WINS })),
    ]);
    const steps = tables
      .map((table) => table.ratingChanges.find(({ memberId }) => memberId === ANA))
      .sort((earlier, later) => earlier.before - later.before || earlier.after - later.after);
    const ratings = steps.map(({ after }) => after);
    expect(steps.map(({ before }) => before)).toEqual([1000, ...ratings.slice(0, -1)]);
    expect(await one.records.stats(ANA, GUILD)).toMatchObject([{ wins: 8, streak: 8, rating: ratings[7] }]);
    expect((await one.records.leaderboard(firstPage)).own).toMatchObject({ matches: 8, rating: ratings[7] });
  });
});
