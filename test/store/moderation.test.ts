import { expect, test } from "vitest";
import { describeOnEachDatabase } from "../support/databases.js";
import { ANA, BEN, bot, DRAWN, freshStore, GUILD, member, NOW, OTHER_GUILD, win } from "./support.js";

const tableOf = (records, query = {}) =>
  records.leaderboard({ guildId: GUILD, memberId: ANA, offset: 0, limit: 20, ...query });

describeOnEachDatabase("moderating", (kind) => {
  test("a match is voided once, however many ask at once, and is marked so", async () => {
    const { journal, records } = await freshStore(kind);
    const { id } = await win(journal, ANA, BEN);
    const answers = await Promise.all([1, 2].map(() => records.voidMatch(GUILD, id)));
    expect(answers.sort()).toEqual([false, true]);
    const { ratingChanges, voided } = await records.match(id);
    expect([ratingChanges, voided]).toEqual([undefined, true]);
  });

  test("a match can be voided after the winner has erased their records", async () => {
    const { journal, records } = await freshStore(kind);
    const { id } = await win(journal, BEN, ANA);
    await records.erase(BEN);
    expect(await records.voidableMatches(GUILD, ANA, 9)).toHaveLength(1);
    await records.voidMatch(GUILD, id);
    expect([(await tableOf(records)).total, await records.stats(ANA, GUILD)]).toEqual([0, []]);
  });

  test("a server sees and voids only its own matches between people", async () => {
    const { journal, records } = await freshStore(kind);
    const [kept, gone] = [await win(journal, ANA, BEN, { moves: DRAWN }), await win(journal, ANA, BEN)];
    const elsewhere = await win(journal, ANA, BEN, { guildId: OTHER_GUILD });
    await win(journal, ANA, BEN, { seats: [member(ANA), bot("easy")] });
    const alone = await win(journal, ANA, ANA);
    const answers = [];
    for (const id of [elsewhere.id, "absent", alone.id, gone.id])
      answers.push(await records.voidMatch(GUILD, id));
    expect(answers).toEqual([false, false, false, true]);
    expect(await records.voidableMatches(GUILD, ANA, 9)).toEqual([{ table: kept, finishedAt: NOW }]);
  });

  test("a member who is off the tables stays off through play and erasing, and comes back with their rating", async () => {
    const { journal, records } = await freshStore(kind);
    await win(journal, ANA, BEN);
    expect([await records.setListed(GUILD, ANA, false), await records.setListed(GUILD, ANA, false)]).toEqual([
      true,
      false,
    ]);
    const without = { standings: [{ rank: 1, memberId: BEN }], total: 1, own: undefined };
    expect(await tableOf(records)).toMatchObject(without);
    await records.erase(ANA);
    const [{ after }] = (await win(journal, ANA, BEN)).ratingChanges;
    expect(await tableOf(records, { game: "tic-tac-toe" })).toMatchObject(without);
    expect([await records.unlisted(GUILD), await records.unlisted(OTHER_GUILD)]).toEqual([[ANA], []]);
    await records.setListed(GUILD, ANA, true);
    expect(await tableOf(records)).toMatchObject({ total: 2, own: { rank: 1, rating: after } });
  });

  test("a new season begins once, from nothing, and keeps the old table and the tallies", async () => {
    const { journal, records } = await freshStore(kind);
    const first = await win(journal, ANA, BEN);
    const old = await tableOf(records);
    const answers = [];
    for (const season of [3, 2, 2, 3, 3]) answers.push(await records.beginSeason(GUILD, season));
    expect(answers).toEqual([false, true, false, true, false]);
    expect([await records.season(GUILD), await records.season(OTHER_GUILD)]).toEqual([3, 1]);
    expect((await tableOf(records)).total).toBe(0);
    expect(await records.stats(ANA, GUILD)).toEqual([
      { game: "tic-tac-toe", wins: 1, draws: 0, losses: 0, streak: 1 },
    ]);
    expect((await win(journal, ANA, BEN)).ratingChanges).toEqual(first.ratingChanges);
    expect(await tableOf(records, { season: 1 })).toEqual(old);
    await records.voidMatch(GUILD, first.id);
    expect([(await tableOf(records, { season: 1 })).total, await tableOf(records)]).toEqual([0, old]);
  });
});
