import { once } from "node:events";
import { SnowflakeUtil } from "discord.js";
import { expect, test } from "vitest";
import { WebSocket } from "ws";
import { HOUR } from "../../src/base/time.js";
import { file, setUp } from "./tiny-bot.js";

const get = (discord, path = "/users/@me") =>
  fetch(`${discord.apiUrl}/v10${path}`, { headers: { authorization: `Bot ${discord.token}` } });

test("ids and the Date header carry Discord's clock, even after it steps back", async () => {
  const now = Date.UTC(2030, 0, 1);
  const { discord, receive } = await setUp({ clock: () => now });
  for (const clockAheadMs of [HOUR, -HOUR]) {
    discord.network.set({ clockAheadMs });
    expect(SnowflakeUtil.timestampFrom((await receive()).interaction.id)).toBe(now + clockAheadMs);
    expect(Date.parse((await get(discord)).headers.get("date"))).toBe(now + clockAheadMs);
  }
});

test("the deadline runs from the making of an interaction, and covers the upload", async () => {
  const now = Date.now();
  const { discord, ana, channel, receive, violations } = await setUp({ clock: () => now });
  discord.network.set({ uploadMs: 80 });
  const { interaction, answer } = await receive(() =>
    discord.command(ana, channel, "ping", {}, { ageMs: 2950 }),
  );
  expect(interaction.createdTimestamp).toBe(now - 2950);
  await expect(interaction.reply({ files: [file("a.png")] })).rejects.toMatchObject({ code: 10062 });
  expect((await answer).kind).toBe("none");
  expect(violations()).toEqual(["unanswered", "late-answer"]);
});

test("a late event and a round trip add to an answer's latency", async () => {
  const { discord, receive } = await setUp();
  discord.network.set({ eventMs: [60, 70], roundTripMs: 40 });
  const { interaction, answer } = await receive();
  await interaction.reply("hi");
  expect((await answer).latency).toBeGreaterThan(95);
});

test("connections are counted, and get no hint of how long to stay", async () => {
  const { discord } = await setUp();
  const before = discord.network.counts.connections;
  const responses = await Promise.all(Array.from({ length: before + 3 }, () => get(discord)));
  expect(discord.network.counts.connections).toBeGreaterThanOrEqual(before + 3);
  expect(responses[0].headers.get("keep-alive")).toBeNull();
});

test("the global limit refuses the bot's own routes, and spares an interaction's", async () => {
  const { discord, reply } = await setUp();
  discord.network.set({ requestsASecond: 0 });
  const refused = await get(discord);
  expect([refused.status, (await refused.json()).global]).toEqual([429, true]);
  expect((await reply("hi")).message.content).toBe("hi");
  expect(discord.network.counts).toMatchObject({ overLimit: 1, refused: 1 });
});

test("logins are counted, and one too many resets the token", async () => {
  const { discord } = await setUp();
  const limit = async () => (await (await get(discord, "/gateway/bot")).json()).session_start_limit;
  expect(await limit()).toMatchObject({ total: 1000, remaining: 999 });
  discord.logins.spend(999);
  const socket = new WebSocket(discord.apiUrl.replace("http", "ws"));
  await once(socket, "message");
  socket.send(JSON.stringify({ op: 2, d: { token: discord.token, intents: 1 } }));
  expect((await once(socket, "close"))[0]).toBe(4004);
  expect((await get(discord)).status).toBe(401);
});
