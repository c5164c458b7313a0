import { expect, test } from "vitest";
import { Extras } from "../../src/playground/extras.js";
import { button, row, setUp } from "./tiny-bot.js";

async function withExtras() {
  const world = await setUp();
  const presses = [];
  world.client.on("interactionCreate", (each) => {
    if (!each.isButton()) return;
    presses.push(`${each.user.globalName} ${each.customId}`);
    return each.reply({ content: "No.", flags: 64 });
  });
  const show = (content, ...ids) =>
    world.reply({ content, components: [row(...ids.map((id) => button(id)))] });
  return { ...world, presses, show, extras: new Extras(world.discord, [world.ana, world.ben]) };
}

test("extras join once, however often the card changes, and clear the bot's notes away", async () => {
  const { extras, show, presses, channel } = await withExtras();
  const { interaction } = await show("A tournament", "gato:cup-join:1", "gato:cup-leave:1");
  await extras.act([]);
  await interaction.editReply("Two have joined");
  await extras.act([]);
  expect(presses.toSorted()).toEqual(["Ana gato:cup-join:1", "Ben gato:cup-join:1"]);
  expect(channel.messages).toHaveLength(1);
});

test("an extra tries a board that names them once, unless a person plays them or they are switched off", async () => {
  const { extras, show, presses, ben } = await withExtras();
  await show(`<@${ben.id}>`, "gato:resign:1", "gato:move:1:a1");
  await extras.act([ben.id]);
  extras.areActive = false;
  await extras.act([]);
  expect(presses).toEqual([]);
  extras.areActive = true;
  await extras.act([]);
  await extras.act([]);
  expect(presses).toEqual(["Ben gato:move:1:a1"]);
});
