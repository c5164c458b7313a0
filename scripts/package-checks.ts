import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { MINUTE } from "../src/base/time.js";
import { pictureOf, startStandIn, textOf } from "../src/playground/stand-in/index.js";
import { manifest } from "../src/program/manifest.js";

export interface Install {
  /** A project that has Gato in its node_modules. */
  readonly folder: string;
  readonly node: string;
}

type Variables = Record<string, string>;

const TYPED_USE = `
import { chooseMove, games, solve } from "gato-bot";
const game = games["trap-the-cat"];
const position = game.setup({ blocks: 8 }, 42);
export const text: string = game.formatMove(chooseMove(game, position, { level: "easy", seed: 1 }));
export const nodes: number = solve(game, position, { maxNodes: 10 }).nodes;
// @ts-expect-error: passes only if the games are typed
games["chess"];
// @ts-expect-error: passes only if the levels are typed
chooseMove(game, position, { level: "grandmaster", seed: 1 });
`;

/** Both heavy packages are CommonJS underneath, so `require.cache` lists them once they have loaded. */
const LIBRARY_USE = `
import { createRequire } from "node:module";
import { chooseMove, games, solve } from "gato-bot";
const game = games["tic-tac-toe"];
const opening = game.setup({}, 1);
const next = game.play(opening, chooseMove(game, opening, { level: "master", seed: 1 }));
const { solved, winner } = solve(game, next, { maxNodes: 1e6 });
const heavy = () => ["discord.js", "@napi-rs/canvas"].filter((name) =>
  Object.keys(createRequire(import.meta.url).cache).some((path) => path.includes(\`node_modules/\${name}/\`)));
const loaded = heavy();
await Promise.all([import("discord.js"), import("@napi-rs/canvas")]);
console.log(JSON.stringify({ moves: game.moves(next).length, solved, winner, loaded, detectable: heavy().length }));
`;

export function checkTypes(folder: string, compiler: string): void {
  writeFileSync(join(folder, "typed.ts"), TYPED_USE);
  const options = ["--noEmit", "--strict", "--module", "nodenext", "--target", "es2023"];
  execFileSync(compiler, [...options, "typed.ts"], { cwd: folder, stdio: "inherit" });
}

export async function checkLibrary({ folder, node }: Install): Promise<string> {
  writeFileSync(join(folder, "use.js"), LIBRARY_USE);
  const found: unknown = JSON.parse(execFileSync(node, ["use.js"], { cwd: folder, encoding: "utf8" }));
  assert.deepEqual(found, { moves: 8, solved: true, winner: null, loaded: [], detectable: 2 });
  return "the library plays and solves without discord.js or canvas";
}

export async function checkBot(install: Install): Promise<string> {
  const discord = await startStandIn();
  const variables = { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl };
  try {
    await whileRunning(install, [], variables, /oauth2\/authorize/, async () => {
      const [member, channel] = [discord.createMember(), discord.createChannel(discord.createServer())];
      const opening = await (
        await discord.command(member, channel, "start tic-tac-toe", { level: "master" })
      ).settled();
      await discord.command(member, channel, "move", { to: "a1" });
      // The centre is the only reply to a corner that does not lose, and it comes from a worker.
      const board = await discord.waitForMessage(channel, (each) => /a1.*b2/s.test(textOf(each)), MINUTE);
      const [before, after] = [pictureOf(opening)?.bytes, pictureOf(board)?.bytes];
      assert.equal(after?.toString("latin1", 1, 4), "PNG");
      assert.notDeepEqual(after, before);
      assert.deepEqual(discord.violations, []);
    });
    assert.equal(await printedBy(install, "--version", {}), `${manifest.version}\n`);
    assert.match(await printedBy(install, "doctor", variables), /^ok +Font/m);
  } finally {
    await discord.close();
  }
  return "gato answers a move with a picture, and doctor passes";
}

export async function checkPlayground(install: Install): Promise<string> {
  const seen = new Set<string>();
  const load = async (url: URL): Promise<void> => {
    if (url.protocol !== "http:" || seen.has(url.href)) return;
    seen.add(url.href);
    const response = await fetch(url);
    assert.equal(response.status, 200, url.href);
    const links = (await response.text()).matchAll(
      /(?:\b(?:src|href)=|^(?:import|export|\}).*\bfrom |^import )"([./\w-]+\.\w+)"/gm,
    );
    for (const [, path = ""] of links) await load(new URL(path, url));
  };
  await whileRunning(install, ["playground"], { PORT: "0" }, /http:\/\/127\.0\.0\.1\S+/, (url) =>
    load(new URL(url)),
  );
  for (const ending of [".js", ".css"]) {
    assert.ok(
      [...seen].some((url) => url.endsWith(ending)),
      `The page loads no ${ending} file`,
    );
  }
  return `the playground serves its page (${seen.size} files)`;
}

/** Through its link and its shebang, and with none of the caller's own settings. */
function startGato({ folder, node }: Install, words: string[], variables: Variables) {
  const env = { ...variables, PATH: dirname(node) };
  const child = spawn(join(folder, "node_modules/.bin/gato"), words, {
    cwd: folder,
    env,
    stdio: ["ignore", "pipe", "inherit"],
    timeout: 3 * MINUTE,
    killSignal: "SIGKILL",
  });
  const lines = createInterface({ input: child.stdout });
  const printed: string[] = [];
  lines.on("line", (line) => printed.push(`${line}\n`));
  const succeeded = once(child, "close").then(([code]) => {
    assert.equal(code, 0, `gato ${words.join(" ")} ended with ${code}:\n${printed.join("")}`);
    return printed.join("");
  });
  return { child, lines, succeeded };
}

function printedBy(install: Install, word: string, variables: Variables): Promise<string> {
  return startGato(install, [word], variables).succeeded;
}

async function whileRunning(
  install: Install,
  words: string[],
  variables: Variables,
  ready: RegExp,
  use: (announced: string) => Promise<void>,
): Promise<void> {
  const { child, lines, succeeded } = startGato(install, words, variables);
  const announced = new Promise<string>((resolve) => {
    lines.on("line", (line) => line.match(ready)?.forEach(resolve));
  });
  try {
    await use(
      await Promise.race([announced, succeeded.then(() => assert.fail("gato ended before it was ready"))]),
    );
  } finally {
    child.kill("SIGTERM");
  }
  assert.doesNotMatch(await succeeded, /"level":[456]0/);
}
