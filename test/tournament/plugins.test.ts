import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { MINUTE } from "../../src/base/time.js";
import { builtInGames } from "../../src/gato.js";
import { textOf } from "../../src/playground/stand-in/index.js";
import { freshDatabase } from "../support/databases.js";
import { LiveBot } from "../support/live-bot.js";
import { Club, LOSS, QUICK_WIN } from "./club.js";

const ticTacToe = builtInGames.get("tic-tac-toe");
const words = { en: readFileSync(new URL("en.ftl", ticTacToe.words), "utf8").replace(/^command = .*/m, "") };
const noughts = { ...ticTacToe, id: "noughts", words };
const broken = {
  ...noughts,
  id: "broken",
  setup() {
    throw new Error("The game broke.");
  },
};
const games = new Map([noughts, broken].map((game) => [game.id, game]));

async function openBot() {
  const live = await new LiveBot({ games, databaseUrl: (await freshDatabase("SQLite")).url }).open();
  onTestFinished(() => live.close());
  return live;
}

async function restart(live, change) {
  await live.stop();
  change();
  await live.start();
  await live.idle();
}

test("a tournament waits for a plug-in that is not loaded, or can be cancelled meanwhile", async () => {
  const live = await openBot();
  const [patient, impatient] = [new Club(live), new Club(live)];
  for (const club of [patient, impatient]) await club.begin("knockout", 2, { game: "noughts", pace: "fast" });
  await patient.play(patient.threads[0], "a1 a2");

  await restart(live, () => games.delete("noughts"));
  await live.pass(10 * MINUTE);
  expect(textOf(patient.card)).toContain("not installed");
  expect(patient.latest.pinged).toEqual([patient.cleo.id]);
  await impatient.command(impatient.cleo, "tournament cancel");

  await restart(live, () => games.set("noughts", noughts));
  await live.pass(0);
  expect(await impatient.tableIn(impatient.threads[0])).toBeUndefined();
  await patient.play(patient.threads[0], QUICK_WIN.slice("a1 a2 ".length), LOSS);
  expect(textOf(patient.card)).toContain("Ana (1) beat Ben (2), 2–0");
  await live.expectGoodConduct();
});

test("the last of fifty games is suggested, and can be chosen by its name", async () => {
  const many = Array.from({ length: 50 }, (_, at) => ({
    ...noughts,
    id: `g${at}`,
    words: { en: words.en.replace(/^name = .*/m, `name = Game ${at}`) },
  }));
  const live = await new LiveBot({ games: new Map(many.map((game) => [game.id, game])) }).open();
  onTestFinished(() => live.close());
  const club = new Club(live);
  expect(await club.suggestions(club.cleo, "tournament create", { game: "49" })).toMatchObject([
    { value: "g49" },
  ]);
  expect(textOf(await club.create("swiss", { game: "Game 49" }))).toContain("Game 49 tournament");
});

test("a plug-in that cannot set up a game does not stall a knockout", async () => {
  const live = await openBot();
  const club = new Club(live);
  await club.begin("knockout", 2, { game: "broken" });
  await live.pass(0);
  expect(textOf(club.card)).toMatch(/🥇.*to a draw in the deciding game/s);
  expect(live.logs.splice(0).map(({ err }) => err.message)).toEqual(Array(5).fill("The game broke."));
});
