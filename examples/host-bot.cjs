// The same from CommonJS, attached after the login. Run it with: DISCORD_TOKEN=… node host-bot.cjs
const { Client, Events } = require("discord.js");
const { attach } = require("gato-bot/discord");

const { DISCORD_TOKEN, DISCORD_API_URL = "https://discord.com/api" } = process.env;
const client = new Client({ intents: [], rest: { api: DISCORD_API_URL } });

client.once(Events.ClientReady, async () => {
  const gato = await attach(client, { prefix: "gato-", database: "memory" });
  gato.on("matchEnd", ({ game, winner }) => console.log(`A match of ${game} has ended. Winner: ${winner}`));
  for (const signal of ["SIGINT", "SIGTERM"])
    process.once(signal, () => gato.close().then(() => client.destroy()));
  console.log("Ready: try /gato-start.");
});

client.login(DISCORD_TOKEN);
