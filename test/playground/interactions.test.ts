import { describe, expect, test } from "vitest";
import { MINUTE } from "../../src/base/time.js";
import { isLoading, isPrivate, pictureOf, picturesOf, textOf } from "../../src/playground/stand-in/index.js";
import { button, file, row, setUp } from "./tiny-bot.js";

const board = (name) => ({
  flags: 32768,
  components: [
    { type: 10, content: name },
    { type: 12, items: [{ media: { url: `attachment://${name}` }, description: "A board" }] },
    row(button("go"), button("off", { disabled: true })),
  ],
  files: [file(name)],
});

describe("answers", () => {
  test("a reply carries its picture, and an update replaces it", async () => {
    const { discord, ana, reply, receive, violations } = await setUp();
    const { message } = await reply(board("one.png"));
    expect(await (await fetch(pictureOf(message).url)).text()).toBe("one.png");

    const { interaction, answer } = await receive(() => discord.press(ana, message, "go"));
    const response = await interaction.update({ ...board("two.png"), withResponse: true });
    const updated = await answer;
    expect(response.resource.message.id).toBe(message.id);
    expect(updated.kind).toBe("update");
    expect(updated.message.attachments).toHaveLength(1);
    expect(pictureOf(updated.message)).toMatchObject({ alt: "A board", bytes: Buffer.from("two.png") });
    expect((await fetch(pictureOf(message).url)).status).toBe(404);
    expect(textOf(message)).toBe("one.png");
    await expect(discord.press(ana, message, "off")).rejects.toThrow("disabled");
    expect(violations()).toEqual([]);
  });

  test("attachments stay when an edit is silent about them, and pile up when it lists them", async () => {
    const { discord, reply } = await setUp();
    const { interaction, message } = await reply(board("one.png"));
    await interaction.editReply({ components: board("one.png").components });
    expect(pictureOf(discord.current(message)).filename).toBe("one.png");
    await interaction.editReply({ ...board("two.png"), attachments: [{ id: message.attachments[0].id }] });
    expect(discord.current(message).attachments).toHaveLength(2);
    expect(picturesOf(discord.current(message)).map(({ filename }) => filename)).toEqual(["two.png"]);
    await expect(interaction.editReply({ flags: 0 })).rejects.toThrow("cannot be taken off");
  });

  test("a public deferral cannot turn private, and a private reply shows to one member", async () => {
    const { discord, channel, ana, ben, receive } = await setUp();
    const { interaction, answer } = await receive();
    await interaction.deferReply();
    expect(isLoading((await answer).message)).toBe(true);
    const settled = (await answer).settled();
    await interaction.followUp({ content: "first", flags: 64 });
    expect(isPrivate(await settled)).toBe(false);
    const secret = await interaction.followUp({ content: "second", flags: 64 });
    expect(discord.read(channel, ana).map(textOf)).toEqual(["first", "second"]);
    expect(discord.read(channel, ben).map(textOf)).toEqual(["first"]);
    await interaction.deleteReply(secret.id);
    expect(discord.read(channel, ana)).toHaveLength(1);
  });

  test("a select's deferred update settles with the later edit", async () => {
    const { discord, ana, reply, receive } = await setUp();
    const select = { type: 3, custom_id: "pick", options: [{ label: "Row 1", value: "1" }] };
    const { message } = await reply({ content: "before", components: [row(select)] });
    const { interaction, answer } = await receive(() => discord.choose(ana, message, "Row 1"));
    expect(interaction.values).toEqual(["1"]);
    await interaction.deferUpdate();
    const edit = discord.waitForEdit(message);
    await interaction.editReply("after");
    expect(textOf(await edit)).toBe("after");
    expect(await (await answer).settled()).toBe(await edit);
  });

  test("autocomplete takes 25 choices and no more", async () => {
    const { discord, ana, channel, receive } = await setUp();
    const { interaction, answer } = await receive(() =>
      discord.autocomplete(ana, channel, "ping", { word: "" }),
    );
    const choices = Array.from({ length: 26 }, (_, index) => ({ name: `${index}`, value: `${index}` }));
    expect(interaction.options.getFocused()).toBe("");
    await expect(interaction.respond(choices)).rejects.toMatchObject({ code: 50035 });
    await interaction.respond(choices.slice(1));
    expect((await answer).choices).toHaveLength(25);
  });

  test("a late answer is refused and recorded", async () => {
    const { receive, violations } = await setUp({ answerDeadlineMs: 20 });
    const { interaction, answer } = await receive();
    expect((await answer).kind).toBe("none");
    await expect(interaction.reply("late")).rejects.toMatchObject({ code: 10062 });
    expect(violations()).toEqual(["unanswered", "late-answer"]);
  });

  test("answering both deliveries of one interaction is refused and recorded", async () => {
    const { discord, client, ana, channel, violations } = await setUp();
    const refused = new Promise((resolve) =>
      client.on("interactionCreate", (each) => each.reply("hi").catch(resolve)),
    );
    await discord.command(ana, channel, "ping", {}, { twice: true });
    expect(await refused).toMatchObject({ code: 40060 });
    expect(violations()).toEqual(["double-answer"]);
  });

  test("a token lasts 15 minutes", async () => {
    let now = Date.now();
    const { reply } = await setUp({ clock: () => now });
    const { interaction } = await reply("hi");
    now += 15 * MINUTE - 1;
    expect((await interaction.fetchReply()).content).toBe("hi");
    now += 1;
    await expect(interaction.editReply("late")).rejects.toMatchObject({ code: 50027 });
  });

  test("only allowed mentions ping, and edits never do", async () => {
    const { discord, channel, ana, ben, reply, post, violations } = await setUp();
    const content = `<@${ana.id}> <@${ben.id}> @everyone`;
    const { interaction, message } = await reply({ content, allowedMentions: { users: [ben.id] } });
    await interaction.editReply({ content, allowedMentions: { parse: ["users"] } });
    expect(message.pinged).toEqual([ben.id]);
    expect(violations()).toEqual([]);
    await post(channel, { content });
    expect(discord.pings.map(({ target }) => target)).toEqual([ben.id, ana.id, ben.id, "everyone"]);
    expect(violations()).toEqual(["no-allowed-mentions"]);
  });
});

