import { expect, test } from "vitest";
import { describeOnEachDatabase } from "../support/databases.js";
import { ANA, BEN, CAI, freshStore, GUILD, NOW, OTHER_GUILD } from "./support.js";

const won = (memberId, blocks = 3) => ({ memberId, won: true, blocks });
const lost = (memberId, blocks = 3) => ({ memberId, won: false, blocks });

describeOnEachDatabase("daily results", (kind) => {
  test("keep the first to be recorded", async () => {
    const { daily } = await freshStore(kind);
    await daily.record(100, lost(ANA), NOW);
    await daily.record(100, won(ANA), NOW);
    expect(await daily.result(ANA, 100)).toEqual(lost(ANA));
    expect(await daily.result(ANA, 101)).toBeUndefined();
  });

  test("count a streak back to a lost or missed day", async () => {
    const { daily } = await freshStore(kind);
    for (const day of [1, 2, 4, 5, 6, 8]) await daily.record(day, won(ANA), NOW);
    await daily.record(7, lost(ANA), NOW);
    const streaks = await Promise.all([1, 2, 3, 4, 5, 6, 7, 8, 9].map((day) => daily.streak(ANA, day)));
    expect(streaks).toEqual([1, 2, 0, 1, 2, 3, 0, 1, 0]);
  });

  test("rank winners first, by blocks and then by time", async () => {
    const { daily } = await freshStore(kind);
    for (const [later, result] of [lost("4", 0), won(ANA, 4), won(CAI), won(BEN)].entries()) {
      await daily.record(100, result, NOW + later);
      await daily.enter(GUILD, result.memberId, 100);
    }
    await daily.record(99, won("5"), NOW);
    await daily.enter(GUILD, "5", 99);
    expect((await daily.standings(GUILD, 100, 10)).results).toEqual([
      won(CAI),
      won(BEN),
      won(ANA, 4),
      lost("4", 0),
    ]);
    expect(await daily.standings(GUILD, 100, 1)).toEqual({ results: [won(CAI)], total: 4 });
  });

  test("rank those who resigned below those who played and lost, whatever their blocks", async () => {
    const { daily } = await freshStore(kind);
    const results = [
      lost(ANA, 9),
      lost(BEN, 5),
      { ...lost(CAI, 0), resigned: true },
      { ...lost("4", 20), resigned: true },
    ];
    for (const [index, result] of results.entries()) {
      await daily.record(100, result, NOW + (index % 2) - (result.resigned ? 9 : 0));
      await daily.enter(GUILD, result.memberId, 100);
    }
    expect((await daily.standings(GUILD, 100, 10)).results).toEqual(results);
  });

  test("made outside any server stand in those where the member has played lately", async () => {
    const { daily } = await freshStore(kind);
    for (const memberId of [ANA, BEN, CAI]) await daily.record(100, won(memberId), NOW);
    for (const [memberId, day] of [
      [ANA, 86],
      [ANA, 99],
      [BEN, 85],
      [CAI, 99],
    ] as const)
      await daily.enter(GUILD, memberId, day);
    await daily.enter(OTHER_GUILD, CAI, 100);
    expect(await daily.standings(GUILD, 100, 10)).toEqual({ results: [won(ANA)], total: 1 });
  });

  test("enter a server's table on request, once, unless the member is off its tables", async () => {
    const { daily, records } = await freshStore(kind);
    await daily.record(100, won(ANA), NOW);
    expect(await daily.standings(GUILD, 100, 10)).toEqual({ results: [], total: 0 });
    for (const memberId of [ANA, ANA, BEN]) await daily.enter(GUILD, memberId, 100);
    await records.setListed(OTHER_GUILD, ANA, false);
    expect(await daily.standings(GUILD, 100, 10)).toEqual({ results: [won(ANA)], total: 1 });
    await records.setListed(GUILD, ANA, false);
    expect(await daily.standings(GUILD, 100, 10)).toEqual({ results: [], total: 0 });
  });
});
