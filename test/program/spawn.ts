import { spawn } from "node:child_process";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { startStandIn } from "../../src/playground/stand-in/index.js";
import { builtProgram } from "../build.js";
import { folderWith } from "./folders.js";

/** The built program, which starts much faster than under tsx. */
export function buildProgram() {
  const folder = builtProgram();
  return {
    folder,

    gato: (words, options) => start(join(folder, "dist/src/main.js"), words, options),
  };
}

export async function standInForTest() {
  const discord = await startStandIn();
  onTestFinished(discord.close);
  return { discord, env: { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl } };
}

/** Starts the real program with only these variables, so that a developer's own token is never used. */
function start(main, words, { env = {}, cwd = folderWith(), preload = "", inShell = false } = {}) {
  const imports = ["--import", `data:text/javascript,${encodeURIComponent(preload)}`];
  const line = [process.execPath, ...imports, main, ...words];
  // The second command keeps the shell from handing its process over to the first.
  const [program, ...rest] = inShell ? ["/bin/sh", "-c", '"$@"; exit', "sh", ...line] : line;
  const child = spawn(program, rest, { cwd, env });
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].setEncoding("utf8").on("data", (text) => {
      output[stream] += text;
    });
  }
  const ended = new Promise((resolve) => child.on("close", (code) => resolve({ code, ...output })));
  onTestFinished(async () => {
    child.kill("SIGKILL");
    await ended;
  });
  return {
    ended,
    signal(name) {
      child.kill(name);
      return ended;
    },
    async printed(pattern) {
      const isSettled = () => pattern.test(output.stdout) || child.exitCode !== null;
      await vi.waitUntil(isSettled, { timeout: 100_000, interval: 20 });
      const match = pattern.exec(output.stdout);
      if (!match) throw new Error(`Ended without printing ${pattern}:\n${output.stdout}${output.stderr}`);
      return match;
    },
  };
}
