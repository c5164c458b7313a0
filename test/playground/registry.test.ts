import { expect, test } from "vitest";
import { DAY } from "../../src/base/time.js";
import { COMMANDS, setUp } from "./tiny-bot.js";

const named = (name) => ({ body: { name, description: "A command" } });
const namesIn = (discord, serverId?) => discord.registeredCommands(serverId).map(({ name }) => name);

test("commands are added, edited and deleted one by one, each in its own scope", async () => {
  const { discord, client, server } = await setUp();
  const path = `/applications/${discord.bot.id}/guilds/${server.id}/commands`;
  const { id } = await client.rest.post(path, named("one"));
  expect((await client.rest.post(path, named("one"))).id).toBe(id);
  await client.rest.patch(`${path}/${id}`, { body: { name: "two" } });
  expect(await client.rest.get(`${path}/${id}`)).toMatchObject({ name: "two", description: "A command" });
  expect([namesIn(discord), namesIn(discord, server.id)]).toEqual([["ping", "admin"], ["two"]]);
  await client.rest.delete(`${path}/${id}`);
  await expect(client.rest.delete(`${path}/${id}`)).rejects.toMatchObject({ code: 10063 });
});

test("a whole list must keep the Entry Point", async () => {
  const { discord, client } = await setUp();
  const entryPoint = discord.addCommand({ type: 4, name: "launch", description: "" });
  const put = (body) => client.rest.put(`/applications/${discord.bot.id}/commands`, { body });
  await expect(put(COMMANDS)).rejects.toMatchObject({ code: 50240 });
  await put([entryPoint]);
  expect(namesIn(discord)).toEqual(["launch"]);
});

test("200 commands may be created in a day, and an update is no creation", async () => {
  let now = Date.now();
  const { discord, client } = await setUp({ clock: () => now });
  const create = (name) => client.rest.post(`/applications/${discord.bot.id}/commands`, named(name));
  discord.commandCreations().spend(200 - COMMANDS.length);
  await create("ping");
  await expect(create("new")).rejects.toMatchObject({ code: 30034 });
  now += DAY;
  await create("new");
  expect(discord.commandCreations().left).toBe(199);
});
