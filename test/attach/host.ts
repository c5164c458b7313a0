import { Client } from "discord.js";
import { expect, onTestFinished } from "vitest";
import { attach } from "../../src/attach.js";
import { startStandIn } from "../../src/playground/stand-in/index.js";

/** A host's bot, not yet logged in. */
export async function hostBot() {
  const discord = await startStandIn();
  const client = new Client({ intents: [], allowedMentions: { parse: [] }, rest: { api: discord.apiUrl } });
  const [ana, ben, server] = [discord.createMember(), discord.createMember(), discord.createServer()];
  const channel = discord.createChannel(server);
  const [logs, attached] = [[], []];
  const keep = (fields, message) => logs.push(`${message} ${JSON.stringify(fields)}`);
  const logger = { debug() {}, info() {}, warn: keep, error: keep };
  onTestFinished(async () => {
    for (const gato of attached) await gato.close();
    await client.destroy();
    await discord.close();
    expect(discord.violations).toEqual([]);
  });
  return {
    ...{ discord, client, ana, ben, server, channel, logs },
    logIn: () => client.login(discord.token),
    async attach(options) {
      attached.push(await attach(client, { database: "memory", logger, ...options }));
      return attached.at(-1);
    },
    run: async (member, name, values) => (await discord.command(member, channel, name, values)).settled(),
    /** The host answers these itself, late enough that an answer of Gato's would have come first. */
    answerItself(isOwn) {
      client.on("interactionCreate", (interaction) => {
        if (isOwn(interaction)) setTimeout(() => interaction.reply("From the host"), 100);
      });
    },
  };
}
