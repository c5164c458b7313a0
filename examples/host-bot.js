// A bot with a command of its own, and Gato's games beside it.
// Run it with: DISCORD_TOKEN=… node host-bot.js
import { Client, Events } from "discord.js";
import { attach } from "gato-bot/discord";

const { DISCORD_TOKEN, DISCORD_API_URL = "https://discord.com/api" } = process.env;
const client = new Client({ intents: [], rest: { api: DISCORD_API_URL } });

const gato = await attach(client, { prefix: "gato-" });
gato.on("matchEnd", ({ game, winner }) => console.log(`A match of ${game} has ended. Winner: ${winner}`));

client.on(Events.InteractionCreate, async (interaction) => {
  if (interaction.isChatInputCommand() && interaction.commandName === "ping") await interaction.reply("Pong");
});

await client.login(DISCORD_TOKEN);
await gato.ready;
// `create` adds one command, where `set` would replace the whole list, and Gato's with it.
await client.application.commands.create({ name: "ping", description: "Answers with Pong" });
console.log("Ready: try /ping and /gato-start.");

for (const signal of ["SIGINT", "SIGTERM"]) {
  process.once(signal, async () => {
    await gato.close();
    await client.destroy();
  });
}
