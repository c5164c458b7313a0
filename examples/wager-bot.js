// Members bet coins on a game, and the winner takes both stakes.
// Install discord.js and libsql beside Gato, and run it with: DISCORD_TOKEN=… node wager-bot.js
import { Client, Events, MessageFlags } from "discord.js";
import { attach } from "gato-bot/discord";
import Database from "libsql";

const { DISCORD_TOKEN, DISCORD_API_URL = "https://discord.com/api" } = process.env;
const { DATABASE_URL, COINS_FILE = "coins.db" } = process.env;
const FIRST_COINS = 1000;

// An event can come twice, so the key lets each one move a member's coins only once.
const db = new Database(COINS_FILE);
db.exec("create table if not exists ledger (id, event, member, coins, primary key (id, event, member))");
const book = db.prepare("insert or ignore into ledger values (?, ?, ?, ?)");
const reverse = db.prepare(
  "insert or ignore into ledger select id, ?, member, -sum(coins) from ledger where id = ? group by member",
);
const sum = db.prepare("select total(coins) as coins from ledger where member = ?");
const coinsOf = (member) => FIRST_COINS + sum.get(member).coins;

// The tag is the stake. A match that was started in any other way has none.
const stakeIn = (tag) => Number(tag ?? 0);

const client = new Client({ intents: [], allowedMentions: { parse: [] }, rest: { api: DISCORD_API_URL } });
const gato = await attach(client, {
  database: DATABASE_URL,
  commands: ["move", "board", "reset", "restart", "moderate"],
  allow: ({ players, tag }) =>
    players.every((member) => coinsOf(member) >= stakeIn(tag)) || `Both players need ${tag} coins.`,
});

gato.on("matchStart", ({ id, players, tag }) => {
  if (tag) for (const member of players) book.run(id, "start", member, -stakeIn(tag));
});
gato.on("matchEnd", ({ id, players, winner, tag }) => {
  const paid = winner === null ? players : [winner];
  if (tag) for (const member of paid) book.run(id, "end", member, (2 * stakeIn(tag)) / paid.length);
});
gato.on("matchCancel", ({ id }) => reverse.run("cancel", id));
gato.on("matchVoid", ({ id }) => reverse.run("void", id));

async function wager(interaction) {
  const [opponent, stake] = [
    interaction.options.getUser("opponent"),
    interaction.options.getInteger("stake"),
  ];
  if (opponent.bot || opponent.id === interaction.user.id) {
    return interaction.reply({ content: "Choose another member.", flags: MessageFlags.Ephemeral });
  }
  await interaction.reply(`${interaction.user} bets ${stake} coins against ${opponent}.`);
  const started = await gato.start(interaction, {
    game: "tic-tac-toe",
    opponent: opponent.id,
    tag: `${stake}`,
  });
  if (!started.ok) await interaction.deleteReply();
}

function coins(interaction) {
  const content = `You have ${coinsOf(interaction.user.id)} coins.`;
  return interaction.reply({ content, flags: MessageFlags.Ephemeral });
}

client.on(Events.InteractionCreate, (interaction) => {
  if (interaction.isChatInputCommand())
    ({ wager, coins })[interaction.commandName]?.(interaction).catch(console.error);
});

await client.login(DISCORD_TOKEN);
await gato.ready;
await client.application.commands.create({ name: "coins", description: "Shows your coins" });
await client.application.commands.create({
  name: "wager",
  description: "Bet coins on a game of tic-tac-toe",
  options: [
    { type: 6, name: "opponent", description: "Whom you challenge", required: true },
    { type: 4, name: "stake", description: "Coins from each player", required: true, minValue: 1 },
  ],
});
console.log("Logged in: try /wager and /coins.");

for (const signal of ["SIGINT", "SIGTERM"]) {
  process.once(signal, async () => {
    await gato.close();
    await client.destroy();
  });
}
