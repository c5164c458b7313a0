import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { MINUTE } from "../../src/base/time.js";
import { DEFAULT_MEMBER_SETTINGS, DEFAULT_SERVER_SETTINGS } from "../../src/hall/preferences.js";
import { describeOnEachDatabase } from "../support/databases.js";
import { ANA, BEN, freshStore, GUILD, ONE_SHARD, OTHER_GUILD, open } from "./support.js";

const SERVER = {
  language: "es",
  channels: ["11", "12"],
  idleMinutes: 30,
  theme: "night",
  dailyChannel: "13",
  moderatedTournaments: true,
};
const MEMBER = { textBoards: true, turnPings: false, lastChoice: "morris" };

describeOnEachDatabase("settings", (kind) => {
  test("start at the defaults, and outlive the process once saved", async () => {
    const { preferences, database } = await freshStore(kind);
    expect(await preferences.server(GUILD)).toEqual(DEFAULT_SERVER_SETTINGS);
    await preferences.saveServer(GUILD, { ...SERVER, language: "pt" });
    await preferences.saveServer(GUILD, SERVER);
    await Promise.all([preferences.member(ANA), preferences.saveMember(ANA, MEMBER)]);
    for (const reader of [preferences, (await open(database.url)).preferences]) {
      expect(await reader.server(GUILD)).toEqual(SERVER);
      expect(await reader.server(undefined)).toEqual(DEFAULT_SERVER_SETTINGS);
      expect(await reader.member(ANA)).toEqual(MEMBER);
      expect(await reader.member(BEN)).toEqual(DEFAULT_MEMBER_SETTINGS);
    }
  });

  test("are cached, and show another process's change within a minute", async () => {
    const { preferences, database } = await freshStore(kind);
    await preferences.member(ANA);
    await (await open(database.url)).preferences.saveMember(ANA, MEMBER);
    expect(await preferences.member(ANA)).toEqual(DEFAULT_MEMBER_SETTINGS);

    const realNow = performance.now.bind(performance);
    const clock = vi.spyOn(performance, "now").mockImplementation(() => realNow() + MINUTE);
    onTestFinished(() => clock.mockRestore());
    // The cache looks at the clock once a millisecond at most.
    await sleep(5);
    expect(await preferences.member(ANA)).toEqual(MEMBER);
  });

  test("list the servers of some shards that have set something", async () => {
    const { preferences } = await freshStore(kind);
    await preferences.saveServer(GUILD, SERVER);
    await preferences.saveServer(OTHER_GUILD, { ...SERVER, dailyChannel: undefined });
    expect(await preferences.serversWith("dailyChannel", ONE_SHARD)).toEqual(new Map([[GUILD, SERVER]]));
    const elsewhere = { count: 2, ids: [1 - Number((BigInt(GUILD) >> 22n) % 2n)] };
    expect(await preferences.serversWith("dailyChannel", elsewhere)).toEqual(new Map());
  });

  test("cache no failure", async () => {
    const { preferences, database } = await freshStore(kind);
    await database.query("alter table member_settings rename to hidden");
    await expect(preferences.member(ANA)).rejects.toThrow("member_settings");
    await expect(preferences.saveMember(ANA, MEMBER)).rejects.toThrow("member_settings");
    await database.query("alter table hidden rename to member_settings");
    expect(await preferences.member(ANA)).toEqual(DEFAULT_MEMBER_SETTINGS);
  });

  test("fall back to the defaults when they cannot be read", async () => {
    const { preferences, database, logged } = await freshStore(kind);
    await database.query(`insert into server_settings values ('${GUILD}', '{"channels":7}')`);
    expect(await preferences.server(GUILD)).toEqual(DEFAULT_SERVER_SETTINGS);
    expect(logged).toMatchObject([{ id: GUILD }]);
  });
});
