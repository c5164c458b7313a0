import fc from "fast-check";
import { expect, test } from "vitest";
import { changedBy, gainFrom, NEWCOMER } from "../../src/store/skill.js";
import { describeOnEachDatabase } from "../support/databases.js";
import { ANA, BEN, CAI, DRAWN, freshStore, GUILD, NOW, win } from "./support.js";

const skill = fc.record({
  points: fc.integer({ min: 0, max: 25_000 }).map((tenths) => tenths / 10),
  certainty: fc.integer({ min: 5, max: 200 }).map((deviation) => deviation ** -2),
  matches: fc.nat(500),
  opponents: fc.nat(12),
});
const earlier = fc
  .tuple(fc.nat(40), fc.nat(9), fc.nat(40))
  .map(([wins, draws, losses]) => ({ matches: wins + draws + losses, score: wins + draws / 2 }));

test("a win never lowers a number, a loss never raises it, and a draw between equals changes nothing", () => {
  fc.assert(
    fc.property(skill, skill, earlier, (own, opponent, pair) => {
      expect(gainFrom(1, own, opponent, pair).points).toBeGreaterThan(0);
      expect(gainFrom(0, own, opponent, pair).points).toBeLessThan(0);
      expect(gainFrom(0.5, own, { ...opponent, points: Math.round(own.points) }, pair).points).toBe(0);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("each repeat of a result counts for less than the last", () => {
  fc.assert(
    fc.property(skill, skill, fc.nat(50), fc.constantFrom(0, 1), (own, opponent, matches, score) => {
      const worth = (count) =>
        Math.abs(gainFrom(score, own, opponent, { matches: count, score: count * score }).points);
      expect(worth(matches + 1)).toBeLessThan(worth(matches));
    }),
    { seed: 1, numRuns: 500 },
  );
});

function leadAfter(scores) {
  let [one, other] = [NEWCOMER, NEWCOMER];
  let total = 0;
  const after = (own, gain) => changedBy(own, { ...gain, matches: 1, opponents: 0 });
  for (const [matches, score] of scores.entries()) {
    [one, other] = [
      after(one, gainFrom(score, one, other, { matches, score: total })),
      after(other, gainFrom(1 - score, other, one, { matches, score: matches - total })),
    ];
    total += score;
  }
  return Math.round(one.points) - Math.round(other.points);
}

test("of two friends, the one who has won more leads, in whatever order they won", () => {
  for (const [wins, losses] of [
    [3, 2],
    [20, 10],
  ]) {
    const scores = [...Array(wins).fill(1), ...Array(losses).fill(0)];
    const orders = fc.sample(fc.shuffledSubarray(scores, { minLength: scores.length }), {
      seed: 1,
      numRuns: 50,
    });
    for (const order of [scores, scores.toReversed(), ...orders]) expect(leadAfter(order)).toBeGreaterThan(0);
  }
});

describeOnEachDatabase("ratings", (kind) => {
  const table = async (records) =>
    (await records.leaderboard({ guildId: GUILD, memberId: ANA, offset: 0, limit: 20 })).standings;

  test("give two friends a table, which draws do not move", async () => {
    const { journal, records } = await freshStore(kind);
    for (let played = 0; played < 3; played++) await win(journal, ANA, BEN, { moves: DRAWN });
    expect(await table(records)).toMatchObject(
      Array(2).fill({ rating: 1000, provisional: true, matches: 3 }),
    );
  });

  test("are provisional, and listed last, until they rest on four opponents", async () => {
    const { journal, records } = await freshStore(kind);
    for (const winner of "11223") await win(journal, winner, ANA);
    expect((await table(records)).at(-1)).toMatchObject({ memberId: ANA, provisional: true });
    await win(journal, "4", ANA);
    const [first, ...others] = await table(records);
    expect(first).toMatchObject({ memberId: ANA, provisional: false });
    for (const other of others)
      expect([other.provisional, other.rating > first.rating]).toEqual([true, true]);
  });

  test("count a repeat as one after the loser has erased their records", async () => {
    const { journal, records } = await freshStore(kind);
    const gains = [];
    for (let played = 0; played < 5; played++) {
      const [{ before, after }] = (await win(journal, ANA, BEN, {}, NOW + played)).ratingChanges;
      gains.push(after - before);
      await records.erase(BEN);
    }
    expect(gains[4]).toBeLessThan(gains[0] / 3);
    expect(await table(records)).toMatchObject([{ memberId: ANA, provisional: true }]);
  });

  test("let a member who has erased their records become established again", async () => {
    const { journal, records } = await freshStore(kind);
    for (const loser of "1234") await win(journal, CAI, loser);
    await records.erase(CAI);
    const marks = [];
    for (const loser of "121234")
      marks.push((await win(journal, CAI, loser, {}, NOW + 1)).ratingChanges[0].provisional);
    expect(marks).toEqual([true, true, true, true, true, false]);
  });
});