describe("commands", () => {
  test("are checked as Discord's client checks them", async () => {
    const { discord, channel, ana, receive } = await setUp();
    const manager = discord.createMember({ permissions: ["ManageGuild"] });
    for (const [member, name, values, reason] of [
      [ana, "pong", {}, "not a command"],
      [ana, "admin size", { to: 1 }, "not a command"],
      [ana, "ping", { word: "too long" }, "1 to 5 characters"],
      [ana, "ping", { size: 1 }, "no option"],
      [ana, "ping", { who: "ben" }, "type user"],
      [manager, "admin size", {}, "needs the option"],
      [manager, "admin size", { to: 10 }, "at most 9"],
    ]) {
      await expect(discord.command(member, channel, name, values)).rejects.toThrow(reason);
    }
    const { interaction } = await receive(() =>
      discord.command(manager, channel, "admin size", { to: 10 }, { unchecked: true }),
    );
    expect([interaction.options.getSubcommand(), interaction.options.getInteger("to")]).toEqual(["size", 10]);
    expect(interaction.memberPermissions.has("ManageGuild")).toBe(true);
  });

  test("carry their context, and give channel access only where the bot is", async () => {
    const { discord, server, channel, ana, ben, reply, post } = await setUp();
    ana.locale = "pt-BR";
    for (const [where, context, owners, hasAccess] of [
      [channel, 0, { 0: server.id }, true],
      [discord.createThread(channel), 0, { 0: server.id }, true],
      [discord.createChannel(discord.createServer({ withBot: false })), 0, { 1: ana.id }, false],
      [discord.createBotDm(ana), 1, { 0: "0" }, true],
      [discord.createGroupChat([ana, ben]), 2, { 1: ana.id }, false],
    ]) {
      const { interaction } = await reply("hi", () =>
        discord.command(ana, where, "ping", { who: ben, where: channel }),
      );
      expect(interaction).toMatchObject({ context, channelId: where.id, locale: "pt-BR" });
      expect(interaction.authorizingIntegrationOwners.toJSON()).toEqual(owners);
      expect(interaction.options.getUser("who").globalName).toBe("Ben");
      expect(interaction.options.getChannel("where").id).toBe(channel.id);
      expect(
        await post(where).then(
          () => "sent",
          ({ code }) => code,
        ),
      ).toBe(hasAccess ? "sent" : 50001);
    }
  });

  test("allow five follow-ups where only a member installed the app", async () => {
    const { discord, ana, reply } = await setUp();
    const { interaction } = await reply("hi", () =>
      discord.command(ana, discord.createGroupChat([ana]), "ping"),
    );
    for (let sent = 0; sent < 5; sent++) await interaction.followUp("more");
    await expect(interaction.followUp("more")).rejects.toMatchObject({ code: 40094 });
  });
});
