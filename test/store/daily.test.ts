import { expect, test } from "vitest";
import { describeOnEachDatabase } from "../support/databases.js";
import { ANA, BEN, CAI, dailyAttempt, freshStore, GUILD, NOW, O_WINS, OTHER_GUILD, put } from "./support.js";

const SLOW_WIN = ["a1", "a2", "b1", "b2", "c3", "a3", "c1"];

describeOnEachDatabase("daily results", (kind) => {
  test("keep the first counted attempt to end", async () => {
    const { journal, daily } = await freshStore(kind);
    await put(journal, dailyAttempt(ANA, 100, { moves: ["a1"] }));
    await put(journal, dailyAttempt(ANA, 100, { daily: { day: 100, counted: false } }));
    expect(await daily.result(ANA, 100)).toBeUndefined();
    await put(journal, dailyAttempt(ANA, 100, { moves: O_WINS }));
    await put(journal, dailyAttempt(ANA, 100));
    expect(await daily.result(ANA, 100)).toEqual({ memberId: ANA, won: false, blocks: 3 });
    expect(await daily.result(ANA, 101)).toBeUndefined();
  });

  test("count a streak back to a lost or missed day", async () => {
    const { journal, daily } = await freshStore(kind);
    for (const day of [1, 2, 4, 5, 6, 8]) await put(journal, dailyAttempt(ANA, day));
    await put(journal, dailyAttempt(ANA, 7, { moves: O_WINS }));
    const streaks = await Promise.all([1, 2, 3, 4, 5, 6, 7, 8, 9].map((day) => daily.streak(ANA, day)));
    expect(streaks).toEqual([1, 2, 0, 1, 2, 3, 0, 1, 0]);
  });

  test("rank winners first, by blocks and then by time", async () => {
    const { journal, daily } = await freshStore(kind);
    await put(
      journal,
      dailyAttempt("4", 100, { moves: [], outcome: { winner: "o", reason: "resignation" } }),
    );
    await put(journal, dailyAttempt(ANA, 100, { moves: SLOW_WIN }), NOW + 1);
    await put(journal, dailyAttempt(CAI, 100), NOW + 2);
    await put(journal, dailyAttempt(BEN, 100), NOW + 3);
    await put(journal, dailyAttempt("5", 99));
    expect((await daily.standings(GUILD, 100, 10)).results).toEqual([
      { memberId: CAI, won: true, blocks: 3 },
      { memberId: BEN, won: true, blocks: 3 },
      { memberId: ANA, won: true, blocks: 4 },
      { memberId: "4", won: false, blocks: 0 },
    ]);
    expect(await daily.standings(GUILD, 100, 1)).toMatchObject({ results: [{ memberId: CAI }], total: 4 });
  });

  test("enter another server's table on request, once", async () => {
    const { journal, daily } = await freshStore(kind);
    await put(journal, dailyAttempt(ANA, 100, { guildId: undefined }));
    expect(await daily.standings(OTHER_GUILD, 100, 10)).toEqual({ results: [], total: 0 });
    for (const memberId of [ANA, ANA, BEN]) await daily.enter(OTHER_GUILD, memberId, 100);
    expect(await daily.standings(OTHER_GUILD, 100, 10)).toMatchObject({
      results: [{ memberId: ANA }],
      total: 1,
    });
  });
});
