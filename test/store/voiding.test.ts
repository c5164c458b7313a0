import fc from "fast-check";
import { expect, test } from "vitest";
import { describeOnEachDatabase } from "../support/databases.js";
import { ANA, BEN, bot, CASUAL, freshStore, GUILD, member, NOW, OTHER_GUILD, RATED, win } from "./support.js";

const MEMBERS = [..."123456"];
const OPENINGS = { "tic-tac-toe": ["a1", "b2"], morris: ["a1", "b2"] };
const GAMES = Object.keys(OPENINGS);

const match = fc.record({
  players: fc.shuffledSubarray(MEMBERS, { minLength: 2, maxLength: 2 }),
  game: fc.constantFrom(...GAMES),
  winner: fc.constantFrom("x", "x", "x", "o", null),
  kind: fc.constantFrom(...Array(6).fill("rated"), "casual", "unplayed", "elsewhere", "bot"),
  /** Ids are random, so they must not decide the order of matches that end in one millisecond. */
  id: fc.nat(999),
  /** The match is voided after this many more have been played. */
  voidedAfter: fc.option(fc.nat(30), { freq: 2 }).map((wait) => (wait !== null && wait % 2 ? null : wait)),
});

function play({ journal }, { players, game, winner, kind, id }, index) {
  return win(journal, ...players, {
    id: `${id}-${index}`,
    game,
    moves: kind === "unplayed" ? [] : OPENINGS[game],
    outcome: { winner, reason: winner ? "resignation" : "agreement" },
    terms: kind === "casual" ? CASUAL : RATED,
    guildId: kind === "elsewhere" ? OTHER_GUILD : GUILD,
    ...(kind === "bot" && { seats: [member(players[0]), bot("easy")] }),
  });
}

/** All that members see, and all that the next match would be rated from. */
async function figuresOf({ records, database }) {
  const boards = [GUILD, OTHER_GUILD].flatMap((guildId) =>
    [undefined, ...GAMES].map((game) => records.leaderboard({ guildId, game, offset: 0, limit: 9 })),
  );
  const skills = await database.query(
    "select points, certainty, opponents from ratings order by guild_id, game, member_id",
  );
  return {
    boards: await Promise.all(boards),
    stats: await Promise.all(MEMBERS.map((memberId) => records.stats(memberId, GUILD))),
    skills: skills.map(({ points, certainty, opponents }) => [
      points.toFixed(6),
      certainty.toFixed(12),
      opponents,
    ]),
    pairs: await database.query("select pair, matches, score from pairs order by guild_id, game, pair"),
  };
}

describeOnEachDatabase("voiding", (kind) => {
  test("leaves every figure as if the match had not been played", { timeout: 120_000 }, async () => {
    const season = fc.array(match, { minLength: 12, maxLength: 30 });
    await fc.assert(
      fc.asyncProperty(season, async (matches) => {
        const [voided, never] = [await freshStore(kind), await freshStore(kind)];
        const due = matches.map(() => []);
        for (const [index, played] of matches.entries()) {
          const table = await play(voided, played, index);
          if (played.voidedAfter === null || played.kind === "bot") await play(never, played, index);
          else due[Math.min(index + played.voidedAfter, matches.length - 1)].push(table);
          for (const { guildId, id } of due[index])
            expect(await voided.records.voidMatch(guildId, id)).toBe(true);
        }
        expect(await figuresOf(voided)).toEqual(await figuresOf(never));
        await Promise.all([voided.close(), never.close()]);
      }),
      { seed: 1, numRuns: 12, endOnFailure: true },
    );
  });

  test.each([
    ["WLWW", 3, 0, 1],
    ["WWLW", 2, 0, 3],
    ["WWLW", 2, 2, 3],
    ["LWWW", 3, 2, 2],
  ])("of %s, match %i, with %i deleted, leaves a streak of %i", async (results, index, deleted, streak) => {
    const { journal, records, database } = await freshStore(kind);
    const ids = [];
    for (const [later, result] of [...results].entries()) {
      const [winner, loser] = result === "W" ? [ANA, BEN] : [BEN, ANA];
      ids.push((await win(journal, winner, loser, {}, NOW + later)).id);
    }
    await database.query(`delete from matches where finished_at < ${NOW + deleted}`);
    await records.voidMatch(GUILD, ids[index]);
    expect(await records.stats(ANA, GUILD)).toMatchObject([{ streak }]);
  });
});
