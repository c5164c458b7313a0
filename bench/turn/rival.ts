/** Runs discord-tictactoe at its best level, from the folder that it was installed in, with its own discord.js. */
import { createRequire } from "node:module";
import { join } from "node:path";
import type * as Discord from "discord.js";

type TicTacToe = new (config: object) => { attach(client: Discord.Client): void };

const { DISCORD_TOKEN: token, DISCORD_API_URL: api, RIVAL_FOLDER: folder } = process.env;
if (!token || !api || !folder) throw new Error("This is started by `npm run bench:turn`.");

const load = createRequire(join(folder, "package.json"));
const { Client, Events, GatewayIntentBits }: typeof Discord = load("discord.js");
const Rival: TicTacToe = load("discord-tictactoe");

// Its own `login` cannot be pointed at the stand-in, and would hold its edits to 50 a second.
const rest = { api, globalRequestsPerSecond: Number.POSITIVE_INFINITY };
const client = new Client({ intents: [GatewayIntentBits.Guilds], rest });
client.once(Events.ClientReady, async ({ application }) => {
  // Games left over from the warm-up would otherwise expire, at its expense, while it is timed.
  new Rival({ command: "tictactoe", aiDifficulty: "Unbeatable", gameExpireTime: 3600 }).attach(client);
  await application.commands.set([{ name: "tictactoe", description: "Play" }]);
  console.log("Logged in");
});
await client.login(token);
