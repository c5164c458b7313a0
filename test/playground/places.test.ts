import { expect, test } from "vitest";
import { isPrivate, isSilent, pictureOf, unknownUsersIn } from "../../src/playground/stand-in/index.js";
import { button, file, row, setUp } from "./tiny-bot.js";

const codeOf = (request) =>
  request.then(
    () => "worked",
    ({ code }) => code,
  );

test("permissions go by channel, and a thread has its channel's", async () => {
  const { discord, channel, ana, receive } = await setUp();
  const thread = discord.createThread(channel);
  discord.denyMember(channel, ana, ["CreatePublicThreads"]);
  discord.denyBot(channel, ["SendMessagesInThreads"]);
  const { interaction } = await receive(() => discord.command(ana, thread, "ping"));
  expect(interaction.memberPermissions.missing(["CreatePublicThreads", "SendMessages"])).toEqual([
    "CreatePublicThreads",
  ]);
  expect(interaction.appPermissions.has("SendMessagesInThreads")).toBe(false);
  discord.denyMember(channel, ana, ["UseApplicationCommands"]);
  await expect(discord.command(ana, thread, "ping")).rejects.toThrow("not a command");
});

test("an install without the bot gets interactions, and no channel route", async () => {
  const { discord, ana, reply, post } = await setUp();
  const server = discord.createServer({ withBot: false, withCommands: true });
  const channel = discord.createChannel(server);
  const { interaction } = await reply("hi", () => discord.command(ana, channel, "ping"));
  expect(interaction.authorizingIntegrationOwners.toJSON()).toEqual({ 0: server.id });
  expect(await codeOf(post(channel))).toBe(50001);
});

test("without Use External Apps an answer turns private, as with_response tells", async () => {
  const { discord, ana, receive } = await setUp();
  const channel = discord.createChannel(discord.createServer({ withBot: false }));
  discord.denyMember(channel, ana, ["UseExternalApps"]);
  const { interaction } = await receive(() => discord.command(ana, channel, "ping"));
  const response = await interaction.deferReply({ withResponse: true });
  expect(response.interaction.responseMessageEphemeral).toBe(true);
  expect(channel.messages.map(isPrivate)).toEqual([true]);
});

test("a forum takes only posts, each with a first message", async () => {
  const { discord, client, server, post } = await setUp();
  const forum = discord.createForum(server);
  const open = (message) =>
    client.rest.post(`/channels/${forum.id}/threads`, { body: { name: "game", message } });
  expect(await Promise.all([post(forum), open(undefined), open({})].map(codeOf))).toEqual([
    50008, 50035, 50006,
  ]);
  const thread = await open({ content: "hi" });
  expect(thread.message.id).toBe(thread.id);
  expect(discord.threadsOf(forum)).toHaveLength(1);
});

test("a private thread is closed to whoever is not in it, the bot too", async () => {
  const { discord, client, channel, ana, ben, post } = await setUp();
  expect(await codeOf(post(discord.createPrivateThread(channel, [ana])))).toBe(50001);
  const thread = discord.createPrivateThread(channel, [ana, discord.bot]);
  await expect(discord.command(ben, thread, "ping")).rejects.toThrow("private");
  await client.rest.put(`/channels/${thread.id}/thread-members/${ben.id}`);
  expect(discord.canSee(ben, thread)).toBe(true);
});

test("the bot renames and archives its own threads, but may not lock or delete them", async () => {
  const { discord, client, server, channel } = await setUp();
  const own = await client.rest.post(`/channels/${channel.id}/threads`, { body: { name: "a", type: 11 } });
  const other = discord.createThread(channel);
  const edit = ({ id }, body) => codeOf(client.rest.patch(`/channels/${id}`, { body }));
  expect(await edit(other, { archived: true })).toBe(50013);
  expect(await edit(own, { locked: true })).toBe(50013);
  expect(await codeOf(client.rest.delete(`/channels/${own.id}`))).toBe(50013);
  expect(await edit(own, { name: "b", archived: true })).toBe("worked");
  expect(await edit(own, { name: "c" })).toBe(50083);
  const { threads } = await client.rest.get(`/guilds/${server.id}/threads/active`);
  expect(threads.map(({ id }) => id)).toEqual([other.id]);
});

test("a channel's history comes newest first, without private messages", async () => {
  const { client, channel, reply } = await setUp();
  for (const body of ["one", { content: "secret", flags: 64 }, "two"]) await reply(body);
  const history = await client.rest.get(`/channels/${channel.id}/messages`);
  expect(history.map(({ content }) => content)).toEqual(["two", "one"]);
});

test("a picture can be refused on an edit or in a whole server, and neither is the bot's fault", async () => {
  const { discord, server, channel, reply, violations } = await setUp();
  const { interaction } = await reply("hi");
  const picture = () => ({ files: [file("a.png")] });
  discord.refusePictureEdits(channel);
  await expect(interaction.editReply(picture())).rejects.toMatchObject({ status: 400 });
  expect(pictureOf((await reply(picture())).message)).toBeDefined();
  discord.limitUploads(server);
  expect(await codeOf(interaction.followUp(picture()))).toBe(400001);
  expect(violations()).toEqual([]);
});

