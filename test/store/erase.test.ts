import { expect, test } from "vitest";
import { DEFAULT_MEMBER_SETTINGS } from "../../src/hall/preferences.js";
import { describeOnEachDatabase } from "../support/databases.js";
import {
  ANA,
  BEN,
  CAI,
  CASUAL,
  dailyAttempt,
  freshStore,
  GUILD,
  matchTable,
  member,
  NOW,
  put,
  win,
} from "./support.js";

async function tablesMentioning(database, memberId) {
  const found = [];
  for (const name of await database.tableNames()) {
    if (JSON.stringify(await database.query(`select * from ${name}`)).includes(memberId)) found.push(name);
  }
  return found;
}

async function leaveTraces({ journal, preferences, daily, documents, database }) {
  await daily.record(100, { memberId: ANA, won: true, blocks: 3 }, NOW);
  await daily.enter(GUILD, ANA, 100);
  await documents.write({ kind: "note", key: "1", revision: 0, data: [ANA], members: [ANA] }, NOW);
  await win(journal, ANA, ANA);
  const damaged = await win(journal, ANA, CAI);
  await database.query(`update matches set snapshot = snapshot || '}' where id = '${damaged.id}'`);
  await journal.read(damaged.key);
  await put(journal, dailyAttempt(ANA, 100));
  await put(journal, dailyAttempt(ANA, 101, { moves: [] }));
  await database.query(`update places set snapshot = '' where key = 'daily:${ANA}'`);
  await put(journal, dailyAttempt(ANA, 101, { moves: ["b2"] }));
  await preferences.saveMember(ANA, { textBoards: true, turnPings: false });
}

describeOnEachDatabase("erasing", (kind) => {
  test("leaves the member's id in no table", async () => {
    const store = await freshStore(kind);
    await leaveTraces(store);
    expect(await tablesMentioning(store.database, ANA)).toEqual([
      "daily_entries",
      "daily_results",
      "document_members",
      "documents",
      "match_members",
      "matches",
      "member_settings",
      "places",
      "ratings",
      "set_aside",
      "tallies",
    ]);
    await store.records.erase(ANA);
    expect(await tablesMentioning(store.database, ANA)).toEqual([]);
    expect(await store.preferences.member(ANA)).toEqual(DEFAULT_MEMBER_SETTINGS);
  });

  test("keeps the opponent's records, and live matches", async () => {
    const { journal, records } = await freshStore(kind);
    const finished = await win(journal, ANA, BEN);
    const live = await put(journal, matchTable());
    const before = await records.stats(BEN, GUILD);
    await records.erase(ANA);

    const table = {
      ...finished,
      match: { ...finished.match, seats: [{ kind: "erased" }, member(BEN)] },
      ratingChanges: [finished.ratingChanges[1]],
    };
    expect(await records.recentMatches(BEN, 5)).toEqual([{ table, finishedAt: NOW }]);
    expect(await records.stats(BEN, GUILD)).toEqual(before);
    expect((await journal.read(finished.key)).table).toEqual(table);
    expect((await journal.read(live.key)).table).toEqual(live);
    expect(await put(journal, finished)).toEqual(table);
  });

  test("takes the member out of a shared document, and deletes only their own", async () => {
    const { documents, records } = await freshStore(kind);
    const write = (key, members, data) =>
      documents.write({ kind: "note", key, revision: 0, data, members }, NOW);
    await write("own", [ANA], ANA);
    const shared = await write("shared", [ANA, BEN], "morris");
    const joinedSince = await write("joined", [ANA, BEN], [ANA, BEN]);
    await records.erase(ANA);
    expect(await documents.read("note", "own", NOW)).toBeUndefined();
    expect(await documents.naming("note", ANA, NOW)).toEqual([joinedSince]);
    expect(await documents.naming("note", BEN, NOW)).toEqual([
      joinedSince,
      { ...shared, members: [BEN], revision: 2 },
    ]);
  });

  test("handles many matches, with both players erasing at once", async () => {
    const { journal, records, database } = await freshStore(kind);
    for (let played = 0; played < 105; played++) await win(journal, ANA, BEN, { terms: CASUAL });
    await Promise.all([records.erase(ANA), records.erase(BEN)]);
    for (const memberId of [ANA, BEN]) expect(await tablesMentioning(database, memberId)).toEqual([]);
    expect(await database.query("select id from matches")).toHaveLength(105);
  });
});
