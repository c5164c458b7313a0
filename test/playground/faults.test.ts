import { once } from "node:events";
import { describe, expect, test } from "vitest";
import { WebSocket } from "ws";
import { textOf } from "../../src/playground/stand-in/index.js";
import { file, logIn, newClient, setUp } from "./tiny-bot.js";

describe("the gateway", () => {
  test("refuses a bad token over REST, and with close 4004", async () => {
    const { discord, client } = await setUp();
    await expect(newClient(discord).login("wrong")).rejects.toMatchObject({ code: "TokenInvalid" });

    const socket = new WebSocket((await client.rest.get("/gateway/bot")).url);
    await once(socket, "message");
    socket.send(JSON.stringify({ op: 2, d: { token: "wrong", intents: 1 } }));
    expect((await once(socket, "close"))[0]).toBe(4004);
  });

  test("replays what a resuming bot missed", async () => {
    const { discord, receive } = await setUp();
    discord.dropConnections({ resume: true });
    const { interaction, answer } = await receive();
    await interaction.reply("back");
    expect((await answer).kind).toBe("reply");
    expect(discord.connections).toEqual({ identifies: 1, resumes: 1 });
  });

  test("loses what is sent while there is no session, and takes a restarted bot", async () => {
    const { discord, client, ana, channel, violations } = await setUp();
    await client.destroy();
    discord.dropConnections({ resume: false });
    expect((await discord.command(ana, channel, "ping")).kind).toBe("none");

    const ready = discord.waitForBot();
    (await logIn(discord)).on("interactionCreate", (interaction) => interaction.reply("again"));
    await ready;
    expect((await discord.command(ana, channel, "ping")).kind).toBe("reply");
    expect(violations()).toEqual([]);
  });

  test("routes by server to the shards, and private channels to shard 0", async () => {
    const { discord, channel, ana } = await setUp({}, { shards: [0], shardCount: 2 });
    const elsewhere = discord.createChannel(discord.createServer());
    const clients = [0, 1].map((shard) => logIn(discord, { shards: [shard], shardCount: 2 }));
    for (const [shard, client] of (await Promise.all(clients)).entries()) {
      expect(client.guilds.cache.map((guild) => guild.shardId)).toEqual([shard]);
      client.on("interactionCreate", (interaction) => interaction.reply(`shard ${shard}`));
    }
    const answeredIn = async (where) => textOf((await discord.command(ana, where, "ping")).message);
    expect(await answeredIn(channel)).toBe("shard 0");
    expect(await answeredIn(elsewhere)).toBe("shard 1");
    expect(await answeredIn(discord.createBotDm(ana))).toBe("shard 0");
  });
});

describe("what is taken away", () => {
  test("gives Discord's event and then its error", async () => {
    const { discord, client, server, channel, ana, reply, post } = await setUp();
    const after = async (event, change, attempt) => {
      const heard = once(client, event);
      change();
      await heard;
      return attempt().then(
        () => "worked",
        ({ code }) => code,
      );
    };
    const thread = discord.createThread(channel);
    const { interaction, message } = await reply("hi", () => discord.command(ana, thread, "ping"));
    const edit = () => interaction.editReply("edited");
    const upload = () => client.channels.cache.get(channel.id).send({ files: [file("a.png")] });

    expect(await after("threadUpdate", () => discord.archiveThread(thread), edit)).toBe(50083);
    expect(await after("threadUpdate", () => post(thread), edit)).toBe("worked");
    expect(
      await after(
        "channelUpdate",
        () => discord.revokeAccess(channel),
        () => post(thread),
      ),
    ).toBe(50001);
    expect(await after("channelUpdate", () => discord.denyBot(channel, ["AttachFiles"]), upload)).toBe(50013);
    expect(await after("messageDelete", () => discord.deleteMessage(message), edit)).toBe(10008);
    expect(await after("threadDelete", () => discord.deleteChannel(thread), edit)).toBe(10003);
    expect(
      await after(
        "guildDelete",
        () => discord.removeBot(server),
        () => post(channel),
      ),
    ).toBe(50001);
  });

  test("a thread starts from a channel or once from a message, and never from a thread", async () => {
    const { discord, client, channel, reply } = await setUp();
    const { message } = await reply("hi");
    const start = (path, body) =>
      client.rest.post(`/channels/${path}/threads`, { body: { name: "game", ...body } });
    const thread = await start(`${channel.id}/messages/${message.id}`);
    await expect(start(`${channel.id}/messages/${message.id}`)).rejects.toMatchObject({ code: 160004 });
    await expect(start(thread.id, { type: 11 })).rejects.toMatchObject({ code: 50024 });
    await expect(start(channel.id)).rejects.toMatchObject({ code: 50013 });
    await start(channel.id, { type: 11 });
    expect(discord.threadsOf(channel)).toHaveLength(2);
  });
});

describe("injected faults", () => {
  test("before a request takes effect, discord.js retries and one message arrives", async () => {
    const { discord, channel, post } = await setUp();
    discord.requests.length = 0;
    discord.faults.inject("create-message", { kind: "rate-limit", retryAfterMs: 1 });
    discord.faults.inject("create-message", { kind: "server-error", status: 502 }, 2);
    await post(channel);
    expect(discord.requests.map(({ status }) => status)).toEqual([429, 502, 502, 200]);
    expect(discord.read(channel)).toHaveLength(1);
  });

  test("after it takes effect, the retry doubles a message that has no nonce", async () => {
    const { discord, channel, post } = await setUp();
    for (const [extra, total] of [
      [{}, 2],
      [{ nonce: "1", enforce_nonce: true }, 3],
    ]) {
      discord.faults.inject("create-message", { kind: "server-error", when: "after" });
      await post(channel, { content: "hi", ...extra });
      expect(discord.read(channel)).toHaveLength(total);
    }
  });

  test("a callback that hangs after taking effect ends in 40060, which is not the bot's fault", async () => {
    const { discord, receive, violations } = await setUp();
    discord.faults.inject("callback", { kind: "hang", when: "after" });
    const { interaction, answer } = await receive();
    interaction.client.rest.options.timeout = 500;
    await expect(interaction.reply("hi")).rejects.toMatchObject({ code: 40060 });
    expect((await answer).kind).toBe("reply");
    expect(violations()).toEqual([]);
  });

  test("a chooser decides until it is cleared", async () => {
    const { discord, channel, post } = await setUp();
    discord.faults.injectBy((route) =>
      route === "create-message" ? { kind: "error", code: 50013 } : undefined,
    );
    await expect(post(channel)).rejects.toMatchObject({ code: 50013, status: 403 });
    discord.faults.clear();
    await post(channel);
    expect(discord.read(channel)).toHaveLength(1);
  });
});
