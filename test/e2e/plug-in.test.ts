import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { loadPlugins } from "../../src/kit/plugins.js";
import { pictureOf, textOf } from "../../src/playground/stand-in/index.js";
import { useLiveBot } from "../support/live-bot.js";
import { isOver, Room } from "../support/room.js";

// A worker would look for the kit in dist/, which a test run does not build.
const folder = mkdtempSync(join(tmpdir(), "gato-example-"));
const kit = new URL("../../src/kit/index.ts", import.meta.url).href;
writeFileSync(
  join(folder, "hexapawn.mjs"),
  readFileSync("examples/hexapawn.js", "utf8").replace("gato-bot/kit", kit),
);
afterAll(() => rmSync(folder, { recursive: true }));

const [{ game, url }] = await loadPlugins(["./hexapawn.mjs"], folder);
const live = useLiveBot({ games: new Map([[game.id, game]]), pluginUrls: [url] });

test("the example is played by taps and by typing, with a hint, a review and a record", async () => {
  const room = new Room(live, { locale: "es-ES" });
  let board = await room.command(room.ana, "start hexapawn", { level: "master", side: "x" });
  expect(pictureOf(board).alt).toContain("X: a3, b3 y c3.");
  await room.expectRefusal(() => room.move(room.ana, "a3-b2"), /Puedes jugar `a3-a2`/);
  board = await room.move(room.ana, "de b3 a b2.");
  expect(textOf(await room.command(room.ana, "hint"))).toMatch(/[ac]3-[abc]2/);
  while (!isOver(board)) board = await room.press(room.ana, board, /^move:/);
  expect((await room.table()).match.outcome.winner).toBe("o");
  expect(textOf(board)).toMatch(/A pawn reached the far row|has no move left/);
  expect(textOf(await room.ask(room.ana, board, /^review:/))).toContain("Hexapawn");
  expect(textOf(await room.command(room.ana, "stats"))).toContain("Hexapawn");
});
