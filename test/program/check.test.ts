import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, afterEach, expect, test, vi } from "vitest";
import { runCheck } from "../../src/program/check.js";

const folder = mkdtempSync(join(tmpdir(), "gato-check-"));
afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => vi.useRealTimers());

async function check(name, changes, onLine = () => {}) {
  writeFileSync(
    join(folder, name),
    `import { defineGame } from "${new URL("../../src/kit/index.ts", import.meta.url)}";
     import { COUNTDOWN } from "${new URL("../kit/countdown.js", import.meta.url)}";
     export default defineGame({ ...COUNTDOWN, ${changes} });`,
  );
  const lines = [];
  const code = await runCheck(name, (line) => onLine(line, lines.push(line)), folder);
  return { code, output: lines.join("\n") };
}

test("passes a sound game", async () => {
  const { code, output } = await check("sound.mjs", "");
  expect(output).toMatch(/^ok {4}It loads\n.*level master.*sound\.mjs is ready to play\.$/s);
  expect(code).toBe(0);
});

test("says what is wrong, goes on, and gives up on a game that hangs", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const changes = `describe: () => "Stones.", bot: { quickMove() { for (;;); } }`;
  const waitOutTheHints = (line) => {
    if (line.includes("level master"))
      vi.waitFor(() => expect(vi.getTimerCount()).toBe(1), 20_000).then(() => vi.runAllTimers());
  };
  const { code, output } = await check("hangs.mjs", changes, waitOutTheHints);
  expect(output).toMatch(/FAIL {2}The alt text.*\n.*describe\(\) says the same/);
  expect(output).toMatch(/FAIL {2}Hints.*\n.*no answer in 60 seconds/);
  expect(code).toBe(1);
});

test("asks for a plug-in when given none", async () => {
  const print = vi.fn();
  expect(await runCheck(undefined, print)).toBe(2);
  expect(print).toHaveBeenCalledWith(expect.stringContaining("gato check ./hexapawn.js"));
});