test("a suppressed mention is an unknown user, and a silent one is a name that pings nobody", async () => {
  const { ben, reply } = await setUp();
  const content = `<@${ben.id}>`;
  expect(unknownUsersIn((await reply(content)).message)).toEqual([ben.id]);
  const { message } = await reply({ content, allowedMentions: { users: [ben.id] }, flags: 4096 });
  expect([unknownUsersIn(message), message.pinged, isSilent(message)]).toEqual([[], [], true]);
});

test("a user select sends the people with their data", async () => {
  const { discord, ana, ben, reply, receive } = await setUp();
  const { message } = await reply({ components: [row({ type: 5, custom_id: "who" })] });
  const { interaction } = await receive(() => discord.chooseUsers(ana, message, ben));
  expect(interaction.users.first().globalName).toBe("Ben");
  await expect(discord.chooseUsers(ana, message, [ana, ben])).rejects.toThrow("2 choices");
});

test("a button is found with or without Gato's mark, and can be sent without it", async () => {
  const { discord, ana, reply, receive } = await setUp();
  const { message } = await reply({ components: [row(button("gato:move:b2", { label: "b2" }))] });
  const sent = async (...how) =>
    (await receive(() => discord.press(ana, message, ...how))).interaction.customId;
  expect(await sent(/^move:/)).toBe("gato:move:b2");
});

test("a suggestion's label can be sent in place of its value", async () => {
  const { discord, client, ana, channel } = await setUp();
  client.on("interactionCreate", (each) =>
    each.isAutocomplete()
      ? each.respond([{ name: "c4 ←", value: "c4" }])
      : each.reply(each.options.getString("word")),
  );
  const { message } = await discord.command(ana, channel, "ping", { word: "c4" }, { byLabel: "word" });
  expect(message.content).toBe("c4 ←");
});

test("a role is given only with Manage Roles, below the bot's own, and to a member", async () => {
  const { discord, client, server, ana, ben } = await setUp();
  const [low, high, managed] = [{}, { isAboveBot: true }, { managed: true }].map((options) =>
    discord.createRole(server, options),
  );
  const path = (member, role) => `/guilds/${server.id}/members/${member.id}/roles/${role.id}`;
  const give = (member, role) => codeOf(client.rest.put(path(member, role)));
  expect(await give(ana, low)).toBe(50013);
  discord.grantBot(server, ["ManageRoles"]);
  discord.removeMember(server, ben);
  const tries = [
    give(ana, low),
    give(ana, high),
    give(ana, managed),
    give(ben, low),
    give(ana, server),
    give(ana, ana),
  ];
  expect(await Promise.all(tries)).toEqual(["worked", 50013, 50013, 10007, 50028, 10011]);
  expect((await client.rest.get(`/guilds/${server.id}/members/${ana.id}`)).roles).toContain(low.id);
  await client.rest.delete(path(ana, low));
  expect(low.holders.size).toBe(0);
});

test("a role is pinged only if it is mentionable, or with Mention Everyone", async () => {
  const { discord, server, channel, post } = await setUp();
  const roles = [true, false].map((mentionable) => discord.createRole(server, { mentionable }));
  const ids = roles.map(({ id }) => id);
  const body = { content: ids.map((id) => `<@&${id}>`).join(), allowed_mentions: { roles: ids } };
  expect((await post(channel, body)).mention_roles).toEqual([ids[0]]);
  discord.grantBot(server, ["MentionEveryone"]);
  expect((await post(channel, body)).mention_roles).toEqual(ids);
});

test("a locked thread takes no message, edit or command, and a thread's name can be refused", async () => {
  const { discord, client, server, channel, ana, post, violations } = await setUp();
  const thread = discord.createThread(channel);
  const { id } = await post(thread);
  discord.lockThread(thread);
  const edit = client.rest.patch(`/channels/${thread.id}/messages/${id}`, { body: { components: [] } });
  expect(await Promise.all([post(thread), edit].map(codeOf))).toEqual([160005, 160005]);
  await expect(discord.command(ana, thread, "ping")).rejects.toThrow("locked");
  discord.refuseThreadNames(server, /rude/);
  const open = (name) =>
    codeOf(client.rest.post(`/channels/${channel.id}/threads`, { body: { name, type: 11 } }));
  expect([await open("a rude name"), await open("a name")]).toEqual([50035, "worked"]);
  expect(violations()).toEqual([]);
});

test("a route's limit is kept for each channel, and renews", async () => {
  let now = Date.now();
  const { discord, server, channel } = await setUp({ clock: () => now });
  discord.routeLimits.set("get-channel", { requests: 1, perMs: 60_000 });
  const get = async ({ id }) => {
    const authorization = `Bot ${discord.token}`;
    const { status, headers } = await fetch(`${discord.apiUrl}/v10/channels/${id}`, {
      headers: { authorization },
    });
    return `${status} ${headers.get("x-ratelimit-remaining")} ${headers.get("retry-after")}`;
  };
  expect(await get(channel)).toBe("200 0 null");
  now += 15_000;
  expect([await get(channel), await get(discord.createChannel(server))]).toEqual(["429 0 45", "200 0 null"]);
  now += 45_000;
  expect(await get(channel)).toBe("200 0 null");
});
