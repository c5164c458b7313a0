import { once } from "node:events";
import { Client, GatewayIntentBits } from "discord.js";
import { onTestFinished } from "vitest";
import { startStandIn } from "../../src/playground/stand-in/index.js";

export const COMMANDS = [
  {
    name: "ping",
    description: "Answers",
    contexts: [0, 1, 2],
    integration_types: [0, 1],
    options: [
      { type: 3, name: "word", description: "A word", autocomplete: true, max_length: 5 },
      { type: 6, name: "who", description: "A member" },
      { type: 7, name: "where", description: "A channel" },
    ],
  },
  {
    name: "admin",
    description: "For managers, in servers that have the bot",
    default_member_permissions: "32",
    options: [
      {
        type: 1,
        name: "size",
        description: "Sets a size",
        options: [{ type: 4, name: "to", description: "A size", required: true, min_value: 1, max_value: 9 }],
      },
    ],
  },
];

export const button = (id, extra = {}) => ({ type: 2, style: 1, label: id, custom_id: id, ...extra });
export const row = (...components) => ({ type: 1, components });
export const file = (name, content = name) => ({
  name,
  attachment: Buffer.from(content),
  description: "alt",
});

export function newClient(discord, options = {}) {
  const client = new Client({
    intents: [GatewayIntentBits.Guilds, GatewayIntentBits.GuildMessages],
    allowedMentions: { parse: [] },
    ...options,
    rest: { api: discord.apiUrl, ...options.rest },
  });
  onTestFinished(() => client.destroy());
  return client;
}

export async function logIn(discord, options = {}) {
  const client = newClient(discord, options);
  await Promise.all([once(client, "clientReady"), client.login(discord.token)]);
  await client.rest.put(`/applications/${discord.bot.id}/commands`, { body: COMMANDS });
  return client;
}

/** A stand-in with one server and a real discord.js client, whose part each test plays itself. */
export async function setUp(options = {}, clientOptions = {}) {
  const discord = await startStandIn(options);
  onTestFinished(() => discord.close());
  const server = discord.createServer();
  const channel = discord.createChannel(server);
  const [ana, ben] = [discord.createMember({ name: "Ana" }), discord.createMember({ name: "Ben" })];
  const client = await logIn(discord, clientOptions);
  /** Returns the interaction as the bot gets it, and the promise of its answer. */
  const receive = async (act = () => discord.command(ana, channel, "ping")) => {
    const arrival = once(client, "interactionCreate");
    const answer = act();
    const [interaction] = await arrival;
    return { interaction, answer };
  };
  const reply = async (body, act = undefined) => {
    const { interaction, answer } = await receive(act);
    await interaction.reply(body);
    return { interaction, message: (await answer).message };
  };
  const post = (where, body = { content: "hi", allowed_mentions: {} }) =>
    client.rest.post(`/channels/${where.id}/messages`, { body });
  const violations = () => discord.violations.map(({ kind }) => kind);
  return { discord, server, channel, ana, ben, client, receive, reply, post, violations };
}
