import { once } from "node:events";
import { Client, GatewayIntentBits } from "discord.js";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { buildProgram } from "../program/spawn.js";

const { gato } = buildProgram();

test("gato playground --no-bot prints the lines that connect another bot, whose commands the page then has", async () => {
  const program = gato(["playground", "--no-bot"], { env: { PORT: "0" } });
  const [, url, token, api, guildId] = await program.printed(
    /Open (\S+) .*DISCORD_TOKEN=(\S+)\s+DISCORD_API_URL=(http:\/\/127\.0\.0\.1:\S+)\s+DISCORD_GUILD_ID=(\d+)/s,
  );
  const client = new Client({
    intents: [GatewayIntentBits.Guilds, GatewayIntentBits.GuildMembers],
    rest: { api },
  });
  onTestFinished(() => client.destroy());
  await Promise.all([once(client, "clientReady"), client.login(token)]);
  await client.application.commands.create({ name: "wager", description: "Bets" }, guildId);

  const tab = new WebSocket(`${url.replace("http", "ws")}/live`);
  await once(tab, "open");
  tab.send(JSON.stringify({ memberId: "", channelId: "" }));
  const [snapshot] = await once(tab, "message");
  expect(JSON.parse(snapshot)).toMatchObject({ isBotReady: true, commands: [{ name: "wager" }] });
  await client.destroy();
  expect(await program.signal("SIGINT")).toMatchObject({ code: 0, stderr: "" });
});
