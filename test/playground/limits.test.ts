import { expect, test } from "vitest";
import { validateBody } from "../support/openapi.js";
import { hasSharedData } from "../support/shared-data.js";
import { button, COMMANDS, file, row, setUp } from "./tiny-bot.js";

const times = (count, make) => Array.from({ length: count }, (_, index) => make(`${index}`));
const v2 = (components) => ({ flags: 32768, components });
const text = (content) => ({ type: 10, content });
const select = (count) => ({
  type: 3,
  custom_id: "s",
  options: times(count, (id) => ({ label: id, value: id })),
});
const gallery = (url, description = "alt") => ({ type: 12, items: [{ media: { url }, description }] });

const MESSAGE_LIMITS = [
  [2000, (size) => ({ content: "x".repeat(size) })],
  [5, (size) => ({ components: times(size, (id) => row(button(id))) })],
  [5, (size) => ({ components: [row(...times(size, button))] })],
  [100, (size) => ({ components: [row(button("x".repeat(size), { label: "x" }))] })],
  [80, (size) => ({ components: [row(button("x", { label: "x".repeat(size) }))] })],
  [25, (size) => ({ components: [row(select(size))] })],
  [40, (size) => v2([{ type: 17, components: [row(button("x")), ...times(size - 3, text)] }])],
  [4000, (size) => v2([text("x".repeat(2000)), text("x".repeat(size - 2000))])],
  [1024, (size) => v2([gallery("https://example.com/a.png", "x".repeat(size))])],
];

test("each limit on a message is met exactly", async () => {
  const { channel, post, violations } = await setUp();
  for (const [limit, body] of MESSAGE_LIMITS) {
    await post(channel, { ...body(limit), allowed_mentions: {} });
    await expect(post(channel, body(limit + 1))).rejects.toMatchObject({ code: 50035 });
  }
  expect(violations()).toEqual(MESSAGE_LIMITS.map(() => "invalid-body"));
});

test("a malformed message is refused with its cause", async () => {
  const { discord, channel, post } = await setUp();
  for (const [body, cause] of [
    [{}, "empty message"],
    [v2([]), "empty message"],
    [{ components: [row(button("a")), row(button("a"))] }, "used twice"],
    [{ components: [row(button("a"), select(1))] }, "row of its own"],
    [{ components: [row(button("a", { label: undefined }))] }, "label or an emoji"],
    [{ components: [row(button("a", { style: 5 }))] }, "needs a url"],
    [{ components: [text("a")] }, "need the Components V2 flag"],
    [{ ...v2([text("a")]), content: "b" }, "no content or embeds"],
    [v2([gallery("attachment://missing.png")]), "not among the attachments"],
    [{ content: "a", flags: 64 }, "cannot be set here"],
    [{ content: "a", allowed_mentions: { parse: ["users"], users: ["1"] } }, "exclude each other"],
  ]) {
    await expect(post(channel, body)).rejects.toThrow(cause);
  }
  expect(discord.read(channel)).toEqual([]);
});

test("malformed commands are refused with their cause, and the old ones stay", async () => {
  const { discord, client } = await setUp();
  const command = (extra) => ({ name: "a", description: "a", ...extra });
  const option = (name, extra = {}) => ({ type: 3, name, description: "a", ...extra });
  const choices = times(25, (id) => ({ name: id.padEnd(100), value: id.padEnd(100) }));
  for (const [body, cause] of [
    [[command({ name: "Upper" })], "lower case"],
    [[command({ name: "two words" })], "name: Invalid"],
    [[command({ name_localizations: { es: "a" } })], "name_localizations"],
    [[command({ description: "x".repeat(101) })], "description: Too big"],
    [[command(), command()], "used twice"],
    [[command({ options: [option("a"), option("b", { name_localizations: { de: "a" } })] })], "twice (de)"],
    [[command({ options: [option("a"), option("b", { required: true })] })], "required after optional"],
    [[command({ options: [option("a"), option("b", { type: 1 })] })], "beside other options"],
    [[command({ options: [option("a", { choices, autocomplete: true })] })], "both choices and autocomplete"],
    [[command({ options: [option("a", { choices }), option("b", { choices })] })], "over 8000"],
  ]) {
    await expect(client.rest.put(`/applications/${discord.bot.id}/commands`, { body })).rejects.toThrow(
      cause,
    );
  }
  expect((await client.application.commands.fetch()).map(({ name }) => name)).toEqual(["ping", "admin"]);
});

test("a server's own commands are offered in that server only", async () => {
  const { discord, client, server, channel, ana } = await setUp();
  await client.application.commands.set([{ ...COMMANDS[0], name: "local" }], server.id);
  const offered = (where) => discord.commandsFor(ana, where).map(({ name }) => name);
  expect(offered(channel)).toEqual(["local", "ping"]);
  expect(offered(discord.createChannel(discord.createServer()))).toEqual(["ping"]);
});

test.skipIf(!hasSharedData)(
  "Discord's own schemas pass good bodies and catch what the stand-in leaves to them",
  async () => {
    const { channel, post, reply, violations } = await setUp({ validateBody });
    const { interaction } = await reply({ ...v2([gallery("attachment://a.png")]), files: [file("a.png")] });
    await interaction.editReply(v2([text("edited")]));
    await expect(post(channel, { embeds: [{ color: -1 }] })).rejects.toThrow("Discord's schema");
    expect(violations()).toEqual(["invalid-body"]);
  },
);

test("history is bounded, and a message with live controls outlasts the others", async () => {
  const { discord, channel, ana, reply } = await setUp({ historyLimit: 3, keepPictures: false });
  const { message } = await reply({
    content: "board",
    components: [row(button("a"))],
    files: [file("a.png")],
  });
  for (const word of ["one", "two", "three", "four"]) discord.say(ana, channel, word);
  expect(discord.read(channel).map(({ content }) => content)).toEqual(["board", "three", "four"]);
  expect(message.attachments[0].size).toBe(5);
  expect((await fetch(message.attachments[0].url)).status).toBe(404);
});
