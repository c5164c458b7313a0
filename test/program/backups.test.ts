import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { textOf } from "../../src/playground/stand-in/index.js";
import { freshFolder } from "../support/databases.js";
import { Room } from "../support/room.js";
import { buildProgram, standInForTest } from "./spawn.js";

const { gato } = buildProgram();

test("a match that is backed up while it is played goes on from the restored database", async () => {
  const { discord, env } = await standInForTest();
  const cwd = freshFolder();
  const bot = gato([], { env, cwd });
  await bot.printed(/Logged in/);
  const room = new Room({ discord, idle: async () => {} });
  const board = await room.press(room.ana, await room.duel(), "a1");
  expect(await gato(["backup", "today.backup"], { cwd }).ended).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^Backed up the SQLite file .*gato\.db to today\.backup\./),
  });
  expect(await gato(["restore", "--replace", "today.backup"], { cwd }).ended).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("Stop it first"),
  });
  await bot.signal("SIGTERM");

  writeFileSync(join(cwd, ".env"), "DATABASE_URL=file:moved/gato.db\n");
  expect(await gato(["restore", "today.backup"], { cwd }).ended).toMatchObject({ code: 0, stderr: "" });
  await gato([], { env, cwd }).printed(/Logged in/);
  expect(textOf(await room.press(room.ben, board, "a2"))).toContain("1. a1 · 2. a2");
});

test.for([["backup"], ["restore", "--replace"], ["backup", "a", "--replace"]])(
  "gato %s needs one file",
  async (words) => {
    expect(await gato(words).ended).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("backup <file>"),
    });
  },
);
