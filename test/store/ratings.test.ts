import fc from "fast-check";
import { expect, test } from "vitest";
import { changeFor, NEWCOMER, reasonFor, sum } from "../../src/store/skill.js";
import { describeOnEachDatabase } from "../support/databases.js";
import { ANA, BEN, CAI, DRAWN, freshStore, GUILD, NOW, win } from "./support.js";

const skill = fc.record({
  points: fc.integer({ min: 0, max: 25_000 }).map((tenths) => tenths / 10),
  certainty: fc.integer({ min: 30, max: 200 }).map((deviation) => deviation ** -2),
  matches: fc.nat(500),
  opponents: fc.nat(12),
});
const earlier = fc
  .tuple(fc.nat(40), fc.nat(9), fc.nat(40))
  .map(([wins, draws, losses]) => ({ matches: wins + draws + losses, score: wins + draws / 2 }));

/** Both sides of a match in which `own` scores `score`. */
function sides(score, own, other, { matches, score: scored }) {
  const meetsAnew = matches === 0;
  return [
    { before: own, score, earlier: { matches, score: scored }, meetsAnew },
    { before: other, score: 1 - score, earlier: { matches, score: matches - scored }, meetsAnew },
  ];
}
const gain = (...match) => changeFor(...sides(...match)).points;
const NEVER = { matches: 0, score: 0 };

test("a win never lowers a number, a loss never raises it, and a draw between equal strangers changes nothing", () => {
  fc.assert(
    fc.property(skill, skill, earlier, (own, opponent, pair) => {
      expect(gain(1, own, opponent, pair)).toBeGreaterThan(0);
      expect(gain(0, own, opponent, pair)).toBeLessThan(0);
      expect(gain(0.5, own, { ...opponent, points: own.points }, NEVER)).toBe(0);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("each repeat of a result counts for less than the last", () => {
  fc.assert(
    fc.property(
      skill,
      skill,
      fc.integer({ min: 1, max: 50 }),
      fc.constantFrom(0, 1),
      (own, other, matches, score) => {
        const worth = (count) => Math.abs(gain(score, own, other, { matches: count, score: count * score }));
        expect(worth(matches + 1)).toBeLessThan(worth(matches));
      },
    ),
    { seed: 1, numRuns: 500 },
  );
});

const regular = (points) => ({ points, certainty: 60 ** -2, matches: 40, opponents: 8 });

test.each([
  ["first", 1, NEWCOMER, regular(1000), NEVER],
  ["new-opponent", 0, regular(1000), NEWCOMER, NEVER],
  ["early", 0, { ...NEWCOMER, matches: 1, opponents: 1 }, regular(1000), NEVER],
  ["upset", 1, regular(900), regular(1100), NEVER],
  ["expected", 1, regular(1200), regular(800), NEVER],
  ["frequent", 1, regular(1000), regular(1000), { matches: 10, score: 5 }],
  [undefined, 1, regular(1000), regular(1050), { matches: 2, score: 1 }],
])("the reason given for a change is %s", (reason, ...match) => {
  expect(reasonFor(...sides(...match))).toBe(reason);
});

function leadAfter(scores) {
  let [one, other] = [NEWCOMER, NEWCOMER];
  let total = 0;
  for (const [matches, score] of scores.entries()) {
    const [first, second] = sides(score, one, other, { matches, score: total });
    [one, other] = [sum(one, changeFor(first, second)), sum(other, changeFor(second, first))];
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

  test("are provisional until they rest on four opponents, and ranked by their number all the same", async () => {
    const { journal, records } = await freshStore(kind);
    const needs = [];
    for (const winner of "112234")
      needs.push((await win(journal, winner, ANA)).ratingChanges[1].opponentsNeeded);
    expect(needs).toEqual([3, 3, 2, 2, 1, 0]);
    const standings = await table(records);
    expect(standings.map(({ provisional }) => provisional)).toEqual([true, true, true, true, false]);
    expect(standings.at(-1).memberId).toBe(ANA);
  });

  test("read a pair's score from each member's own side", async () => {
    const gainsOf = async (winner, loser) => {
      const { journal } = await freshStore(kind);
      const changes = [];
      for (let played = 0; played < 3; played++)
        changes.push(...(await win(journal, winner, loser)).ratingChanges);
      return changes.map(({ after }) => after - 1000);
    };
    const [firstWins, secondWins] = [await gainsOf(ANA, BEN), await gainsOf(BEN, ANA)];
    expect(firstWins).toEqual([9, -9, 12, -12, 14, -14]);
    expect(secondWins).toEqual(firstWins);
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
